// The latest result, above the Roll button, with what can be done about it.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { session } from "../store/session.js";
import { unsavedEntries } from "../store/shelf.js";
import { iconButton } from "../ui/icons.js";
import { nextSteps, stepsAfter } from "./next-steps.js";
import { outcome, standing } from "./outcome.js";
import { changeShowing, showing } from "./rolling.js";

/** @param {Element | undefined} fresh */
function scrollToTop(fresh) {
  if (fresh) document.querySelector(".result")?.scrollTo(0, 0);
}

export function result() {
  const shown = showing();
  const steps = shown && stepsAfter(shown, !!shown.peeking, "result");
  if (steps && !shown.peeking) shown.told = steps.told;
  const entry = steps?.told ?? shown?.told;
  const state = !entry ? "empty" : shown?.folded ? "folded" : "open";
  // The live region stays in the page. Its content is new for each roll, so it is read out and
  // animated even if the words are the same.
  return html`<div class="result ${state}" tabindex=${state === "open" ? 0 : -1}>
    <div role="status" aria-label="Result">${entry ? keyed(entry.number, told(entry)) : nothing}</div>
    ${entry && shown ? controls(shown, steps) : nothing}
  </div>`;
}

/** @param {Told} entry */
function told(entry) {
  const marks = [entry.status, unsavedEntries(session.id).has(entry.number) && "not saved"];
  return html`<div class="told ${standing(entry)}" ${ref(scrollToTop)}>
    <p class="caption">${[`No. ${entry.number}`, ...marks, entry.title].filter(Boolean).join(" · ")}</p>
    ${outcome(entry)}
  </div>`;
}

/**
 * @param {import("./rolling.js").Showing} shown
 * @param {NextSteps | undefined} steps
 */
function controls({ folded, peeking = false }, steps) {
  const label = folded ? "Show the result in full" : "Fold the result away";
  const peek = () => changeShowing({ peeking: !peeking, folded: false });
  return html`${iconButton(folded ? "up" : "down", label, () => changeShowing({ folded: !folded, peeking: false }))}
  ${folded ? nothing : nextSteps(steps, { peeking, peek })}`;
}
