// The peer's worker: it answers one easy question with icepool.
import { loadPyodide } from "./pyodide.mjs";

self.onmessage = async ({ data: wheels }) => {
  const [micropip, icepool] = wheels.map((name) => new URL(name, location.href).href);
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(micropip);
  await pyodide.pyimport("micropip").install(icepool);
  postMessage(pyodide.runPython("import icepool; str((icepool.d100 <= 60).probability(True))"));
};
