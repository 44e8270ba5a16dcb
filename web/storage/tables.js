// Reads and writes tables. What storage has not taken yet is read as if it had.
import { keysOf, withDatabase, writeWhole } from "./database.js";
import { listed, unlisted } from "./lists.js";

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
export function save({ built_on, table, characters, entries }) {
  return withDatabase((database) =>
    writeWhole(database, async (store) => {
      const stamp = (await store("tables").get(table.id))?.stamp ?? "";
      if (stamp !== built_on) {
        // Its own stamp means that an earlier try got through after all.
        const entry = await store("entries").get([table.id, table.entries]);
        return [stamp, entry?.stamp].includes(table.stamp);
      }
      await Promise.all([
        store("tables").put(table, table.id),
        ...entries.map(async (entry) =>
          store("entries").put(listed(table.id, entry), [table.id, entry.number]),
        ),
        ...Object.entries(characters).map(async ([who, record]) =>
          record
            ? store("characters").put(record, [table.id, who])
            : store("characters").delete([table.id, who]),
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
export function applied(loaded, { table, characters }) {
  const same = loaded.table?.id === table.id;
  // An untouched party stays the same object, and so keeps its roster.
  if (same && !Object.keys(characters).length) return { table, party: loaded.party };
  const party = new Map(same ? loaded.party : []);
  for (const [who, record] of Object.entries(characters)) {
    if (record) party.set(who, record);
    else party.delete(who);
  }
  return { table, party };
}

/** @returns {Loaded} */
export const blank = () => ({ table: MANIFEST.quick_table, party: new Map() });

/**
 * A table and its party as storage has them.
 * @param {string} id
 * @returns {Promise<Loaded | undefined>}
 */
export function readStored(id) {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["tables", "characters"]);
    const characters = transaction.objectStore("characters");
    const [table, keys, records] = await Promise.all([
      transaction.objectStore("tables").get(id),
      characters.getAllKeys(keysOf(id)),
      characters.getAll(keysOf(id)),
      transaction.done,
    ]);
    if (table === undefined) return undefined;
    const ids = /** @type {string[][]} */ (keys).map(([, who]) => String(who));
    return { table, party: new Map(ids.map((who, place) => [who, records[place]])) };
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
  return withDatabase((database) => database.get("entries", [id, number])).then(unlisted);
}

/** @param {string} id */
export async function erase(id) {
  await withDatabase((database) =>
    writeWhole(database, (store) =>
      Promise.all([
        store("tables").delete(id),
        store("characters").delete(keysOf(id)),
        store("entries").delete(keysOf(id)),
        store("unread").delete(keysOf(id)),
      ]),
    ),
  );
  unsaved.splice(0, Infinity, ...unsaved.filter(({ table }) => table.id !== id));
}
