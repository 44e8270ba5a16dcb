// The newest entries of a table, and the answers to its calls. Once read they stay in memory, as
// each commit updates them.

/** @typedef {import("./entries.js").Numbered} Numbered */

/** Enough for the first page of a log that has quiet steps in it. */
export const MOST_HELD = 120;
const MOST_QUESTIONS_HELD = 8;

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

/** @param {string} question */
export const answersTo = (question) => (/** @type {Py.Entry} */ entry) =>
  entry.answers?.includes(question);

/**
 * @param {Loaded} loaded
 * @param {string} question
 * @param {Numbered[]} entries
 */
export function holdAnswers(loaded, question, entries) {
  const others = [...(loaded.answers ?? [])].slice(1 - MOST_QUESTIONS_HELD);
  loaded.answers = new Map(others).set(question, entries);
}

/**
 * @param {Loaded} loaded
 * @param {Py.Commit} commit
 * @returns {Pick<Loaded, "newest" | "answers">}
 */
export function heldAfter({ newest, answers = new Map(), table: before }, { table, entries }) {
  const written = entries.map((each) => /** @type {Numbered} */ ([each.number, each]));
  /** @type {(held: [string, Numbered[]]) => [string, Numbered[]]} */
  const answered = ([question, held]) => [
    question,
    [...new Map([...held, ...written])].filter(([, entry]) => answersTo(question)(entry)),
  ];
  return {
    answers: new Map([...answers].map(answered)),
    newest:
      newest && table.merged === before.merged
        ? { ...newest, entries: newestOf(table, [...newest.entries, ...written], newest.count) }
        : undefined,
  };
}
