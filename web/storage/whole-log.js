// Long jobs that go through a whole log, a stretch at a time.
import { callAt } from "../bridge.js";
import { python } from "../runtime/python.js";
import { startSecondPython } from "../runtime/second-python.js";
import { readAsPlayed, readWhole } from "./log.js";
import { open } from "./open-table.js";
import { unsavedEntries } from "./tables.js";

/** @typedef {{[name: string]: Fields} | null} Fields Those of a record to send. Null for all. */

/** A shorter log would be done with before a second worker had started. */
const LONG_LOG = 4000;

/**
 * Passes the open table's log through a call, a stretch at a time. For a file, the call gives text,
 * and is told how many entries came `before`. Any other hands itself `so_far`, one for each worker.
 * @param {{call: string, args: object, fields: Fields, who?: string, file?: object}} job
 * @param {(share: number) => void} onProgress
 */
export async function walkLog({ call, args, fields, who, file }, onProgress) {
  const { id, loaded } = open;
  const walked = { partial: false, texts: /** @type {Blob[]} */ ([]) };
  const stretches = readAsPlayed(loaded.table, () => (walked.partial = true));
  let [count, given] = [0, 0];

  async function readStretch() {
    const { done, value } = await stretches.next();
    if (done) return undefined;
    const wanted = value.entries.filter(([, entry]) => !who || entry?.who?.includes(who));
    const entries = new Map(wanted.map(([number, entry]) => [number, only(fields, entry)]));
    const stretch = { entries, reached: value.reached, place: count, before: count ? given : null };
    [count, given] = [count + 1, given + entries.size];
    return stretch;
  }

  /** @param {Pick<typeof python, "call">} worker */
  async function work(worker) {
    /** @type {Json} */
    let so_far;
    for (let stretch = await readStretch(); stretch; ) {
      const { entries, reached, place, before } = stretch;
      const numbers = [...entries.keys()];
      const asked = { ...args, numbers, ...(file ? { before } : { so_far }) };
      const likely = { entries: numbers.map(String) };
      const options = { entries: new Map([...unsavedEntries(id), ...entries]), likely, worker };
      /** @type {[{value: Json}, Awaited<ReturnType<typeof readStretch>>]} */
      const [{ value }, next] = await Promise.all([
        callAt(call, asked, loaded, options),
        readStretch(),
      ]);
      [so_far, stretch] = [value.so_far, next];
      if (file) walked.texts[place] = new Blob([value.text]);
      onProgress(reached / loaded.table.entries);
    }
    return so_far ?? [];
  }

  const second = loaded.table.entries > LONG_LOG ? [startSecondPython()] : [];
  try {
    const so_far = (await Promise.all([python, ...second].map(work))).flat();
    return { ...walked, so_far };
  } finally {
    for (const worker of second) worker.stop();
    await stretches.return(undefined);
  }
}

/**
 * @param {Fields} fields
 * @param {Json} value
 * @returns {Json}
 */
function only(fields, value) {
  if (!fields || !value || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((each) => only(fields, each));
  /** @type {Json} */
  const kept = {};
  for (const name in value) if (name in fields) kept[name] = only(fields[name], value[name]);
  return kept;
}

/**
 * Joins text and logs as Python has laid them out. A Blob is one that the browser may keep on disk.
 * @param {(string | {log: string, last: number | null, before: string, after: string})[]} parts
 * @param {(share: number) => void} onProgress
 */
export async function joinParts(parts, onProgress) {
  const joined = { partial: false, texts: /** @type {BlobPart[]} */ ([]) };
  const total = parts.reduce(
    (sum, part) => sum + (typeof part === "string" ? 0 : Number(part.last)),
    1,
  );
  let done = 0;
  for (const part of parts) {
    if (typeof part === "string") {
      joined.texts.push(part);
      continue;
    }
    for await (const { entries } of readWhole(part.log, () => (joined.partial = true))) {
      const wanted = entries.filter(([number]) => !(number > (part.last ?? Infinity)));
      joined.texts.push(
        new Blob(wanted.map(([, entry]) => part.before + JSON.stringify(entry) + part.after)),
      );
      done += entries.length;
      onProgress(done / total);
    }
  }
  return joined;
}
