/**
 * Start a Python worker.
 * @param {PythonOrders["start"]} start
 * @param {(news: PythonNews) => void} listener
 * @returns {{ask: (request: PythonRequest) => void, stop: () => void}}
 */
export function spawn(start, listener) {
  const worker = new Worker(PYTHON_WORKER, { type: "module", name: start });
  worker.onmessage = ({ data }) => listener(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // A script that could not be fetched gives a bare event, with no message.
    const cause = event.message ? "python" : "download";
    listener({ type: "fault", cause, detail: event.message ?? PYTHON_WORKER });
  };

  /** @type {PythonOrders} */
  const orders = { start, downloading: !startsOffline(), touchPoints: navigator.maxTouchPoints };
  worker.postMessage(orders);

  return {
    ask: (request) => worker.postMessage(request),
    stop() {
      worker.onmessage = null;
      worker.onerror = null;
      worker.terminate();
    },
  };
}

/**
 * Save a snapshot from a worker of its own, so that play goes on and none of it is captured.
 * Launches work without one, so this settles the same way whatever happens.
 * @returns {Promise<void>}
 */
export function makeSnapshot() {
  return new Promise((resolve) => {
    // Chromium keeps the wasm that it has compiled only if the worker lingers for a few seconds.
    const maker = spawn("snapshot", () => {
      resolve();
      setTimeout(maker.stop, 4000);
    });
    setTimeout(resolve, 30_000);
  });
}

/** Whether the service worker supplies the files. Plain HTTP has no service workers at all. */
export function startsOffline() {
  return Boolean(navigator.serviceWorker?.controller);
}
