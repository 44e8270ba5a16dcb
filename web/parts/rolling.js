// Making a roll, and remembering which result each screen is showing.
import { command, session } from "../store/session.js";
import { place } from "../ui/navigation.js";
import { redraw } from "../ui/redraw.js";
import { complain } from "../ui/toast.js";

/** A second tap within this time is the first one bouncing. */
const BOUNCE_MS = 300;

/** @typedef {{number: number, folded: boolean, peeking: boolean}} Showing */

/** @type {Map<string, Showing>} */
const results = new Map();
let rolling = false;
let lastTap = -Infinity;

export const isRolling = () => rolling;

/** The result on the present screen. */
export const showing = () => results.get(`${session.id} ${place.screen}`);

/** @param {Partial<Showing>} changes */
export function changeShowing(changes) {
  Object.assign(showing() ?? {}, changes);
  redraw();
}

export const foldResult = () => changeShowing({ folded: true, peeking: false });

export function coverSecretsLeftBehind() {
  for (const each of results.values()) each.peeking &&= each === showing();
}

/** After undoing or redoing an amendment or a re-roll, shows the version that now stands. */
export function followSteps() {
  const standing = [...session.written.values()].find((entry) => !entry.undone && !entry.replaced);
  for (const [key, each] of results) {
    const touched = key.startsWith(`${session.id} `) && session.written.has(each.number);
    if (touched && standing) Object.assign(each, { number: standing.number, peeking: false });
  }
}

/** @param {number} number */
export function showResult(number, screen = place.screen) {
  results.set(`${session.id} ${screen}`, { number, folded: false, peeking: false });
  redraw();
}

/**
 * One tap is one roll: taps are ignored until it has been made, however long Python takes to start.
 * @param {"roll" | "roll_for_party" | "reroll" | "reveal"} name
 * @param {Values} args
 * @param {(error: unknown) => void} [onRefusal]
 */
export async function roll(name, args, onRefusal = complain) {
  // The event's own time, as a busy phone may handle a bounce long after it happened.
  const tap = window.event?.timeStamp ?? performance.now();
  if (rolling || (tap - lastTap < BOUNCE_MS && !args.faces)) return undefined;
  const { screen } = place;
  lastTap = tap;
  rolling = true;
  redraw();
  try {
    const rolled = await command(name, args);
    showResult(rolled.number, screen);
    return rolled;
  } catch (error) {
    lastTap = -Infinity;
    onRefusal(error);
    return undefined;
  } finally {
    rolling = false;
    redraw();
  }
}
