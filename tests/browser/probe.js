// Stands in for the screens, so that tests can drive the Python client and the updates directly.
import { offline } from "./runtime/offline.js";
import { python } from "./runtime/python.js";

const statuses = [python.status];
python.watch(() => statuses.push(python.status));
offline.watch(({ phase }) => {
  document.body.textContent = phase === "ready" ? "ready offline" : phase;
});
python.call({ call: "version" }).then(() => performance.mark("rollwise:ready"));

Object.assign(window, { python, offline, statuses, loadChunk: () => import("./chunk.js") });
