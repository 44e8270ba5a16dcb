import { kept } from "../storage/kept.js";

/** @type {WakeLockSentinel | undefined} */
let lock;

/** The browser lets go of the lock whenever the page is hidden, and refuses it on a low battery. */
export async function renewWakeLock() {
  await lock?.release();
  const wanted = kept("awake") && !document.hidden;
  lock = wanted ? await navigator.wakeLock?.request().catch(() => undefined) : undefined;
}
