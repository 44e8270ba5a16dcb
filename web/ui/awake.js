import { prefer, preference } from "../store/preferences.js";
import { redraw } from "./redraw.js";

/** @type {WakeLockSentinel | undefined} */
let lock;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  prefer("awake", wanted ? "yes" : "");
  redraw();
  renewWakeLock();
}

/** The browser lets go of the lock whenever the page is hidden, and refuses it on a low battery. */
export async function renewWakeLock() {
  await lock?.release();
  const wanted = preference("awake") && !document.hidden;
  lock = wanted ? await navigator.wakeLock?.request().catch(() => undefined) : undefined;
}
