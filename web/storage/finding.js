// Finds entries by their words or their times.
import { withDatabase } from "./database.js";
import { readEach } from "./entries.js";
import { lineOf, readLines } from "./log-index.js";
import { unsavedEntries } from "./tables.js";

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
  const numbers = found.slice(0, most).map(({ number }) => number);
  const stored = new Set(numbers.filter((number) => !held.has(number)));
  const read = stored.size
    ? await withDatabase((database) =>
        readEach(database.transaction("entries").store, table.id, stored),
      )
    : [];
  const entries = new Map([...read, ...held]);
  return numbers.map((number) => [number, entries.get(number)]);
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
