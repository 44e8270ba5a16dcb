// Messages from a newer version of the app, kept until this one has been updated.

import { keysOf, withDatabase } from "./database.js";

/** @typedef {{channel: string, signer: string, version: string, text: string}} Unread */

const MOST = 2000;

/**
 * Above 0 for a version that is newer than this app's, and below it for an older one.
 * @param {string} version
 * @param {string} game
 */
export const compareVersion = (version, game) =>
  version.localeCompare(MANIFEST.versions[game] ?? "", "en", { numeric: true });

/**
 * @param {string} table
 * @param {string} name
 * @param {Unread} message
 */
export const keepUnread = (table, name, message) =>
  withDatabase(async (database) => {
    if ((await database.count("unread", keysOf(table))) >= MOST) return;
    await database.put("unread", message, [table, name]);
  });

/**
 * Those that are no longer from a newer version. Each goes once `take` has had it.
 * @param {string} table
 * @param {string} game
 * @param {(messages: Unread[]) => Promise<unknown>} take
 */
export async function takeUnread(table, game, take) {
  const due = await withDatabase(async (database) => {
    /** @type {[IDBValidKey, Unread][]} */
    const found = [];
    for await (const { key, value } of database
      .transaction("unread")
      .store.iterate(keysOf(table))) {
      if (compareVersion(value.version, game) <= 0) found.push([key, value]);
    }
    return found;
  });
  if (!due.length) return;
  await take(due.map(([, message]) => message));
  await withDatabase((database) => Promise.all(due.map(([key]) => database.delete("unread", key))));
}
