// Reading a backup through Python, and then writing it in one transaction.
import { call, Refusal } from "../bridge.js";
import { explain, keysOf, liveDatabase, writeWhole } from "./database.js";
import { gapsIn } from "./log.js";
import { announce, inTurn, refresh } from "./session.js";
import { readStored, readTables, unsaved } from "./shelf.js";

/** Bytes for each call: few enough that Python's memory never has to grow. */
const PIECE = 200_000;
const NOT_TEXT =
  "This file is not a whole Rollwise backup: it is not plain UTF-8 text, or is cut off.";
const MOVED_ON = "A table changed in the meantime, so nothing was restored. Open the file again.";

/** @typedef {Calls["plan_restore"] & {pieces: string[]}} Checked */

/**
 * Checks the whole file and says what it would change. Nothing is written.
 * @param {File} file
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Checked>}
 */
export async function checkBackup(file, onProgress) {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const pieces = [];
  let reading = null;
  for (let start = 0, last = false; !last; start += PIECE) {
    last = start + PIECE >= file.size;
    const bytes = await file.slice(start, start + PIECE).arrayBuffer();
    let text;
    try {
      text = decoder.decode(bytes, { stream: !last });
    } catch {
      throw new Refusal({ message: NOT_TEXT });
    }
    /** @type {Calls["read_backup"]} */
    const piece = await call("read_backup", { text, size: file.size, last, reading });
    ({ reading } = piece);
    pieces.push(JSON.stringify(piece.records)); // As text, it takes a fraction of the memory.
    onProgress(start / file.size);
  }
  const here = await readHere().catch(refuse);
  return { ...(await call("plan_restore", { reading, here })), pieces };
}

/** Each table with its party and the gaps in its log, which a backup may be able to mend. */
async function readHere() {
  /** @type {Values} */
  const here = {};
  for (const [id, table] of await readTables()) {
    const characters = Object.fromEntries((await readStored(id))?.party ?? []);
    here[id] = { table, characters, gaps: await gapsIn(id, table?.entries) };
  }
  return here;
}

/**
 * @param {string[]} pieces
 * @param {RestoreStep[]} steps
 * @param {(share: number) => void} onProgress
 */
export async function restore(pieces, steps, onProgress) {
  /** @param {Parameters<Parameters<typeof writeWhole>[1]>[0]} store */
  async function write(store) {
    /** @type {{source: string, id: string, only?: Set<string | number>}[]} */
    const targets = [];
    for (const { source, table, built_on, only } of steps) {
      if (!table) continue;
      const stamp = (await store("tables").get(table.id))?.stamp ?? "";
      if (stamp !== built_on) throw new Refusal({ message: MOVED_ON });
      if (!only) await store("characters").delete(keysOf(table.id));
      await store("tables").put(table, table.id);
      const keys = only ? new Set([...only.characters, ...only.entries]) : undefined;
      targets.push({ source, id: table.id, only: keys });
    }
    for (const [place, piece] of pieces.entries()) {
      /** @type {BackupRecord[]} */
      const records = JSON.parse(piece);
      const puts = records.flatMap(([from, kind, record]) => {
        const [name, key] =
          kind === "entry" ? ["entries", record.number] : ["characters", record.id];
        return targets
          .filter(({ source, only }) => source === from && (only?.has(key) ?? true))
          .map(async ({ id }) => store(name).put(record, [id, key]));
      });
      await Promise.all(puts);
      onProgress(place / pieces.length);
    }
  }
  await inTurn(async () => {
    if (unsaved.length)
      throw new Refusal({ message: "Some changes are not saved yet. Try again once they are." });
    await liveDatabase()
      .then((database) => writeWhole(database, write))
      .catch(refuse);
  });
  announce();
  await refresh();
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function refuse(error) {
  throw error instanceof Refusal
    ? error
    : new Refusal({ message: `${explain(error)} Nothing has changed.` });
}
