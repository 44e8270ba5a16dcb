// Long jobs that go through a whole log, a stretch at a time.
import { callAt } from "../bridge.js";
import { python } from "../runtime/python.js";
import { startSecondPython } from "../runtime/second-python.js";
import { entriesIn, forPython, numbersIn } from "./entries.js";
import { readAsPlayed, readWhole } from "./log.js";
import { open } from "./open-table.js";
import { unsavedEntries } from "./tables.js";

/** A shorter log would be done with before a second worker had started. */
const LONG_LOG = 4000;

/**
 * Passes the open table's log through a call, a stretch at a time. For a file, the call gives text,
 * and is told how many entries came `before`. Any other hands itself `so_far`, one for each worker.
 * @param {{call: string, args: object, who?: string, file?: object}} job
 * @param {(share: number) => void} onProgress
 */
export async function walkLog({ call, args, who, file }, onProgress) {
  const { id, loaded } = open;
  const walked = { partial: false, texts: /** @type {Blob[]} */ ([]) };
  const stretches = readAsPlayed(loaded.table, () => (walked.partial = true));
  let [count, reached] = [0, 0];

  async function readStretch() {
    const { done, value } = await stretches.next();
    if (done) return undefined;
    const wanted = value.filter(([, record]) => !who || record?.who?.includes(who));
    const numbers = wanted.flatMap(([key]) => numbersIn(key));
    const stretch = {
      numbers,
      packs: forPython(wanted),
      place: count,
      before: count ? reached : null,
    };
    [count, reached] = [count + 1, reached + value.flatMap(([key]) => numbersIn(key)).length];
    return stretch;
  }

  /** @param {Pick<typeof python, "call">} worker */
  async function work(worker) {
    /** @type {Json} */
    let so_far;
    for (let stretch = await readStretch(); stretch; ) {
      const { numbers, packs, place, before } = stretch;
      const asked = { ...args, numbers, ...(file ? { before } : { so_far }) };
      const options = { entries: unsavedEntries(id), packs, worker };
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
    const last = part.last ?? Infinity;
    for await (const stored of readWhole(part.log, last, () => (joined.partial = true))) {
      const entries = stored.flatMap((each) => entriesIn(...each));
      joined.texts.push(
        new Blob(entries.map(([, entry]) => part.before + JSON.stringify(entry) + part.after)),
      );
      done += entries.length;
      onProgress(done / total);
    }
  }
  return joined;
}
