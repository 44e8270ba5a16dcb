import { addressOf, importGlue } from "./downloads.js";
import { makeRoom } from "./snapshot.js";

const RULES = "/lib/rules.zip";

/**
 * Start Pyodide with our library and rules.
 * @param {import("./downloads.js").Download} download
 * @param {Promise<Uint8Array | undefined>} snapshot The memory to resume from, if any.
 * @param {boolean} forSnapshot
 */
export async function startInterpreter(download, snapshot, forSnapshot) {
  const wasm = download("wasm");
  const library = download("library");
  const compiled = WebAssembly.compileStreaming(wasm);
  const [module, rules, glue, { loadPyodide }, memory] = await Promise.all([
    compiled,
    download("rules").then((response) => response.arrayBuffer()),
    importGlue(),
    import("pyodide"),
    snapshot,
    library,
  ]);

  // Left to itself, the loader takes these steps one after another and never settles if the wasm
  // is bad. It has no option for files that are already here, so they go in through its globals.
  self.fetch = (url) => (String(url) === addressOf("library") ? library : wasm);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(module, imports);
    if (memory) makeRoom(/** @type {WebAssembly.Memory} */ (instance.exports.memory), memory);
    return { module, instance };
  };

  shareEqualModules();

  return loadPyodide({
    indexURL: new URL(".", addressOf("wasm")).href,
    stdLibURL: addressOf("library"),
    lockFileContents: LOCK_FILE,
    createPyodideModule: glue.default,
    env: { PYTHONPATH: RULES },
    fsInit: async (FS) => FS.writeFile(RULES, new Uint8Array(rules)),
    _loadSnapshot: memory,
    _makeSnapshot: forSnapshot,
  });
}

/** Emscripten compiles a tiny module for each of hundreds of JS functions, and most are the same. */
function shareEqualModules() {
  const modules = new Map();
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const key = new Uint8Array(bytes).join();
      if (!modules.has(key)) modules.set(key, new Module(bytes));
      return modules.get(key);
    },
  });
}
