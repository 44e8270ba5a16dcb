// How safe the saved data is, and when it was last backed up.
import { prefer, preference } from "./preferences.js";

/** Asked once there is something worth keeping, as some browsers put the question to the player. */
export const askToKeep = () => navigator.storage?.persist?.().catch(() => false);

export const isKept = async () => (await navigator.storage?.persisted?.()) ?? false;

export const lastBackup = () => preference("backed up");

export const noteBackup = () => prefer("backed up", new Date().toISOString());
