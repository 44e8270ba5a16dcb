// The questions that Python can put to storage. Most still answer while storage is failing.
import { findEntries, timesAround } from "./finding.js";
import { readList, readNamed } from "./lists.js";
import { gapsIn, readAndHoldAnswers, readAndHoldNewest, withUnsavedEntries } from "./log.js";
import { readStored, readTables, unsavedAt, unsavedTables, withUnsaved } from "./tables.js";

/** @type {Record<string, (loaded: Loaded, ...about: Json[]) => Promise<unknown>>} */
const queries = {
  log: readAndHoldNewest,
  search: ({ table }, who, /** @type {string[]} */ words, most) =>
    findEntries(
      table,
      (line) => (!who || line.who.includes(who)) && words.every((each) => line.text.includes(each)),
      most,
    ),
  during: ({ table }, start, end, most) =>
    findEntries(table, ({ at }) => start <= Date.parse(at) && Date.parse(at) < end, most),
  times: ({ table }, start, end) => timesAround(table, start ?? Infinity, end ?? Infinity),
  answers: readAndHoldAnswers,
  named: ({ table: { id } }, timestamps) =>
    withUnsavedEntries(id, readNamed(id, timestamps), (each) =>
      timestamps.includes(each.timestamp),
    ),
  // Only what is saved is ever sent, so these two do not make do without storage.
  fed: async ({ table }, after, upTo, most) =>
    after < upTo ? readList([table.id, "fed", ""], { after, upTo, most }) : [],
  positions: async ({ party, scenes }, after, upTo) =>
    Object.entries({ character: party, scene: scenes })
      .flatMap(([kind, all]) => [...all].map(([key, record]) => [record?.position, [kind, key]]))
      .filter(([at]) => after < at && at <= upTo),
  tables: async () =>
    Object.fromEntries([...(await readTables().catch(() => [])), ...unsavedTables()]),
  contents,
};

/**
 * Those that memory may answer, which is tried first.
 * @type {Record<string, (loaded: Loaded, ...about: Json[]) => unknown>}
 */
const fromMemory = {
  log: ({ newest }, who, most) =>
    newest && !who && most <= newest.count ? newest.entries.slice(0, most) : undefined,
  answers: ({ answers }, question) => answers?.get(question),
  scenes: ({ scenes }) =>
    [...scenes]
      .filter(([, record]) => record?.deleted !== true)
      .map(([key, record]) => [key, record?.name, record?.place, record?.played]),
};

/**
 * Whether one of those is worth sending on the chance that it is wanted.
 * @param {string} key
 */
export const isSmall = (key) => JSON.parse(key)[0] !== "log";

/**
 * @param {Loaded} loaded
 * @param {string} key A query and its arguments, as JSON.
 */
export function remembered(loaded, key) {
  const [query, ...about] = JSON.parse(key);
  return fromMemory[query]?.(loaded, ...about);
}

/** @type {(loaded: Loaded, key: string) => Promise<unknown>} */
export async function askStorage(loaded, key) {
  const [query, ...about] = JSON.parse(key);
  return queries[query]?.(loaded, ...about);
}

/**
 * @param {Loaded} loaded
 * @returns {Promise<Py.Contents>}
 */
async function contents(loaded) {
  /** @type {Py.Contents} */
  const found = { tables: {}, fault: "" };
  const unreachable = (/** @type {Error} */ error) => {
    found.fault = error.name;
    return undefined;
  };
  const stored = (await readTables().catch(unreachable))?.keys() ?? [loaded.table.id];
  for (const id of new Set([...stored, ...unsavedTables().keys()])) {
    const read = await readStored(id).catch(unreachable);
    const inMemory = !read && id === loaded.table?.id;
    const { table, party, scenes } = inMemory ? loaded : withUnsaved(id, read);
    const held = unsavedAt(id);
    found.tables[id] = {
      table,
      characters: Object.fromEntries(party),
      scenes: Object.fromEntries(scenes),
      gaps: (read && (await gapsIn(id, read.table?.entries).catch(unreachable))) || [],
      whole_party: !!read || inMemory || held[0]?.built_on === "",
      unsaved: held.length,
    };
  }
  return found;
}
