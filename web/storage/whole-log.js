// Long jobs that go through a whole log, a stretch at a time.
import { callAt } from "../bridge.js";
import { readAsPlayed, readWhole } from "./log.js";
import { open } from "./open-table.js";
import { unsavedEntries } from "./tables.js";

/**
 * Passes the open table's log through a call, which hands itself `so_far` and may give text.
 * @param {{call: string, args: object, who?: string}} job
 * @param {(share: number) => void} onProgress
 */
export async function walkLog({ call, args, who }, onProgress) {
  const { id, loaded } = open;
  const walked = { partial: false, so_far: undefined, texts: /** @type {Blob[]} */ ([]) };
  for await (const { entries, reached } of readAsPlayed(
    loaded.table,
    () => (walked.partial = true),
  )) {
    const numbers = entries.flatMap(([n, entry]) => (!who || entry?.who?.includes(who) ? n : []));
    const records = {
      entries: new Map([...unsavedEntries(id), ...entries]),
      likely: { entries: numbers.map(String) },
    };
    const { value } = await callAt(
      call,
      { ...args, numbers, so_far: walked.so_far },
      loaded,
      records,
    );
    walked.so_far = value.so_far;
    if (value.text) walked.texts.push(new Blob([value.text]));
    onProgress(reached / loaded.table.entries);
  }
  return walked;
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
