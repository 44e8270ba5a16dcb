// Reads the log, never more of it at once than is asked for.
import { keysOf, withDatabase } from "./database.js";
import { entriesIn, LARGEST_PACK, numbersIn, readFrom, readNext } from "./entries.js";
import { answersTo, holdAnswers, MOST_HELD, newestOf } from "./held.js";
import { readAfter, readList } from "./lists.js";
import { unsavedEntries } from "./tables.js";

/** @typedef {import("./entries.js").Stored} Stored */

const STRETCH = 800;

/**
 * The newest entries, or the newest about one character.
 * @param {Py.Table} table
 * @param {string} who
 * @param {number} count
 * @returns {Promise<[number, Py.Entry][]>}
 */
async function readNewest(table, who, count) {
  const { id, merged, untimed } = table;
  async function stored() {
    const timed = merged ? await readList([id, "log", who], { most: count }) : [];
    const last = merged ? untimed : Infinity;
    if (!last || timed.length === count) return timed;
    const others = await withDatabase((database) =>
      who ? newestAbout(database, id, who, count, last) : newest(database, id, count, last),
    );
    return [...timed, ...others];
  }
  const found = await withUnsavedEntries(id, stored(), (entry) => !who || entry.who?.includes(who));
  return newestOf(table, found, count);
}

/**
 * The same, which are then held in memory if they are few.
 * @param {Loaded} loaded
 * @param {string} who
 * @param {number} count
 */
export async function readAndHoldNewest(loaded, who, count) {
  const entries = await readNewest(loaded.table, who, count);
  const areAllThere = entries.length === Math.min(count, loaded.table.entries);
  if (!who && count <= MOST_HELD && areAllThere) loaded.newest = { count, entries };
  return entries;
}

/**
 * The entries that answer a call or correct a roll. Every tap asks for them while a call is out.
 * @param {Loaded} loaded
 * @param {string} question
 */
export async function readAndHoldAnswers(loaded, question) {
  const stored = readList([loaded.table.id, "answers", question]);
  const entries = await withUnsavedEntries(loaded.table.id, stored, answersTo(question));
  await stored.then(
    () => holdAnswers(loaded, question, entries),
    () => {},
  );
  return entries;
}

/**
 * Some stored entries, together with those of their kind that storage has not taken yet.
 * @param {string} id
 * @param {Promise<[number, Py.Entry][]>} stored
 * @param {(entry: Py.Entry & {position?: number}) => unknown} belongs
 */
export async function withUnsavedEntries(id, stored, belongs) {
  const held = [...unsavedEntries(id)].filter(([, entry]) => belongs(entry));
  // The banner already says that storage is out of reach.
  return [...new Map([...(await stored.catch(() => [])), ...held])];
}

/**
 * @param {import("./database.js").Database} database
 * @param {string} id
 * @param {number} count
 * @param {number} upTo
 */
async function newest(database, id, count, upTo) {
  const { store } = database.transaction("entries");
  const key = (await store.openKeyCursor(keysOf(id), "prev"))?.key;
  const last = key ? Math.min(upTo, Math.max(...numbersIn(key))) : 0;
  return last ? readFrom(store, id, last - count + 1, count) : [];
}

/**
 * @param {import("./database.js").Database} database
 * @param {string} id
 * @param {string} who
 * @param {number} count
 * @param {number} upTo
 */
async function newestAbout(database, id, who, count, upTo) {
  /** @type {[number, Py.Entry][]} */
  const found = [];
  let cursor = await database.transaction("entries").store.index("who").openCursor(who, "prev");
  // A character may also sit at other tables, whose entries sort before and after ours.
  const highest = [id, upTo + LARGEST_PACK];
  if (cursor && indexedDB.cmp(cursor.primaryKey, highest) > 0) {
    cursor = await cursor.continuePrimaryKey(who, highest);
  }
  while (cursor && found.length < count && keysOf(id).includes(cursor.primaryKey)) {
    const entries = entriesIn(cursor.primaryKey, cursor.value);
    found.push(...entries.filter(([number, entry]) => number <= upTo && entry?.who?.includes(who)));
    cursor = await cursor.continue();
  }
  return found;
}

/**
 * @param {string} id
 * @param {[number, Py.Entry][]} entries
 * @returns {Stored[]}
 */
const asStored = (id, entries) => entries.map(([number, entry]) => [[id, number], entry]);

/**
 * The log up to a number, oldest first, a stretch at a time. Packs stay whole where they can.
 * @param {string} id
 * @param {number} upTo
 * @param {() => void} onUnreachable It carries on with what is unsaved, if storage fails.
 * @returns {AsyncGenerator<Stored[]>}
 */
export async function* readWhole(id, upTo, onUnreachable) {
  const held = unsavedEntries(id);
  /** @type {(stored: Stored) => Stored[]} */
  function current([key, record]) {
    if (key[1] <= upTo && !numbersIn(key).some((each) => held.has(each))) return [[key, record]];
    const wanted = entriesIn(key, record).filter(([number]) => number <= upTo);
    return asStored(
      id,
      wanted.map(([number, entry]) => [number, held.get(number) ?? entry]),
    );
  }

  let reached = 0;
  while (reached < upTo) {
    const read = await withDatabase((database) =>
      readNext(database.transaction("entries").store, id, reached, STRETCH),
    ).catch(() => {
      onUnreachable();
      return [];
    });
    const last = read.at(-1);
    if (!last) break;
    [[, reached]] = last;
    yield read.flatMap(current);
  }
  const newer = [...held].filter(([number]) => reached < number && number <= upTo);
  yield asStored(
    id,
    newer.sort(([a], [b]) => a - b),
  );
}

/**
 * The whole log in the order that it was played, which for a merged one is not that of its numbers.
 * @param {Py.Table} table
 * @param {() => void} onUnreachable
 * @returns {ReturnType<typeof readWhole>}
 */
export async function* readAsPlayed({ id, merged, untimed }, onUnreachable) {
  const byNumber = merged && !unsavedEntries(id).size ? untimed : Infinity;
  yield* readWhole(id, byNumber, onUnreachable);
  for (let after = byNumber < Infinity ? "0" : undefined; after; ) {
    const entries = await readAfter(id, after, STRETCH);
    after = entries.at(-1)?.[1].timestamp;
    yield asStored(id, entries);
  }
}

/**
 * The numbers that a log lacks. It is only counted, unless some are missing or packed.
 * @param {string} id
 * @param {number} length
 */
export const gapsIn = (id, length) =>
  withDatabase(async (database) => {
    if (!((await database.count("entries", keysOf(id))) < length)) return [];
    const present = new Set((await database.getAllKeys("entries", keysOf(id))).flatMap(numbersIn));
    return Array.from({ length }, (_, place) => place + 1).filter((each) => !present.has(each));
  });
