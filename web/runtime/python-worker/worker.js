// The thread that Python runs in. It answers one request at a time, synchronously.
import { DownloadError, downloader } from "./downloads.js";
import { startInterpreter } from "./interpreter.js";
import { loadSnapshot, saveSnapshot } from "./snapshot.js";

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
  const snapshot = start === "resume" ? loadSnapshot() : Promise.resolve(undefined);
  const pyodide = await startInterpreter(download, snapshot, start === "snapshot");

  if (start === "snapshot") {
    await saveSnapshot(pyodide);
  } else {
    const answer = pyodide.pyimport("rollwise.bridge").answer;
    self.onmessage = ({ data }) => {
      try {
        tell({ type: "answer", json: answer(data) });
      } catch (error) {
        fail(error);
      }
    };
    Object.assign(self, { pyodide }); // For the developer console and the benchmark.
  }
  tell({ type: "ready", restored: Boolean(await snapshot) });
}

self.onmessage = ({ data }) => begin(data).catch(fail);
