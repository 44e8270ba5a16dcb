// The open table. Commands run one at a time, and each is saved before its answer is shown.
import { PREFIX } from "../address.js";
import { callAt, Refusal } from "../bridge.js";
import { redraw } from "../ui/redraw.js";
import { explain } from "./database.js";
import { prefer, preference } from "./preferences.js";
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
} from "./shelf.js";

const RETRY_MS = 3000;

export const session = {
  /** The open table's key in storage, which can be trusted even if its record is damaged. */
  id: TERMS.quickTable.id,
  seated: blank(),
  /** Goes up whenever anything about the open table may have changed. */
  revision: 0,
  /** @type {Map<number, Entry>} What the last command wrote. */
  written: new Map(),
  /** Why storage is failing, while it is. */
  trouble: "",
  /** @type {string[]} Unsaved steps that no longer fitted once storage was back. */
  dropped: [],
};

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
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Values | (() => Values)} args A function is asked only when the command's turn comes.
 * @returns {Promise<Calls[Name]>}
 */
export function command(name, args = {}) {
  const given = typeof args === "function" ? args : structuredClone(args);
  return inTurn(async () => {
    const asked = typeof given === "function" ? given() : given;
    const { id } = session;
    for (;;) {
      const { value, commit } = await callHere(name, asked);
      if (!commit) return value;
      if (await keep({ name, args: asked, commit })) {
        show(commit.table.id, applied(session.seated, commit), commit.entries);
        return value;
      }
      // Another tab got there first. Nothing has been shown, so work it out again on top of that.
      show(id, withUnsaved(id, await readStored(id)));
      if (session.id !== id) throw new Refusal({ message: "That table was deleted elsewhere." });
    }
  });
}

/**
 * What a command would do, without doing it.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {object} args
 */
export async function rehearse(name, args) {
  return (await callHere(name, args)).value;
}

/**
 * Asks Python about some entries that have been read already.
 * @template {"entry_views" | "export" | "tally"} Name
 * @param {Seated} seated
 * @param {[number, Entry][]} entries
 * @param {Name} name
 * @param {object} [args]
 */
export async function aboutEntries(seated, entries, name, args) {
  const numbers = entries.map(([number]) => number);
  const held = new Map([...unsavedEntries(seated.table.id), ...entries]);
  return (await callAt(name, { ...args, numbers }, seated, held, {}, numbers)).value;
}

/**
 * The next call is usually about the entry just written, which need not be read back.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {object} args
 */
function callHere(name, args) {
  const held = new Map([...unsavedEntries(session.id), ...session.written]);
  return callAt(name, args, session.seated, held);
}

/**
 * Saves a command, or holds it until storage is back. False if it clashed with another tab's.
 * @param {import("./shelf.js").Unsaved} step
 */
async function keep(step) {
  try {
    if (!unsaved.length) {
      const saved = await save(step.commit);
      if (saved) announce();
      return saved;
    }
  } catch (error) {
    fail(error);
  }
  unsaved.push(step);
  return true;
}

/** Tells other tabs to read storage again. */
export function announce() {
  otherTabs.postMessage("changed");
}

/** @param {unknown} error */
function fail(error) {
  session.trouble = explain(error);
  clearTimeout(retryTimer);
  retryTimer = setTimeout(refresh, RETRY_MS);
  redraw();
}

/**
 * @param {string} id
 * @param {Seated} seated
 * @param {Entry[]} written
 */
function show(id, seated, written = []) {
  session.id = seated.table === TERMS.quickTable ? TERMS.quickTable.id : id;
  session.seated = seated;
  session.written = new Map(written.map((entry) => [entry.number, entry]));
  session.revision += 1;
  if (session.id !== preference("table")) prefer("table", session.id);
  redraw();
}

/** @param {string} id */
async function read(id) {
  try {
    if (unsaved.length) {
      await saveUnsaved((sentence) => session.dropped.push(sentence));
      announce();
    }
    const quick = TERMS.quickTable.id;
    const stored = await readStored(id);
    session.trouble = "";
    if (stored) show(id, stored);
    else show(quick, (id !== quick && (await readStored(quick))) || blank());
  } catch (error) {
    fail(error);
    // Storage may still be read though it cannot be written, and a table may be wholly unsaved.
    const stored = await readStored(id).catch(() => undefined);
    if (stored || unsavedAt(id)[0]?.built_on === "") show(id, withUnsaved(id, stored));
  }
}

/** @param {string} id */
export const openTable = (id) => inTurn(() => read(id));

/** Saves whatever is unsaved, and takes in what other tabs have done. */
export const refresh = () => inTurn(() => read(preference("table") || session.id));

otherTabs.onmessage = refresh;
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("beforeunload", (event) => unsaved.length && event.preventDefault());
