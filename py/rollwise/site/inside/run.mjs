// Runs a Python script in Pyodide under Node. See `run` in ../pyodide.py.
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const [nodeModules, script, job] = process.argv.slice(2);
const stock = join(nodeModules, "pyodide");
const { loadPyodide } = await import(pathToFileURL(join(stock, "pyodide.mjs")));
const given = (name) => existsSync(join(job, name));

try {
  const pyodide = await loadPyodide({
    indexURL: given("pyodide.asm.wasm") ? job : stock,
    stdLibURL: given("library.zip") ? join(job, "library.zip") : join(stock, "python_stdlib.zip"),
    lockFileURL: join(stock, "pyodide-lock.json"),
    // Column numbers would make the bytecode a fifth larger.
    env: { PYTHONPATH: "/job/rules.zip", PYTHONNODEBUGRANGES: "1" },
    fsInit(FS) {
      FS.mkdir("/job");
      FS.mount(FS.filesystems.NODEFS, { root: job }, "/job");
    },
  });
  pyodide.runPython(readFileSync(script, "utf8"), { filename: basename(script) });
  await pyodide.runPython("main()");
} catch (error) {
  // Left uncaught, Node would print a megabyte of minified source above the message.
  console.error(error.message);
  process.exit(1);
}
