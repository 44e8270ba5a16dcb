import { decompress } from "fzstd";
import { addressOf, importGlue } from "./downloads.js";
import { makeRoom, restoreMemory } from "./snapshot.js";

/**
 * @typedef {object} Interpreter
 * @property {import("pyodide").PyodideAPI} pyodide
 * @property {Uint8Array<ArrayBuffer>} untouched Its memory before Python began. Empty if it resumed.
 */

const ZIPS = { library: "/lib/python314.zip", rules: "/lib/rules.zip" };

/**
 * Start Pyodide with our library and rules.
 * @param {import("./downloads.js").Download} download
 * @param {Promise<import("./snapshot.js").Snapshot | undefined>} finding
 * @returns {Promise<Interpreter>}
 */
export async function startInterpreter(download, finding) {
  /** @type {Map<string, Uint8Array>} By path: a warm start needs these only if a game reads them. */
  const packed = new Map();

  /** @param {keyof typeof ZIPS} part */
  async function zipOf(part) {
    const isWarm = (await finding)?.warm;
    if (isWarm && !ADDS_GAMES) return new Uint8Array();
    const bytes = new Uint8Array(await (await download(part)).arrayBuffer());
    if (!isWarm) return /** @type {Uint8Array<ArrayBuffer>} */ (decompress(bytes));
    packed.set(ZIPS[part], bytes);
    return new Uint8Array();
  }
  const wasm = download("wasm");
  const [module, library, rules, glue, { loadPyodide }, snapshot] = await Promise.all([
    WebAssembly.compileStreaming(wasm),
    zipOf("library"),
    zipOf("rules"),
    importGlue(),
    import("pyodide"), // Not sooner: it looks at `navigator` as it loads.
    finding,
  ]);

  // Left to itself, the loader takes these steps one after another and never settles if the wasm
  // is bad. It has no option for files that are already here, so they go in through its globals.
  const stdLibURL = addressOf("library");
  self.fetch = async (url) => (String(url) === stdLibURL ? new Response(library) : wasm);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(module, imports);
    if (snapshot) makeRoom(snapshot, /** @type {WebAssembly.Memory} */ (instance.exports.memory));
    return { module, instance };
  };

  /** @type {Uint8Array<ArrayBuffer>[]} Taken out of this list, which lasts as long as the worker. */
  const copies = [];
  const pyodide = await loadPyodide({
    indexURL: new URL(".", addressOf("wasm")).href,
    stdLibURL,
    lockFileContents: LOCK_FILE,
    env: { PYTHONPATH: ZIPS.rules },
    fsInit: async (FS) => FS.writeFile(ZIPS.rules, rules),
    /** @param {any} emscripten Its settings, which become the module. */
    async createPyodideModule(emscripten) {
      emscripten.onRuntimeInitialized = () => {
        if (!snapshot) copies.push(emscripten.HEAPU8.slice(0, emscripten._sbrk(0)));
      };
      await glue.default(emscripten);
      if (snapshot) await restoreMemory(snapshot, emscripten.HEAPU8);
      return emscripten;
    },
    _loadSnapshot: snapshot && Uint8Array.from(snapshot.header),
    _makeSnapshot: !snapshot,
  });
  for (const [path, bytes] of packed) unpackWhenOpened(pyodide.FS, path, bytes);
  return { pyodide, untouched: copies.pop() ?? new Uint8Array() };
}

/**
 * @param {any} FS Emscripten's.
 * @param {string} path Of an empty file.
 * @param {Uint8Array} bytes
 */
function unpackWhenOpened(FS, path, bytes) {
  const { node } = FS.lookupPath(path);
  const usual = node.stream_ops;
  node.stream_ops = {
    ...usual,
    open() {
      node.stream_ops = usual;
      FS.writeFile(path, decompress(bytes));
    },
  };
}
