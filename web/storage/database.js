// The connection to IndexedDB. The layout of its stores is in docs/saved-data.md.
import { openDB } from "idb";
import { PREFIX } from "../address.js";

/** @typedef {import("idb").IDBPDatabase} Database */

export const STORES = ["tables", "characters", "scenes", "entries", "unread", "words"];
const PATIENCE_MS = 4000;

const NAME = `${PREFIX}tables`;

/** @type {Promise<Database> | undefined} */
let connection;
/** Whether a tab of an older version is holding up the upgrade. Later requests queue behind it. */
let blocked = false;
/** @type {unknown} Why the database is still at an older version, and so only to be read. */
let notUpgraded;

/**
 * An upgrade rewrites no record, since Python migrates each as it is read. It adds any new store or
 * index, and raises the version, which keeps older apps from records that they would misread.
 * @returns {Promise<Database>}
 */
function connect() {
  const events = { blocking: disconnect, terminated: disconnect };
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new DOMException("An older tab is open.", "BlockedError"));
    if (blocked) return giveUp();
    let upgrading = false;
    openDB(NAME, MANIFEST.format, {
      ...events,
      upgrade(database, from, _, transaction) {
        transaction.done.catch(() => {});
        upgrading = from > 0;
        if (from < 1) {
          database.createObjectStore("tables");
          database.createObjectStore("characters");
          database.createObjectStore("entries").createIndex("who", "who", { multiEntry: true });
        }
        if (from < 2) {
          transaction.objectStore("entries").createIndex("lists", "lists", { multiEntry: true });
          database.createObjectStore("scenes");
          database.createObjectStore("unread");
          database.createObjectStore("words");
        }
      },
      blocked() {
        blocked = true;
        giveUp();
      },
    })
      .catch((error) => {
        if (!upgrading) throw error;
        notUpgraded = error;
        return openDB(NAME, undefined, events);
      })
      .then((database) => (blocked ? database.close() : resolve(database)), reject)
      .finally(() => {
        blocked = false;
      });
  });
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

/**
 * Does some work on the database, and once more on a new connection if that fails or hangs: iOS
 * drops connections in the background without a word. The work must be safe to repeat.
 * @template Result
 * @param {(database: Database) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function withDatabase(work) {
  const attempt = () => inTime(reach().then(work));
  return attempt().catch(() => {
    disconnect();
    return attempt();
  });
}

/** A connection known to be alive, for work that takes as long as it takes. */
export function liveDatabase() {
  return withDatabase(async (database) => {
    await database.count("tables");
    return database;
  });
}

async function reach() {
  connection ??= connect();
  return connection;
}

/**
 * @template Result
 * @param {Promise<Result>} work
 * @returns {Promise<Result>}
 */
function inTime(work) {
  return new Promise((resolve, reject) => {
    const late = () => reject(new DOMException("Storage did not answer.", "TimeoutError"));
    const timer = setTimeout(late, PATIENCE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Runs `work` in one transaction that is on disk when this resolves, or leaves no trace.
 * @template Result
 * @param {Database} database
 * @param {(store: (name: string) => import("idb").IDBPObjectStore<unknown, string[], string,
 *   "readwrite">) => Promise<Result>} work
 */
export async function writeWhole(database, work) {
  if (database.version < MANIFEST.format) {
    disconnect(); // The next connection tries the upgrade again.
    throw notUpgraded;
  }
  const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
  const done = transaction.done;
  done.catch(() => {});
  try {
    const result = await work((name) => transaction.objectStore(name));
    await done;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // The failure has ended it already.
    }
    throw transaction.error ?? error;
  }
}

/**
 * The keys of one table's records in any store. An array sorts after any id or number.
 * @param {string} table
 * @param {number} [first]
 */
export function keysOf(table, first) {
  return IDBKeyRange.bound(first === undefined ? [table] : [table, first], [table, []]);
}
