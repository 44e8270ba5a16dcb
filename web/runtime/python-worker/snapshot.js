// A copy of Python's memory with everything imported, made on the device, for quick launches.
// If starting from it goes wrong in any way, the page starts afresh and has a new one made.
import { PREFIX } from "../../address.js";

const cacheName = `${PREFIX}snapshot`;

// The worker's name carries the hash of every file in the memory. The browser is in the key too,
// since Pyodide sets itself up by what the browser can do.
const key = `${location.href}?snapshot=${encodeURIComponent(navigator.userAgent)}`;

// A third of the memory is blank, so only the blocks in use are stored, and their numbers.
// A block is the size of a page of wasm memory.
const BLOCK = 65536;

/** @param {import("pyodide").PyodideAPI} pyodide */
export async function saveSnapshot(pyodide) {
  pyodide.runPython("import rollwise.warmup; rollwise.warmup.warm_up()");
  // What is left stays for good, so no collection in the middle of a tap need look through it.
  pyodide.runPython("import gc; gc.collect(); gc.freeze()");
  /** @type {Uint8Array<ArrayBuffer>} */
  const memory = /** @type {any} */ (pyodide).makeMemorySnapshot();
  const numbers = [...Array(Math.ceil(memory.length / BLOCK)).keys()];
  const used = numbers.filter((number) => block(memory, number).some(Boolean));
  const blocks = new Blob(used.map((number) => block(memory, number)));
  const layout = JSON.stringify({ size: memory.length, stored: blocks.size, used });

  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  await cache.put(key, new Response(blocks, { headers: { blocks: layout } }));
}

export async function loadSnapshot() {
  const response = await self.caches?.match(key, { cacheName });
  if (!response) return undefined;
  /** @type {{size: number, stored: number, used: number[]}} */
  const { size, stored, used } = JSON.parse(response.headers.get("blocks") ?? "");
  const blocks = new Uint8Array(await response.arrayBuffer());
  if (blocks.length !== stored) throw new Error("The snapshot is cut short");

  const memory = new Uint8Array(size);
  for (const [place, number] of used.entries()) memory.set(block(blocks, place), number * BLOCK);
  return memory;
}

/**
 * Pyodide copies a snapshot into a memory of its first size, which Python may have outgrown.
 * @param {WebAssembly.Memory} memory
 * @param {Uint8Array} snapshot All of a memory, after a header of less than a block.
 */
export function makeRoom(memory, snapshot) {
  const missing = Math.floor((snapshot.length - memory.buffer.byteLength) / BLOCK);
  if (missing > 0) memory.grow(missing);
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} number
 */
function block(bytes, number) {
  return bytes.subarray(number * BLOCK, (number + 1) * BLOCK);
}
