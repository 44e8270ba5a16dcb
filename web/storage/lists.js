// The index that finds entries by more than their numbers, which differ from phone to phone.
import { withDatabase } from "./database.js";

/**
 * An entry as storage holds it, with its key in each list that it is in.
 * @param {string} id
 * @param {Partial<Py.Entry> & {position?: number}} entry
 */
export function listed(id, entry) {
  const { timestamp, position, who = [], answers = [] } = entry;
  const timed = [
    ...["", ...who].map((each) => ["log", each]),
    ...answers.map((each) => ["answers", each]),
  ];
  /** @type {IDBValidKey[]} */
  const lists = timestamp ? timed.map((list) => [id, ...list, timestamp]) : [];
  if (position) lists.push([id, "fed", "", position]);
  return lists.length ? { ...entry, lists } : entry;
}

/**
 * @param {Json} stored
 * @returns {Py.Entry}
 */
export function unlisted(stored) {
  if (stored?.lists) delete stored.lists;
  return stored;
}

/**
 * Part of one list, by number.
 * @param {[table: string, list: string, about: string]} list
 * @param {object} [part]
 * @param {string | number} [part.after]
 * @param {string | number | never[]} [part.upTo]
 * @param {number} [part.most]
 * @param {boolean} [part.oldestFirst]
 * @returns {Promise<[number, Py.Entry][]>}
 */
export function readList(list, { after = 0, upTo = [], most = Infinity, oldestFirst } = {}) {
  return withDatabase(async (database) => {
    const index = database.transaction("entries").store.index("lists");
    const range = IDBKeyRange.bound([...list, after], [...list, upTo], true);
    const found = [];
    let cursor = await index.openCursor(range, oldestFirst ? "next" : "prev");
    while (cursor && found.length < most) {
      found.push(cursor.value);
      cursor = await cursor.continue();
    }
    return found.map(numbered);
  });
}

/**
 * @param {string} id
 * @param {string[]} timestamps
 */
export const readNamed = (id, timestamps) =>
  withDatabase(async (database) => {
    const index = database.transaction("entries").store.index("lists");
    const found = await Promise.all(timestamps.map((each) => index.get([id, "log", "", each])));
    return found.filter(Boolean).map(numbered);
  });

/**
 * @param {Json} stored
 * @returns {[number, Py.Entry]}
 */
const numbered = (stored) => [stored.number, unlisted(stored)];
