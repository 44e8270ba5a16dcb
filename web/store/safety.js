// How safe the saved data is, and when it was last backed up.
import { prefer, preference } from "./preferences.js";

const REMIND_AFTER_MS = 14 * 86_400_000;

/** Asked once there is something worth keeping, as some browsers put the question to the player. */
export function askToKeep() {
  if (!preference("kept since")) prefer("kept since", new Date().toISOString());
  return navigator.storage?.persist?.().catch(() => false);
}

export const isKept = async () => (await navigator.storage?.persisted?.()) ?? false;

export const lastBackup = () => preference("backed up");

export const noteBackup = () => prefer("backed up", new Date().toISOString());

/** @param {Table} table */
export function backupIsDue(table) {
  const since = Date.parse(lastBackup() || preference("kept since"));
  return Date.now() - since > REMIND_AFTER_MS && Date.parse(table.changed) > since;
}
