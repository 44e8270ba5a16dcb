// Reads the log, never more of it at once than is asked for.
import { keysOf, withDatabase } from "./database.js";
import { unsavedEntries } from "./tables.js";

const STRETCH = 250;

/**
 * The newest entries, or the newest about one character, by number.
 * @param {string} id
 * @param {string} who
 * @param {number} count
 * @returns {Promise<[number, Py.Entry][]>}
 */
export async function readNewest(id, who, count) {
  const stored = await withDatabase((database) =>
    who ? newestAbout(database, id, who, count) : newest(database, id, count),
  ).catch(() => []); // The banner already says that storage is out of reach.
  const held = [...unsavedEntries(id)].filter(([, entry]) => !who || entry.who?.includes(who));
  return [...new Map([...stored, ...held])].sort(([a], [b]) => b - a).slice(0, count);
}

/**
 * @param {import("./database.js").Database} database
 * @param {string} id
 * @param {number} count
 */
async function newest(database, id, count) {
  const last = await database.transaction("entries").store.openKeyCursor(keysOf(id), "prev");
  return last ? stretch(database, id, numberIn(last.key) - count, count) : [];
}

/**
 * @param {import("./database.js").Database} database
 * @param {string} id
 * @param {string} who
 * @param {number} count
 */
async function newestAbout(database, id, who, count) {
  /** @type {[number, Py.Entry][]} */
  const found = [];
  let cursor = await database.transaction("entries").store.index("who").openCursor(who, "prev");
  // A character may also sit at other tables, whose entries sort before and after ours.
  if (cursor && indexedDB.cmp(cursor.primaryKey, [id, []]) > 0) {
    cursor = await cursor.continuePrimaryKey(who, [id, []]);
  }
  while (cursor && found.length < count && keysOf(id).includes(cursor.primaryKey)) {
    found.push([numberIn(cursor.primaryKey), cursor.value]);
    cursor = await cursor.continue();
  }
  return found;
}

/**
 * The whole log, oldest first, a stretch at a time.
 * @param {string} id
 * @param {() => void} [onUnreachable] Carry on with what is unsaved, if storage fails.
 * @returns {AsyncGenerator<{entries: [number, Py.Entry][], reached: number}>}
 */
export async function* readWhole(id, onUnreachable) {
  const held = unsavedEntries(id);
  let reached = 0;
  for (;;) {
    const read = await withDatabase((database) => stretch(database, id, reached, STRETCH)).catch(
      (error) => {
        if (!onUnreachable) throw error;
        onUnreachable();
        return [];
      },
    );
    const last = read.at(-1);
    if (!last) break;
    [reached] = last;
    yield { entries: read.map(([number, entry]) => [number, held.get(number) ?? entry]), reached };
  }
  const newer = [...held].filter(([number]) => number > reached).sort(([a], [b]) => a - b);
  yield { entries: newer, reached };
}

/**
 * @param {import("./database.js").Database} database
 * @param {string} id
 * @param {number} after
 * @param {number} count
 * @returns {Promise<[number, Py.Entry][]>}
 */
async function stretch(database, id, after, count) {
  const { store, done } = database.transaction("entries");
  const range = keysOf(id, after);
  const [keys, entries] = await Promise.all([
    store.getAllKeys(range, count),
    store.getAll(range, count),
    done,
  ]);
  return keys.map((key, place) => [numberIn(key), entries[place]]);
}

/** @param {IDBValidKey} key */
const numberIn = (key) => /** @type {[string, number]} */ (key)[1];

/**
 * The numbers that a log lacks. It is only counted, unless some are missing.
 * @param {string} id
 * @param {number} length
 */
export const gapsIn = (id, length) =>
  withDatabase(async (database) => {
    if (!((await database.count("entries", keysOf(id))) < length)) return [];
    const present = new Set((await database.getAllKeys("entries", keysOf(id))).map(numberIn));
    return Array.from({ length }, (_, place) => place + 1).filter((each) => !present.has(each));
  });
