// The words and times of a log, in blocks, so that finding an entry never means reading them all.
// A block is dropped when any of its entries is written, and made again when it is next wanted.
import { keysOf, withDatabase } from "./database.js";
import { readFrom } from "./entries.js";

/** @typedef {{number: number, timestamp: string, at: string, who: string[], text: string}} Line */

const BLOCK = 250;
const SEARCHED = new Set(MANIFEST.searched);

/** @param {number} number */
export const blockOf = (number) => Math.ceil(number / BLOCK);

/**
 * @param {unknown} value
 * @param {boolean} wanted
 * @returns {string[]}
 */
function wordsIn(value, wanted) {
  if (typeof value === "string") return wanted ? [value] : [];
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, each]) =>
    wordsIn(each === true ? key : each, wanted || SEARCHED.has(key)),
  );
}

/**
 * @param {Json} entry It may be damaged.
 * @returns {Line}
 */
export const lineOf = (entry) => ({
  number: entry?.number,
  timestamp: String(entry?.timestamp ?? ""),
  at: String(entry?.at),
  who: Array.isArray(entry?.who) ? entry.who : [],
  text: [...new Set(wordsIn(entry, false))]
    .join(" ")
    .replaceAll("’", "'")
    .replaceAll("−", "-")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase(),
});

/**
 * Gives its text even if there is no room to keep it.
 * @param {string} id
 * @param {number} block
 */
const makeBlock = (id, block) =>
  withDatabase(async (database) => {
    const keeps = database.objectStoreNames.contains("words");
    const transaction = database.transaction(keeps ? ["entries", "words"] : "entries", "readwrite");
    transaction.done.catch(() => {});
    const first = (block - 1) * BLOCK + 1;
    const entries = await readFrom(transaction.objectStore("entries"), id, first, BLOCK);
    const text = JSON.stringify(entries.map(([, entry]) => lineOf(entry)));
    if (keeps && entries.length) {
      await transaction
        .objectStore("words")
        .put(text, [id, block])
        .catch(() => {});
    }
    return text;
  });

/**
 * @param {string} id
 * @param {boolean} keysOnly
 * @returns {Promise<Map<number, string | undefined>>}
 */
const readBlocks = (id, keysOnly) =>
  withDatabase(async (database) => {
    if (!database.objectStoreNames.contains("words")) return new Map();
    const { store } = database.transaction("words");
    const [keys, texts] = await Promise.all([
      store.getAllKeys(keysOf(id)),
      keysOnly ? [] : store.getAll(keysOf(id)),
    ]);
    return new Map(/** @type {number[][]} */ (keys).map(([, block], at) => [block, texts[at]]));
  });

/**
 * @param {Py.Table} table
 * @returns {Promise<Line[]>}
 */
export async function readLines({ id, entries }) {
  const kept = await readBlocks(id, false);
  const blocks = [];
  for (let block = 1; block <= blockOf(entries); block++) {
    blocks.push(JSON.parse(kept.get(block) ?? (await makeBlock(id, block))));
  }
  return blocks.flat();
}

let indexing = false;

/**
 * Makes the full blocks that are missing, so that the first search need not.
 * @param {Py.Table} table
 * @param {{newest?: number, isIdle?: () => boolean}} limits `newest` is how many entries to go back.
 */
export async function indexAhead({ id, entries }, { newest = entries, isIdle = () => true }) {
  if (indexing || !(entries > BLOCK)) return;
  indexing = true;
  try {
    const kept = await readBlocks(id, true);
    for (let block = blockOf(entries) - 1; block > 0 && block * BLOCK > entries - newest; block--) {
      if (!isIdle()) break;
      if (!kept.has(block)) await makeBlock(id, block);
    }
  } catch {
    // A search makes whatever is still missing.
  }
  indexing = false;
}
