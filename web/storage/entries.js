// The store of entries. Each has a record to itself, at [table, number], unless a restore has put
// it in a pack, at [table, last number, count]: a record takes long to write, whatever its size.
import { keysOf } from "./database.js";

/**
 * @typedef {import("idb").IDBPObjectStore<unknown, any, any, any>} Store
 * @typedef {import("idb").IDBPObjectStore<unknown, string[], string, "readwrite">} Writable
 * @typedef {[table: string, last: number] | [table: string, last: number, count: number]} Key
 * @typedef {{packed: Uint8Array, last: number, filed: Partial<Py.Entry>[]}} Pack Ready to be written.
 * @typedef {{packed: Uint8Array, numbers: number[]}} Packed Ready for Python.
 * @typedef {[key: Key, record: Json]} Stored An entry, or a pack.
 * @typedef {[number: number, entry: Py.Entry]} Numbered
 */

export const LARGEST_PACK = 50;
/** In letters. Chromium moves a record of over 64 KB to a file of its own, which is slow. */
const LONGEST_PACK = 24_000;

/** @param {string} text */
const encoded = (text) => new TextEncoder().encode(text);
/** @param {Uint8Array} packed */
export const unpack = (packed) => JSON.parse(new TextDecoder().decode(packed));

/**
 * An entry's key in each list that it is in.
 * @param {string} id
 * @param {Partial<Py.Entry> & {position?: number}} entry
 */
function listsOf(id, { timestamp, position, who = [], answers = [] }) {
  const timed = [
    ...["", ...who].map((each) => ["log", each]),
    ...answers.map((each) => ["answers", each]),
  ];
  /** @type {IDBValidKey[]} */
  const lists = timestamp ? timed.map((list) => [id, ...list, timestamp]) : [];
  if (position) lists.push([id, "fed", "", position]);
  return lists;
}

/**
 * @param {Writable} store
 * @param {string} id
 * @param {Py.Entry} entry It must not be in a pack.
 */
export async function putEntry(store, id, entry) {
  const lists = listsOf(id, entry);
  await store.put(lists.length ? { ...entry, lists } : entry, [id, entry.number]);
}

/**
 * @param {Py.Entry[]} entries
 * @returns {Pack[]}
 */
export function inPacks(entries) {
  /** @type {{texts: string[], length: number, last: number, filed: Pack["filed"]}[]} */
  const runs = [];
  for (const entry of entries) {
    const { number, timestamp, who, answers } = entry;
    let run = runs.at(-1);
    if (run?.last !== number - 1 || run.texts.length >= LARGEST_PACK || run.length > LONGEST_PACK) {
      run = { texts: [], length: 0, last: 0, filed: [] };
      runs.push(run);
    }
    const text = JSON.stringify(entry);
    run.texts.push(text);
    run.filed.push({ timestamp, who, answers });
    [run.length, run.last] = [run.length + text.length, number];
  }
  return runs.map(({ texts, last, filed }) => ({
    packed: encoded(`[${texts.join()}]`),
    last,
    filed,
  }));
}

/**
 * @param {Writable} store
 * @param {string} id
 * @param {Pack} pack None of its entries may be there already.
 */
export async function putPack(store, id, { packed, last, filed }) {
  const who = [...new Set(filed.flatMap((each) => each.who ?? []))];
  const lists = filed.flatMap((each) => listsOf(id, each));
  await store.put({ packed, who, lists }, [id, last, filed.length]);
}

/**
 * Gives these entries, and any that are packed with them, records of their own.
 * @param {Writable} store
 * @param {string} id
 * @param {number[]} numbers
 */
export async function breakUpPacks(store, id, numbers) {
  const holders = await Promise.all(numbers.map((each) => store.getKey(keysOf(id, each))));
  const packs = /** @type {Key[]} */ (holders).filter((key) => key?.[2]);
  for (const key of /** @type {Iterable<Json>} */ (new Map(packs.map((k) => [k[1], k])).values())) {
    const entries = entriesIn(key, await store.get(key)).flatMap(([, entry]) => entry ?? []);
    await Promise.all([store.delete(key), ...entries.map((each) => putEntry(store, id, each))]);
  }
}

/** @param {IDBValidKey} key */
export function numbersIn(key) {
  const [, last, count = 1] = /** @type {Key} */ (key);
  return Array.from({ length: count }, (_, place) => last - count + 1 + place);
}

/**
 * @param {IDBValidKey} key
 * @param {Json} record
 * @returns {Numbered[]} An entry may be damaged, and so be anything.
 */
export function entriesIn(key, record) {
  if (record?.lists) delete record.lists;
  const entries = /** @type {Key} */ (key)[2] ? unpacked(record) : [record];
  return numbersIn(key).map((number, place) => [number, entries[place] ?? null]);
}

/** @param {Json} record */
function unpacked(record) {
  try {
    return [...unpack(record.packed)];
  } catch {
    return [];
  }
}

/**
 * Those that are there, of `count` entries from number `first`.
 * @param {Store} store
 * @param {string} id
 * @param {number} first
 * @param {number} count
 */
export async function readFrom(store, id, first, count) {
  const end = first + count;
  const range = IDBKeyRange.bound([id, first], [id, end + LARGEST_PACK]);
  const [keys, records] = await Promise.all([
    store.getAllKeys(range, count),
    store.getAll(range, count),
  ]);
  return records
    .flatMap((record, place) => entriesIn(keys[place], record))
    .filter(([number]) => first <= number && number < end);
}

/**
 * The records that come next after a number, with about `count` entries in all.
 * @param {Store} store
 * @param {string} id
 * @param {number} after
 * @param {number} count
 * @returns {Promise<Stored[]>}
 */
export async function readNext(store, id, after, count) {
  const first = await store.getKey(keysOf(id, after + 1));
  if (!first) return [];
  const range = IDBKeyRange.bound(first, [id, numbersIn(first)[0] + count]);
  const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return records.map((record, place) => [/** @type {Key} */ (keys[place]), record]);
}

/**
 * A pack goes as it is, and the other entries as one more.
 * @param {Stored[]} stored
 * @returns {Packed[]}
 */
export function forPython(stored) {
  const isSound = (/** @type {Stored} */ [key, record]) =>
    key[2] && record?.packed instanceof Uint8Array;
  const loose = stored.filter((each) => !isSound(each)).flatMap((each) => entriesIn(...each));
  return [
    ...stored.filter(isSound).map(([key, { packed }]) => ({ numbers: numbersIn(key), packed })),
    {
      numbers: loose.map(([number]) => number),
      packed: encoded(JSON.stringify(loose.map(([, entry]) => entry))),
    },
  ];
}

/**
 * Reads them in runs, so that no pack is read once for each of its entries.
 * @param {Store} store
 * @param {string} id
 * @param {Set<number>} numbers
 */
export async function readEach(store, id, numbers) {
  const runs = [...numbers]
    .filter((number) => !numbers.has(number - 1))
    .map((first) => {
      let count = 1;
      while (numbers.has(first + count)) count++;
      return readFrom(store, id, first, count);
    });
  return (await Promise.all(runs)).flat();
}
