// The latest result, above the Roll button, with what can be done about it.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { session } from "../store/session.js";
import { readEntry, unsavedEntries } from "../store/shelf.js";
import { awaited } from "../ui/ask.js";
import { iconButton } from "../ui/icons.js";
import { nextSteps } from "./next-steps.js";
import { outcome, standing } from "./outcome.js";
import { changeShowing, showing } from "./rolling.js";

/** @type {WeakMap<object, Entry>} What each result showed last, to show while storage is read. */
const lastSeen = new WeakMap();

/** @param {import("./rolling.js").Showing} shown */
function entryOf(shown) {
  const { id } = session;
  const stored = () => awaited("result", shown.number, () => readEntry(id, shown.number));
  const { value, fresh } = session.written.has(shown.number)
    ? { value: session.written.get(shown.number), fresh: true }
    : stored();
  if (fresh && value) lastSeen.set(shown, value);
  return lastSeen.get(shown);
}

/** @param {Element | undefined} fresh */
function scrollToTop(fresh) {
  if (fresh) document.querySelector(".result")?.scrollTo(0, 0);
}

export function result() {
  const shown = showing();
  const entry = shown && entryOf(shown);
  const state = !entry ? "empty" : shown.folded ? "folded" : "open";
  // The live region stays in the page. Its content is new for each roll, so it is read out and
  // animated even if the words are the same.
  return html`<div class="result ${state}" tabindex=${state === "open" ? 0 : -1}>
    <div role="status" aria-label="Result">
      ${entry ? keyed(entry.number, told(entry, shown.peeking)) : nothing}
    </div>
    ${entry ? controls(entry, shown) : nothing}
  </div>`;
}

/**
 * @param {Entry} entry
 * @param {boolean} peeking
 */
function told(entry, peeking) {
  const marks = [standing(entry), unsavedEntries(session.id).has(entry.number) && "not saved"];
  return html`<div class=${standing(entry) ? "told struck" : "told"} ${ref(scrollToTop)}>
    <p class="caption">${[`No. ${entry.number}`, ...marks, entry.title].filter(Boolean).join(" · ")}</p>
    ${outcome(entry, peeking)}
  </div>`;
}

/**
 * @param {Entry} entry
 * @param {import("./rolling.js").Showing} shown
 */
function controls(entry, { folded, peeking }) {
  const label = folded ? "Show the result in full" : "Fold the result away";
  const peek = () => changeShowing({ peeking: !peeking, folded: false });
  return html`${iconButton(folded ? "up" : "down", label, () => changeShowing({ folded: !folded, peeking: false }))}
  ${folded ? nothing : nextSteps(entry, { peeking, peek })}`;
}
