// The thread that Python runs in. It answers one request at a time, synchronously.
import { DownloadError, downloader } from "./downloads.js";
import { startInterpreter } from "./interpreter.js";
import { findSnapshot, takeSnapshot } from "./snapshot.js";

/** Time left to the first odds, before a snapshot is stored. */
const FIRST_ODDS_MS = 200;

/** @param {PythonNews} news */
const tell = (news) => postMessage(news);

/** @param {unknown} error */
function fail(error) {
  const cause = error instanceof DownloadError ? "download" : "python";
  tell({ type: "fault", cause, detail: String(error) });
}

/** @param {PythonOrders} orders */
async function begin({ start, downloading, touchPoints }) {
  // Pyodide keeps iOS off a WebKit crash. An iPad claims to be a Mac, and is told apart by its
  // touch points, which a worker cannot see for itself.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });

  const download = downloader({
    cache: start === "afresh" ? "reload" : "default",
    onProgress:
      downloading && start !== "snapshot" ? (share) => tell({ type: "progress", share }) : null,
  });
  const finding = start === "resume" ? findSnapshot() : Promise.resolve(undefined);
  const interpreter = await startInterpreter(download, finding);
  const [{ pyodide }, snapshot] = [interpreter, await finding];

  if (start === "snapshot") {
    pyodide.runPython("import rollwise.worker; rollwise.worker.load_and_play()");
    await takeSnapshot(interpreter, true)();
  } else {
    if (!snapshot) pyodide.runPython("import rollwise.worker; rollwise.worker.load()");
    // A visit may end before a warm one is made. This is taken before any call, so it has no play.
    if (start === "resume" && !snapshot && self.caches) {
      const store = takeSnapshot(interpreter, false);
      setTimeout(() => store().catch(console.warn), FIRST_ODDS_MS);
    }
    const answer = pyodide.pyimport("rollwise.worker").answer;
    self.onmessage = (/** @type {MessageEvent<PythonRequest>} */ { data }) => {
      try {
        tell({ type: "answer", json: answer(data.json, data.attached) });
      } catch (error) {
        fail(error);
      }
    };
    Object.assign(self, { pyodide }); // For the developer console and the benchmark.
  }
  tell({ type: "ready", warm: Boolean(snapshot?.warm) });
}

self.onmessage = ({ data }) => begin(data).catch(fail);
