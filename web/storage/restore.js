// Reading a backup through Python, and then writing it in one transaction, or merging it.
import { call, callAt } from "../bridge.js";
import { keysOf, liveDatabase, writeWhole } from "./database.js";
import { inPacks, putEntry, putPack, unpack } from "./entries.js";
import { indexAhead } from "./log-index.js";
import { announce, inTurn } from "./open-table.js";
import { applied, readStored, save, unsaved } from "./tables.js";

/** Bytes for each call: few enough that Python's memory stays under its 48 MB. */
const PIECE = 600_000;
/** Any older entries are indexed once the page is idle. */
const INDEXED_AT_ONCE = 10_000;
/** The newest entries are the likeliest to be changed, so they are not packed. */
const UNPACKED = 100;
const STORE = { character: "characters", scene: "scenes", entry: "entries" };

/**
 * Some of one table's records. Entries are held packed, which takes the least memory.
 * @typedef {object} Piece
 * @property {string} source The table's id in the backup.
 * @property {[kind: "character" | "scene", record: Json][]} sheets
 * @property {import("./entries.js").Pack[]} packs
 */

/** @type {Piece[]} Those of the file that was checked last. */
let pieces = [];

/**
 * Has Python check the whole file, and gives back what it found. Nothing is written.
 * @param {File} file
 * @param {string} reader
 * @param {(share: number) => void} onProgress
 */
export async function checkBackup(file, reader, onProgress) {
  /** @type {Piece[]} */
  const found = [];
  const read = (/** @type {number} */ start) => file.slice(start, start + PIECE).arrayBuffer();
  let [reading, next, records] = [null, read(0), "[]"];
  for (let start = 0, last = false; !last; start += PIECE) {
    last = start + PIECE >= file.size;
    const piece = new Uint8Array(await next);
    /** @type {Promise<Json>} */
    const checking = call(reader, { size: file.size, last, reading }, piece);
    // While Python works: the next piece, which is awaited only if this is sound, and the last.
    next = read(start + PIECE);
    next.catch(() => {});
    found.push(...piecesOf(records));
    ({ reading, records } = await checking);
    onProgress(start / file.size);
  }
  pieces = [...found, ...piecesOf(records)];
  return reading;
}

/**
 * @param {string} text
 * @returns {Piece[]}
 */
function piecesOf(text) {
  /** @type {[string, Json, Json][]} */
  const all = JSON.parse(text);
  return [...new Set(all.map(([source]) => source))].map((source) => {
    const own = all.filter(([from]) => from === source);
    return {
      source,
      sheets: own.flatMap(([, kind, held]) => (kind === "entry" ? [] : [[kind, held[kind]]])),
      packs: inPacks(own.flatMap(([, kind, held]) => (kind === "entry" ? held.entry : []))),
    };
  });
}

/**
 * @param {Py.Step[]} all
 * @param {string} merger
 * @param {(share: number) => void} onProgress
 */
export async function restore(all, merger, onProgress) {
  const steps = all.filter(({ merges }) => !merges);
  /** @param {(name: string) => import("./entries.js").Writable} store */
  async function write(store) {
    for (const { table, built_on, only } of steps) {
      const stamp = (await store("tables").get(table.id))?.stamp ?? "";
      if (stamp !== built_on) throw new DOMException("", "ConstraintError");
      for (const name of only ? [] : Object.values(STORE)) {
        await store(name).delete(keysOf(table.id));
      }
      await store("words").delete(keysOf(table.id));
      await store("tables").put(table, table.id);
    }
    /** @type {Promise<unknown>} The last piece is written while the next is made ready. */
    let writing = Promise.resolve();
    for (const [place, piece] of pieces.entries()) {
      const [takers, before] = [steps.filter(({ source }) => source === piece.source), writing];
      writing = Promise.all(takers.flatMap((step) => put(store, step, piece)));
      writing.catch(() => {});
      await before;
      onProgress(place / pieces.length);
    }
    await writing;
  }
  await inTurn(async () => {
    if (unsaved.length) throw new DOMException("", "UnsavedError");
    await writeWhole(await liveDatabase(), write);
    for (const step of all) if (step.merges) await merge(step, merger, onProgress);
  }).finally(announce);
  pieces = [];
  for (const { table } of all) await indexAhead(table, { newest: INDEXED_AT_ONCE });
}

/**
 * Writes as much of a piece as a step takes.
 * @param {(name: string) => import("./entries.js").Writable} store
 * @param {Py.Step} step
 * @param {Piece} piece
 */
function put(store, { table, only }, { sheets, packs }) {
  const keys = only && new Set([...only.characters, ...only.scenes, ...only.entries]);
  const wanted = (/** @type {string | number} */ key) => keys?.has(key) ?? true;
  const log = store(STORE.entry);
  return [
    ...sheets
      .filter(([, record]) => wanted(record.id))
      .map(async ([kind, record]) => store(STORE[kind]).put(record, [table.id, record.id])),
    ...packs.flatMap((pack) => {
      if (!only && pack.last <= table.entries - UNPACKED) return putPack(log, table.id, pack);
      /** @type {Py.Entry[]} */
      const entries = unpack(pack.packed);
      return entries.flatMap((each) => (wanted(each.number) ? putEntry(log, table.id, each) : []));
    }),
  ];
}

/**
 * Goes a piece at a time. That is safe to break off, as a merge can be made any number of times.
 * @param {Py.Step} step
 * @param {string} merger
 * @param {(share: number) => void} onProgress
 */
async function merge({ source, table }, merger, onProgress) {
  let loaded = await readStored(source);
  /** @param {[kind: string, record: Json][]} records */
  async function take(records) {
    const { commit } = loaded ? await callAt(merger, { records }, loaded) : {};
    if (!loaded || (commit && !(await save(commit)))) throw new DOMException("", "ConstraintError");
    if (commit) loaded = applied(loaded, commit);
  }
  const own = pieces.filter((piece) => piece.source === source);
  for (const [place, { sheets, packs }] of own.entries()) {
    const entries = packs.flatMap(({ packed }) => unpack(packed));
    await take([
      ...sheets,
      ...entries.map((each) => /** @type {[string, Json]} */ (["entry", each])),
    ]);
    onProgress(place / own.length);
  }
  await take([["table", table]]);
}
