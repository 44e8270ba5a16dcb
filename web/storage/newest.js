// The newest entries of a table, which stay in memory once read, as each commit updates them.

/** @typedef {import("./entries.js").Numbered} Numbered */

/** Enough for the first page of a log that has quiet steps in it. */
export const MOST_HELD = 120;

/**
 * @param {Py.Table} table
 * @param {Iterable<Numbered>} entries Of any two with one number, the later stands.
 * @param {number} count
 */
export function newestOf({ merged }, entries, count) {
  const time = (/** @type {Py.Entry} */ entry) => (merged && entry?.timestamp) || "";
  return [...new Map(entries)]
    .sort(([a, x], [b, y]) => indexedDB.cmp([time(y), b], [time(x), a]))
    .slice(0, count);
}

/**
 * @param {Loaded} loaded
 * @param {Py.Commit} commit
 * @returns {Loaded["newest"]}
 */
export function newestAfter({ newest, table: before }, { table, entries }) {
  if (!newest || table.merged !== before.merged) return undefined;
  const written = entries.map((each) => /** @type {Numbered} */ ([each.number, each]));
  return { ...newest, entries: newestOf(table, [...newest.entries, ...written], newest.count) };
}
