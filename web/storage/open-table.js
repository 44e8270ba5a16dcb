// The open table. Work on it runs one piece at a time, and each step is saved before it is shown.
import { PREFIX } from "../address.js";
import { callAt } from "../bridge.js";
import { keep, kept } from "./kept.js";
import { saveUnsaved } from "./retry.js";
import {
  applied,
  blank,
  readStored,
  save,
  unsaved,
  unsavedAt,
  unsavedEntries,
  withUnsaved,
} from "./tables.js";

const RETRY_MS = 3000;
const MOST_ENTRIES_HELD = 200;
const QUICK = MANIFEST.quick_table.id;

export const open = {
  /** Its key in storage, which can be trusted even if its record is damaged. */
  id: kept("table") || QUICK,
  loaded: blank(),
  /** Goes up whenever anything about it may have changed. */
  revision: 0,
  /** @type {Map<number, Json>} Those that are unsaved, and some that were lately read or written. */
  entries: new Map(),
  /** What the screens usually need has been read into memory. */
  isReadAhead: false,
  /** The name of the error, while storage is failing. */
  fault: "",
  /** @type {Py.Dropped[]} */
  dropped: [],
  onChange: () => {},
};

/** Of the open table, for code that runs only while that is shared. */
export const sharingNow = () => /** @type {Py.Sharing} */ (open.loaded.table?.sharing);

const otherTabs = new BroadcastChannel(`${PREFIX}tables`);
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;

/**
 * @template Result
 * @param {() => Promise<Result>} work
 */
export function inTurn(work) {
  const turn = queue.then(work);
  queue = turn.catch(() => {});
  return turn;
}

/**
 * The open table as a commit would leave it.
 * @param {Py.Commit} commit
 */
export function after(commit) {
  const keeps = commit.table.id === open.id && open.entries.size < MOST_ENTRIES_HELD;
  const entries = new Map(keeps ? open.entries : []);
  for (const entry of commit.entries) entries.set(entry.number, entry);
  return { loaded: applied(open.loaded, commit), entries };
}

/**
 * Saves a commit, or holds it until storage is back. False if it clashed with another tab's.
 * @param {Py.Commit} commit
 */
export async function saveOrHold(commit, { loaded, entries } = after(commit)) {
  let saved = false;
  try {
    if (!unsaved.length) {
      saved = await save(commit);
      if (!saved) return read(open.id).then(() => false);
      announce();
    }
  } catch (error) {
    fail(error);
  }
  if (!saved) unsaved.push(commit);
  turnTo(commit.table.id, loaded, entries);
  return true;
}

/**
 * Makes a call that no tap asked for, in turn, and saves its commit.
 * @param {string} id The table that it is meant for.
 * @param {string} name
 * @param {() => object | undefined} args If they are not given, no call is made.
 */
export const runAt = (id, name, args) =>
  inTurn(async () => {
    for (;;) {
      if (open.id !== id) throw new DOMException("Another table has opened.", "Cancelled");
      const asked = args();
      if (!asked) return undefined;
      const { value, commit } = await callAt(name, asked, open.loaded, { entries: open.entries });
      if (!commit || (await saveOrHold(commit))) return value;
    }
  });

/** Tells other tabs to read storage again. */
export const announce = () => otherTabs.postMessage("changed");

/** @param {unknown} error */
function fail(error) {
  open.fault = /** @type {Error} */ (error)?.name ?? "Error";
  clearTimeout(retryTimer);
  retryTimer = setTimeout(refresh, RETRY_MS);
  open.onChange();
}

/**
 * @param {string} id
 * @param {Loaded} loaded
 * @param {Map<number, Json>} known Entries as they now stand.
 */
function turnTo(id, loaded, known = new Map()) {
  open.id = loaded.table === MANIFEST.quick_table ? QUICK : id;
  open.loaded = loaded;
  open.isReadAhead &&= !!loaded.newest;
  open.entries = new Map([...known, ...unsavedEntries(open.id)]);
  open.revision += 1;
  if (open.id !== kept("table")) keep("table", open.id);
  open.onChange();
}

/**
 * Saves whatever is unsaved, and opens a table as storage has it. Call it in turn.
 * @param {string} id
 */
export async function read(id) {
  try {
    if (unsaved.length) {
      await saveUnsaved((step) => open.dropped.push(step));
      announce();
    }
    const stored = await readStored(id);
    open.fault = "";
    if (stored) turnTo(id, stored);
    else turnTo(QUICK, (id !== QUICK && (await readStored(QUICK))) || blank());
  } catch (error) {
    fail(error);
    // Storage may still be read though it cannot be written, and a table may be wholly unsaved.
    const stored = await readStored(id).catch(() => undefined);
    if (stored || unsavedAt(id)[0]?.built_on === "") turnTo(id, withUnsaved(id, stored));
    else if (!open.revision) open.id = QUICK; // The last table is still the one to try again.
  }
}

/** Takes in what other tabs have done. */
export const refresh = () => inTurn(() => read(kept("table") || open.id));

otherTabs.onmessage = refresh;
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("beforeunload", (event) => unsaved.length && event.preventDefault());
