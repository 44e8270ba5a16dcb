// Keeps history in step with the page, so that Back closes a dialog or returns to the last screen.

let wanted = { screen: "check", depth: 0 };
let rewinding = false;
/** @type {{screen: string, depth: number, timer: ReturnType<typeof setTimeout>} | undefined} */
let putOff;
/** Longer than Python takes, and shorter than a thumb's way to Back. */
const LONGEST_WAIT_MS = 80;

/**
 * A step in history keeps the browser busy for longer than a tap keeps Python, so it goes second.
 * @param {string} screen
 * @param {number} depth How many dialogs are open.
 * @param {boolean} isAnswering
 */
export function followPage(screen, depth, isAnswering) {
  const isSame = putOff?.screen === screen && putOff.depth === depth;
  if (isSame && isAnswering) return;
  clearTimeout(putOff?.timer);
  if (putOff && putOff.screen !== screen) moveTo(putOff.screen, putOff.depth);
  putOff = undefined;
  const isThere = wanted.screen === screen && wanted.depth === depth;
  if (isThere || !isAnswering) return moveTo(screen, depth);
  const timer = setTimeout(followPage, LONGEST_WAIT_MS, screen, depth, false);
  putOff = { screen, depth, timer };
}

/**
 * Moves history to where the app is. Going back takes a moment, and resumes when it has arrived.
 * @param {string} screen
 * @param {number} depth
 */
function moveTo(screen, depth) {
  wanted = { screen, depth };
  if (rewinding || !history.state) return;
  const now = history.state;
  const kept = now.screen === screen ? depth : 0;
  if (now.depth > kept) {
    rewinding = true;
    history.go(kept - now.depth);
  } else if (now.screen !== screen || now.depth < kept) {
    const next = { screen, depth: now.screen === screen ? now.depth + 1 : 0 };
    history.pushState(next, "", `#${screen}`);
    moveTo(screen, depth);
  }
}

/**
 * @param {object} listeners
 * @param {(screen: string, depth: number) => void} listeners.onBack
 * @param {(fragment: string) => void} listeners.onFragment Told of each address from outside.
 */
export function startNavigation({ onBack, onFragment }) {
  function enter() {
    const fragment = location.hash.slice(1);
    history.replaceState({ screen: "check", depth: 0 }, "", "#check");
    onBack("check", 0);
    onFragment(fragment);
  }
  addEventListener("popstate", () => {
    const ours = rewinding;
    rewinding = false;
    if (!history.state) enter();
    else if (ours) moveTo(wanted.screen, wanted.depth);
    else {
      clearTimeout(putOff?.timer);
      [wanted, putOff] = [history.state, undefined];
      onBack(wanted.screen, wanted.depth);
    }
  });
  enter();
}

/** The part of the page that can be reached. */
export const onTop = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
