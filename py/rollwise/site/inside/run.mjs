// Runs a Python script in Pyodide under Node. See `run` in ../pyodide.py.
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, job, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const library = join(job, "library.zip");

try {
  const pyodide = await loadPyodide({
    indexURL,
    stdLibURL: existsSync(library) ? library : undefined,
    env: { PYTHONNODEBUGRANGES: "1" }, // Column numbers would make the bytecode a fifth larger.
  });
  pyodide.mountNodeFS("/job", job);
  pyodide.runPython("import sys; sys.path.append('/job/rules.zip')");
  pyodide.runPython(readFileSync(script, "utf8"), { filename: basename(script) });
  await pyodide.runPythonAsync("await main()");
} catch (error) {
  // Left uncaught, Node would print a megabyte of minified source above the message.
  console.error(error.message);
  process.exit(1);
}
