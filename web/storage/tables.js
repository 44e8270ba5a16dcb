// Reads and writes tables. What storage has not taken yet is read as if it had.
import { keysOf, STORES, withDatabase, writeWhole } from "./database.js";
import { breakUpPacks, entriesIn, putEntry } from "./entries.js";
import { heldAfter } from "./held.js";
import { blockOf } from "./log-index.js";

/** @type {Py.Commit[]} Those that were shown but not saved, oldest first. */
export const unsaved = [];

/** @param {string} id */
export const unsavedAt = (id) => unsaved.filter(({ table }) => table.id === id);

/**
 * @param {string} id
 * @returns {Map<number, Py.Entry>}
 */
export function unsavedEntries(id) {
  return new Map(
    unsavedAt(id).flatMap(({ entries }) => entries.map((each) => [each.number, each])),
  );
}

/**
 * Saves a commit, unless another tab has written since the one that it was built on.
 * @param {Py.Commit} commit
 * @returns {Promise<boolean>}
 */
export function save({ built_on, table, characters, scenes, entries }) {
  return withDatabase((database) =>
    writeWhole(database, async (store) => {
      const before = await store("tables").get(table.id);
      const stamp = before?.stamp ?? "";
      if (stamp !== built_on) {
        // Its own stamp means that an earlier try got through after all.
        const entry = await store("entries").get([table.id, table.entries]);
        return [stamp, entry?.stamp].includes(table.stamp);
      }
      const rewritten = entries.flatMap(({ number }) => (number <= before?.entries ? number : []));
      await breakUpPacks(store("entries"), table.id, rewritten);
      await Promise.all([
        store("tables").put(table, table.id),
        ...entries.map((entry) => putEntry(store("entries"), table.id, entry)),
        ...[...new Set(entries.map(({ number }) => blockOf(number)))].map(async (block) =>
          store("words").delete([table.id, block]),
        ),
        ...Object.entries({ characters, scenes }).flatMap(([name, records]) =>
          Object.entries(records).map(async ([key, record]) =>
            record ? store(name).put(record, [table.id, key]) : store(name).delete([table.id, key]),
          ),
        ),
      ]);
      return true;
    }),
  );
}

/**
 * @param {Loaded} loaded
 * @param {Py.Commit} commit
 * @returns {Loaded}
 */
export function applied(loaded, commit) {
  const { table, characters, scenes } = commit;
  const before = loaded.table?.id === table.id ? loaded : blank();
  return {
    table,
    party: changed(before.party, characters),
    scenes: changed(before.scenes, scenes),
    ...heldAfter(before, commit),
  };
}

/**
 * One that is untouched stays the same object, so that a party keeps its roster.
 * @param {Map<string, Json>} records
 * @param {Record<string, Json>} changes
 */
function changed(records, changes) {
  if (!Object.keys(changes).length) return records;
  const all = new Map(records);
  for (const [key, record] of Object.entries(changes)) {
    if (record) all.set(key, record);
    else all.delete(key);
  }
  return all;
}

/** @returns {Loaded} */
export const blank = () => ({ table: MANIFEST.quick_table, party: new Map(), scenes: new Map() });

/**
 * A table, its party and its scenes, as storage has them.
 * @param {string} id
 * @returns {Promise<Loaded | undefined>}
 */
export function readStored(id) {
  return withDatabase(async (database) => {
    // A database that could not be upgraded has no scenes.
    const names = ["tables", "characters", "scenes"];
    const transaction = database.transaction(
      names.filter((each) => database.objectStoreNames.contains(each)),
    );
    /** @param {string} name */
    async function all(name) {
      if (!transaction.objectStoreNames.contains(name)) return new Map();
      const store = transaction.objectStore(name);
      const [keys, records] = await Promise.all([
        store.getAllKeys(keysOf(id)),
        store.getAll(keysOf(id)),
      ]);
      return new Map(
        /** @type {string[][]} */ (keys).map(([, key], place) => [String(key), records[place]]),
      );
    }
    const [table, party, scenes] = await Promise.all([
      transaction.objectStore("tables").get(id),
      all("characters"),
      all("scenes"),
      transaction.done,
    ]);
    return table === undefined ? undefined : { table, party, scenes };
  });
}

/**
 * @param {string} id
 * @param {Loaded | undefined} stored
 */
export function withUnsaved(id, stored) {
  return unsavedAt(id).reduce(applied, stored ?? blank());
}

/** @returns {Promise<Map<string, Py.Table>>} */
export async function readTables() {
  const [ids, tables] = await withDatabase((database) => {
    const { store, done } = database.transaction("tables");
    return Promise.all([store.getAllKeys(), store.getAll(), done]);
  });
  return new Map(ids.map((id, place) => [String(id), tables[place]]));
}

/** @returns {Map<string, Py.Table>} */
export const unsavedTables = () => new Map(unsaved.map(({ table }) => [table.id, table]));

/**
 * @param {string} id
 * @param {number} number
 * @returns {Promise<Py.Entry | undefined>}
 */
export function readEntry(id, number) {
  return withDatabase(async (database) => {
    const holder = await database.transaction("entries").store.openCursor(keysOf(id, number));
    return holder ? new Map(entriesIn(holder.key, holder.value)).get(number) : undefined;
  });
}

/** @param {string} id */
export async function erase(id) {
  await withDatabase((database) =>
    writeWhole(database, (store) =>
      Promise.all([
        store("tables").delete(id),
        ...STORES.filter((name) => name !== "tables").map((name) => store(name).delete(keysOf(id))),
      ]),
    ),
  );
  unsaved.splice(0, Infinity, ...unsaved.filter(({ table }) => table.id !== id));
}
