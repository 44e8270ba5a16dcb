// Reading a backup through Python, and then writing it in one transaction, or merging it.
import { call, callAt } from "../bridge.js";
import { keysOf, liveDatabase, writeWhole } from "./database.js";
import { listed } from "./lists.js";
import { indexAhead } from "./log-index.js";
import { announce, inTurn } from "./open-table.js";
import { applied, readStored, save, unsaved } from "./tables.js";

/** Bytes for each call: few enough that Python's memory never has to grow. */
const PIECE = 200_000;
/** Any older entries are indexed once the page is idle. */
const INDEXED_AT_ONCE = 10_000;
const STORE = { character: "characters", scene: "scenes", entry: "entries" };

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
 * @param {Py.Step[]} all
 * @param {string} merger
 * @param {(share: number) => void} onProgress
 */
export async function restore(all, merger, onProgress) {
  const steps = all.filter(({ merges }) => !merges);
  /** @param {Parameters<Parameters<typeof writeWhole>[1]>[0]} store */
  async function write(store) {
    for (const { table, built_on, only } of steps) {
      const stamp = (await store("tables").get(table.id))?.stamp ?? "";
      if (stamp !== built_on) throw new DOMException("", "ConstraintError");
      for (const name of only ? [] : [STORE.character, STORE.scene]) {
        await store(name).delete(keysOf(table.id));
      }
      await store("words").delete(keysOf(table.id));
      await store("tables").put(table, table.id);
    }
    const targets = steps.map(({ source, table, only }) => ({
      source,
      id: table.id,
      keys: only && new Set([...only.characters, ...only.scenes, ...only.entries]),
    }));
    for (const [place, piece] of pieces.entries()) {
      /** @type {[string, keyof typeof STORE, Json][]} */
      const records = JSON.parse(piece);
      const puts = records.flatMap(([from, kind, record]) => {
        const [name, key] = [STORE[kind], kind === "entry" ? record.number : record.id];
        return targets
          .filter(({ source, keys }) => source === from && (keys?.has(key) ?? true))
          .map(async ({ id }) =>
            store(name).put(kind === "entry" ? listed(id, record) : record, [id, key]),
          );
      });
      await Promise.all(puts);
      onProgress(place / pieces.length);
    }
  }
  await inTurn(async () => {
    if (unsaved.length) throw new DOMException("", "UnsavedError");
    await writeWhole(await liveDatabase(), write);
    for (const step of all) if (step.merges) await merge(step, merger, onProgress);
  }).finally(announce);
  pieces = [];
  for (const { table } of all) await indexAhead(table, INDEXED_AT_ONCE);
}

/**
 * Goes a piece at a time. That is safe to break off, as a merge can be made any number of times.
 * @param {Py.Step} step
 * @param {string} merger
 * @param {(share: number) => void} onProgress
 */
async function merge({ source, table }, merger, onProgress) {
  let loaded = await readStored(source);
  for (const [place, piece] of [...pieces, JSON.stringify([[source, "table", table]])].entries()) {
    /** @type {[string, string, Json][]} */
    const all = JSON.parse(piece);
    const records = all.filter(([from]) => from === source).map(([, ...record]) => record);
    const { commit } = loaded && records.length ? await callAt(merger, { records }, loaded) : {};
    if (!loaded || (commit && !(await save(commit)))) throw new DOMException("", "ConstraintError");
    if (commit) loaded = applied(loaded, commit);
    onProgress(place / pieces.length);
  }
}
