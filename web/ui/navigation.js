// Screens and dialogs, kept in step with history so that Back closes one or returns to the other.
import { redraw } from "./redraw.js";

/** @typedef {{title: string, body: () => Template, onClose?: () => void}} Dialog */

export const place = {
  screen: "check",
  /** @type {Dialog[]} */
  dialogs: [],
};

let rewinding = false;
/** @type {(fragment: string) => void} */
let onFragment = () => {};

/** @param {string} screen */
export function goTo(screen) {
  place.screen = screen;
  closeFrom(0);
}

/** @param {Dialog} dialog */
export function openDialog(dialog) {
  // It may be asked for again while its code or its first answer is still loading.
  if (place.dialogs.at(-1)?.title === dialog.title) place.dialogs.pop()?.onClose?.();
  place.dialogs.push(dialog);
  settle();
  return dialog;
}

/** Closes a dialog, or else the top one. */
export function closeDialog(dialog = place.dialogs.at(-1)) {
  const depth = dialog ? place.dialogs.indexOf(dialog) : -1;
  if (depth >= 0) closeFrom(depth);
}

/** @param {number} depth */
function closeFrom(depth) {
  for (const dialog of place.dialogs.splice(depth)) dialog.onClose?.();
  settle();
}

/** Moves history to where the app is. Going back takes a moment, and resumes in `arrive`. */
function settle() {
  redraw();
  if (rewinding) return;
  const { screen, depth } = history.state;
  const wanted = screen === place.screen ? place.dialogs.length : 0;
  if (depth > wanted) {
    rewinding = true;
    history.go(wanted - depth);
  } else if (screen !== place.screen || depth < wanted) {
    const next = { screen: place.screen, depth: screen === place.screen ? depth + 1 : 0 };
    history.pushState(next, "", `#${place.screen}`);
    settle();
  }
}

/** An address that the app did not make: a launch, or a link that someone shared. */
function enter() {
  const fragment = location.hash.slice(1);
  history.replaceState({ screen: "check", depth: 0 }, "", "#check");
  goTo("check");
  onFragment(fragment);
}

function arrive() {
  if (!history.state) return enter();
  if (rewinding) {
    rewinding = false;
    return settle();
  }
  place.screen = history.state.screen;
  closeFrom(history.state.depth);
}

/** @param {(fragment: string) => void} listener Told the fragment of each address from outside. */
export function startNavigation(listener) {
  onFragment = listener;
  addEventListener("popstate", arrive);
  enter();
}
