// A copy of Python's memory with its modules imported, made on the device, for quick launches.
// If starting from it goes wrong in any way, the page starts afresh and has a new one made.
import { PREFIX } from "../../address.js";

/**
 * @typedef {object} Layout
 * @property {number[]} header Pyodide's own, which is a few hundred bytes.
 * @property {number} size Of the whole memory.
 * @property {number[]} blocks The numbers of those that are stored: the rest are as they start.
 * @property {boolean} warm Whether Python has played, and so has nothing left to import.
 *
 * @typedef {Layout & {chunks: Promise<Uint8Array[]>}} Snapshot
 */

const cacheName = `${PREFIX}snapshot`;

// The worker's name carries the hash of every file in the memory. The browser is in the key too,
// since Pyodide sets itself up by what the browser can do.
const key = `${location.href}?snapshot=${encodeURIComponent(navigator.userAgent)}`;

const BLOCK = 16384;
const WASM_PAGE = 65536;

/**
 * Copies the memory now, and gives a function that stores the copy.
 * @param {import("./interpreter.js").Interpreter} interpreter
 * @param {boolean} warm
 */
export function takeSnapshot({ pyodide, untouched }, warm) {
  /** @type {Uint8Array<ArrayBuffer>} */
  const whole = /** @type {any} */ (pyodide).makeMemorySnapshot();
  const size = /** @type {any} */ (pyodide)._module.HEAPU8.length;

  return async () => {
    const [header, memory] = [whole.subarray(0, -size), whole.subarray(-size)];
    const blocks = [...Array(size / BLOCK).keys()].filter((number) =>
      differ(block(memory, number), block(untouched, number)),
    );
    /** @type {Layout} */
    const layout = { header: [...header], size, blocks, warm };
    const body = new Blob(blocks.map((number) => block(memory, number)));
    await caches.delete(cacheName);
    const cache = await caches.open(cacheName);
    await cache.put(key, new Response(body, { headers: { blocks: JSON.stringify(layout) } }));
  };
}

/** @returns {Promise<Snapshot | undefined>} */
export async function findSnapshot() {
  const response = await self.caches?.match(key, { cacheName });
  if (!response) return undefined;
  /** @type {Layout} */
  const layout = JSON.parse(response.headers.get("blocks") ?? "");
  const chunks = readChunks(response);
  chunks.catch(() => {}); // It is awaited later.
  return { ...layout, chunks };
}

/** @param {Response} response */
async function readChunks({ body }) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  await body?.pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  return chunks;
}

/**
 * Python may have outgrown the memory that the wasm starts with.
 * @param {Snapshot} snapshot
 * @param {WebAssembly.Memory} memory
 */
export function makeRoom({ size }, memory) {
  memory.grow((size - memory.buffer.byteLength) / WASM_PAGE);
}

/**
 * Writes straight into the wasm's memory. Pyodide's own way would copy all of it twice.
 * @param {Snapshot} snapshot
 * @param {Uint8Array} memory
 */
export async function restoreMemory({ blocks, chunks }, memory) {
  let done = 0;
  // Taken out of their list, which lasts as long as the worker.
  for (let chunk of (await chunks).splice(0)) {
    while (chunk.length) {
      const part = chunk.subarray(0, BLOCK - (done % BLOCK));
      memory.set(part, blocks[Math.floor(done / BLOCK)] * BLOCK + (done % BLOCK));
      [chunk, done] = [chunk.subarray(part.length), done + part.length];
    }
  }
  if (done !== blocks.length * BLOCK) throw new Error("The snapshot is cut short");
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} number
 */
const block = (bytes, number) => bytes.subarray(number * BLOCK, (number + 1) * BLOCK);

/**
 * @param {Uint8Array} now
 * @param {Uint8Array} before Where this falls short, the memory was blank.
 */
function differ(now, before) {
  const old = wordsOf(before);
  return wordsOf(now).some((word, place) => word !== (place < old.length ? old[place] : 0));
}

/** @param {Uint8Array} bytes */
const wordsOf = ({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, length / 4);
