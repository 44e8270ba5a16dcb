// Writing a backup. It needs no Python, so it works even if Python cannot start.
import { now } from "../bridge.js";
import { readWhole } from "./log.js";
import { inTurn, session } from "./session.js";
import { readStored, readTables, unsavedAt, unsavedTables, withUnsaved } from "./shelf.js";

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{file: File, partial: boolean}>} Partial if storage could not be read.
 */
export const makeBackup = (onProgress) =>
  inTurn(async () => {
    let partial = false;
    const unreachable = () => {
      partial = true;
      return undefined;
    };
    const stored =
      (await readTables().catch(unreachable)) ?? new Map([[session.id, session.seated.table]]);
    const tables = new Map([...stored, ...unsavedTables()]);
    const total = [...tables.values()].reduce((sum, table) => sum + (table?.entries || 0), 1);
    const made = now();
    /** @type {BlobPart[]} */
    const parts = [`[${JSON.stringify({ format: TERMS.backup, version: TERMS.format, made })}`];
    let done = 0;

    for (const id of tables.keys()) {
      const read = await readStored(id).catch(unreachable);
      const open = !read && id === session.id;
      const { table, party } = open ? session.seated : withUnsaved(id, read);
      const held = unsavedAt(id);
      const wholeParty = read || open || held[0]?.built_on === "";
      const opening = { table, characters: wholeParty ? party.size : null, unsaved: held.length };
      parts.push(`,\n${JSON.stringify(opening)}`, records("character", [...party.values()]));
      for await (const { entries } of readWhole(id, unreachable)) {
        // Another tab may be playing on. What it adds belongs to a later backup.
        parts.push(
          records(
            "entry",
            entries.filter(([number]) => !(number > table?.entries)).map(([, entry]) => entry),
          ),
        );
        done += entries.length;
        onProgress(done / total);
      }
    }
    // A share sheet takes .txt but not .json.
    const name = `rollwise-backup-${made.slice(0, 10)}.txt`;
    return { file: new File([...parts, "\n]\n"], name, { type: "text/plain" }), partial };
  });

/**
 * In a Blob, which the browser may keep on disk.
 * @param {string} kind
 * @param {unknown[]} list
 */
const records = (kind, list) =>
  new Blob([list.map((record) => `,\n${JSON.stringify({ [kind]: record })}`).join("")]);
