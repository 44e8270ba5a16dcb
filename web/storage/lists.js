// The index that finds entries by more than their numbers, which differ from phone to phone.
import { withDatabase } from "./database.js";
import { entriesIn, numbersIn, readEach } from "./entries.js";

/** @typedef {import("./entries.js").Numbered} Numbered */

/**
 * Makes a function that gives the entries under a key of a list. It reads each pack only once.
 * @returns {(cursor: {key: Json, primaryKey: Json, value: Json}) => Numbered[]}
 */
function picker() {
  /** @type {Map<number, Numbered[]>} */
  const read = new Map();
  return (cursor) => {
    const [, last, isPack] = cursor.primaryKey;
    const entries = read.get(last) ?? entriesIn(cursor.primaryKey, cursor.value);
    read.set(last, entries);
    // What is restored has no position, so a pack is listed only by timestamps.
    return isPack ? entries.filter(([, entry]) => entry?.timestamp === cursor.key.at(-1)) : entries;
  };
}

/**
 * Part of one list, newest first.
 * @param {[table: string, list: string, about: string]} list
 * @param {object} [part]
 * @param {string | number} [part.after]
 * @param {string | number | never[]} [part.upTo]
 * @param {number} [part.most]
 * @returns {Promise<Numbered[]>}
 */
export function readList(list, { after = 0, upTo = [], most = Infinity } = {}) {
  return withDatabase(async (database) => {
    const index = database.transaction("entries").store.index("lists");
    const range = IDBKeyRange.bound([...list, after], [...list, upTo], true);
    const [found, pick] = [/** @type {Numbered[]} */ ([]), picker()];
    let cursor = await index.openCursor(range, "prev");
    while (cursor && found.length < most) {
      found.push(...pick(cursor));
      cursor = await cursor.continue();
    }
    return found;
  });
}

/**
 * The next entries after a timestamp. They are read by number, as a cursor is slow.
 * @param {string} id
 * @param {string} after
 * @param {number} most
 */
export const readAfter = (id, after, most) =>
  withDatabase(async (database) => {
    const { store } = database.transaction("entries");
    const range = IDBKeyRange.bound([id, "log", "", after], [id, "log", "", []], true);
    const numbers = new Set(
      (await store.index("lists").getAllKeys(range, most)).flatMap(numbersIn),
    );
    return (await readEach(store, id, numbers))
      .filter(([, entry]) => entry?.timestamp > after)
      .sort(([, a], [, b]) => indexedDB.cmp(a.timestamp, b.timestamp))
      .slice(0, most);
  });

/**
 * @param {string} id
 * @param {string[]} timestamps
 */
export const readNamed = (id, timestamps) =>
  withDatabase(async (database) => {
    const [index, pick] = [database.transaction("entries").store.index("lists"), picker()];
    const found = await Promise.all(
      timestamps.map((each) => index.openCursor([id, "log", "", each])),
    );
    return found.flatMap((cursor) => (cursor ? pick(cursor) : []));
  });
