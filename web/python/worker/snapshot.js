// A copy of Python's memory with everything imported, made on the device, for quick launches.
// If starting from it goes wrong in any way, the page starts afresh and has a new one made.
import { PREFIX } from "../../address.js";

const cacheName = `${PREFIX}snapshot`;

// The worker's name carries the hash of every file in the memory. The browser is in the key too,
// since Pyodide sets itself up by what the browser can do.
const key = `${location.href}?snapshot=${encodeURIComponent(navigator.userAgent)}`;

export async function loadSnapshot() {
  const response = await self.caches?.match(key, { cacheName });
  return response?.arrayBuffer();
}

/** @param {import("pyodide").PyodideAPI} pyodide */
export async function saveSnapshot(pyodide) {
  pyodide.runPython("import gc, rollwise.bridge; rollwise.bridge.warm_up(); gc.collect()");
  const memory = /** @type {any} */ (pyodide).makeMemorySnapshot();
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  await cache.put(key, new Response(memory));
}
