// Making a roll, and remembering which result each screen is showing.
import { held, keep, kept } from "../store/preferences.js";
import { session } from "../store/session.js";
import { place } from "../ui/navigation.js";
import { redraw } from "../ui/redraw.js";
import { complain } from "../ui/toast.js";

/** A second tap within this time is the first one bouncing. */
const BOUNCE_MS = 300;
/** A result outlasts a reload, but is not there to greet the next evening. */
const SHOWN_FOR_MS = 12 * 3_600_000;
const SCREENS = ["check", "gm", "dice", "log"];

/**
 * @typedef {object} Showing
 * @property {number} number
 * @property {string} stamp Tells the entry from one of that number in a log since replaced.
 * @property {number} since
 * @property {boolean} folded
 * @property {boolean} [peeking]
 * @property {Told} [told] What it showed last, to show while Python is asked again.
 */

let rolling = false;
let lastTap = -Infinity;

export const isRolling = () => rolling;

/** @param {string} screen */
const slot = (screen) =>
  held(session.id, `result ${screen}`, () => {
    /** @type {Showing | undefined} */
    const left = kept(session.id, `result ${screen}`);
    return { shown: left && Date.now() - left.since < SHOWN_FOR_MS ? left : undefined };
  });

/** The result on the present screen. */
export const showing = () => slot(place.screen).shown;

/**
 * @param {string} screen
 * @param {Showing} shown
 */
function put(screen, shown) {
  slot(screen).shown = shown;
  keep(session.id, `result ${screen}`, { ...shown, peeking: false, told: undefined });
  redraw();
}

/** @param {Partial<Showing>} changes */
export function changeShowing(changes) {
  const shown = showing();
  if (shown) put(place.screen, { ...shown, ...changes });
  redraw();
}

export const foldResult = () => changeShowing({ folded: true, peeking: false });

export function coverSecretsLeftBehind() {
  for (const screen of SCREENS) {
    const { shown } = slot(screen);
    if (shown && screen !== place.screen) shown.peeking = false;
  }
}

/** After undoing or redoing an amendment or a re-roll, shows the version that now stands. */
export function followSteps() {
  const standing = [...session.written.values()].find((entry) => !entry.undone && !entry.replaced);
  for (const screen of SCREENS) {
    const { shown } = slot(screen);
    if (!shown || !standing || !session.written.has(shown.number)) continue;
    const { number, stamp } = standing;
    put(screen, { ...shown, number, stamp, peeking: false, told: undefined });
  }
}

/** @param {Told} told */
export function showResult(told, screen = place.screen) {
  const { number, stamp } = told;
  put(screen, { number, stamp, since: Date.now(), folded: false, told });
}

/**
 * One tap is one roll: taps are ignored until it has been made, however long Python takes to start.
 * @param {() => Promise<Rolled>} make
 * @param {object} [options]
 * @param {(error: unknown) => void} [options.onRefusal]
 * @param {unknown} [options.faces] Dice from the pad, whose last key is never a bounce.
 */
export async function roll(make, { onRefusal = complain, faces } = {}) {
  // The event's own time, as a busy phone may handle a bounce long after it happened.
  const tap = window.event?.timeStamp ?? performance.now();
  if (rolling || (tap - lastTap < BOUNCE_MS && !faces)) return;
  const { screen } = place;
  lastTap = tap;
  rolling = true;
  redraw();
  try {
    showResult((await make()).told, screen);
  } catch (error) {
    lastTap = -Infinity;
    onRefusal(error);
  } finally {
    rolling = false;
    redraw();
  }
}
