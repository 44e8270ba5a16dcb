// Reading a backup through Python, and then writing it in one transaction.
import { call } from "../bridge.js";
import { keysOf, liveDatabase, writeWhole } from "./database.js";
import { announce, inTurn } from "./open-table.js";
import { unsaved } from "./tables.js";

/** Bytes for each call: few enough that Python's memory never has to grow. */
const PIECE = 200_000;

/** @type {string[]} The records of the file that was checked last. Text takes the least memory. */
let pieces = [];

/**
 * Has Python check the whole file, and gives back what it found. Nothing is written.
 * @param {File} file
 * @param {string} reader
 * @param {(share: number) => void} onProgress
 */
export async function checkBackup(file, reader, onProgress) {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const records = [];
  let reading = null;
  for (let start = 0, last = false; !last; start += PIECE) {
    last = start + PIECE >= file.size;
    const bytes = await file.slice(start, start + PIECE).arrayBuffer();
    let text;
    try {
      text = decoder.decode(bytes, { stream: !last });
    } catch {
      throw new DOMException("", "EncodingError");
    }
    /** @type {Json} */
    const piece = await call(reader, { text, size: file.size, last, reading });
    ({ reading } = piece);
    records.push(JSON.stringify(piece.records));
    onProgress(start / file.size);
  }
  pieces = records;
  return reading;
}

/**
 * @param {Py.Step[]} steps
 * @param {(share: number) => void} onProgress
 */
export async function restore(steps, onProgress) {
  /** @param {Parameters<Parameters<typeof writeWhole>[1]>[0]} store */
  async function write(store) {
    for (const { table, built_on, only } of steps) {
      const stamp = (await store("tables").get(table.id))?.stamp ?? "";
      if (stamp !== built_on) throw new DOMException("", "ConstraintError");
      if (!only) await store("characters").delete(keysOf(table.id));
      await store("tables").put(table, table.id);
    }
    const targets = steps.map(({ source, table, only }) => ({
      source,
      id: table.id,
      keys: only && new Set([...only.characters, ...only.entries]),
    }));
    for (const [place, piece] of pieces.entries()) {
      /** @type {[string, string, Json][]} */
      const records = JSON.parse(piece);
      const puts = records.flatMap(([from, kind, record]) => {
        const [name, key] =
          kind === "entry" ? ["entries", record.number] : ["characters", record.id];
        return targets
          .filter(({ source, keys }) => source === from && (keys?.has(key) ?? true))
          .map(async ({ id }) => store(name).put(record, [id, key]));
      });
      await Promise.all(puts);
      onProgress(place / pieces.length);
    }
  }
  await inTurn(async () => {
    if (unsaved.length) throw new DOMException("", "UnsavedError");
    await writeWhole(await liveDatabase(), write);
  });
  pieces = [];
  announce();
}
