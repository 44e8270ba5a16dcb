// Finds entries by their words or their times.
import { lineOf, readLines } from "./log-index.js";
import { readEntry, unsavedEntries } from "./tables.js";

/** @param {Py.Table} table */
async function allLines(table) {
  const held = unsavedEntries(table.id);
  // The banner already says that storage is out of reach.
  const stored = await readLines(table).catch(() => []);
  return [...stored.filter(({ number }) => !held.has(number)), ...[...held.values()].map(lineOf)];
}

/**
 * The newest of those that pass a test.
 * @param {Py.Table} table
 * @param {(line: import("./log-index.js").Line) => boolean} test
 * @param {number} most
 */
export async function findEntries(table, test, most) {
  const held = unsavedEntries(table.id);
  const found = (await allLines(table)).filter((line) => line.number > 0 && test(line));
  found.sort(
    (a, b) =>
      (table.merged && +(b.timestamp > a.timestamp) - +(b.timestamp < a.timestamp)) ||
      b.number - a.number,
  );
  return Promise.all(
    found
      .slice(0, most)
      .map(async ({ number }) => [number, held.get(number) ?? (await readEntry(table.id, number))]),
  );
}

/**
 * The times of the last entry before `start`, and of the first from `end` on.
 * @param {Py.Table} table
 * @param {number} start
 * @param {number} end
 */
export async function timesAround(table, start, end) {
  let [before, after] = [
    { at: "", time: -Infinity },
    { at: "", time: Infinity },
  ];
  for (const { at } of await allLines(table)) {
    const time = Date.parse(at);
    if (time < start && time > before.time) before = { at, time };
    if (time >= end && time < after.time) after = { at, time };
  }
  return [before.at, after.at];
}
