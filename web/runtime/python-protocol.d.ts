/** The page's first message to a worker. Each later one is a request. */
interface PythonOrders {
  /**
   * `resume` starts from the snapshot if there is one, `afresh` trusts nothing that was kept, and
   * `snapshot` saves one and answers nothing.
   */
  start: "resume" | "afresh" | "snapshot";
  /** Whether the files come from the network, so that their progress is worth reporting. */
  downloading: boolean;
  touchPoints: number;
}

interface PythonRequest {
  json: string;
  attached?: Uint8Array;
}

type PythonNews =
  | { type: "progress"; share: number }
  | { type: "ready"; warm: boolean }
  | { type: "answer"; json: string }
  | { type: "fault"; cause: "download" | "python"; detail: string };

/** Filled in by the builder: the worker's address, relative to the page. */
declare const PYTHON_WORKER: string;

/** Filled in by the builder: Python's files, relative to the worker. */
declare const DOWNLOADS: Record<
  "glue" | "wasm" | "library" | "rules",
  { path: string; size: number }
>;

/** Filled in by the builder: whether games were added, which may read their files at any time. */
declare const ADDS_GAMES: boolean;

/** Filled in by the builder: Pyodide's lock file, less its list of packages. */
declare const LOCK_FILE: import("pyodide").Lockfile;
