// What stays under the thumb: the odds, or the latest result in their place, and the main action.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { act } from "../binder.js";
import { dice } from "./die.js";
import { icon } from "./icons.js";

/** @typedef {import("./draw.js").At} At */

/** A longer outcome takes two smaller lines. */
const SHORT = 18;
/** @type {Partial<Record<Py.Figure["tone"], number[]>>} */
const BUZZES = { lucky: [30, 50, 30, 50, 90], unlucky: [180] };
let felt = "";

/** @param {Py.Result} result */
function buzz({ key, outcome }) {
  const pattern = key !== felt && BUZZES[outcome.tone];
  felt = key;
  if (!pattern || !navigator.userActivation?.isActive) return;
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) navigator.vibrate?.(pattern);
}

/** @param {Py.Result} result */
function told(result) {
  const { caption, outcome, lines, struck } = result;
  buzz(result);
  return html`<div class="told ${struck ? "struck" : ""}">
    <span class="caption unseen">${caption}</span>
    ${dice(outcome.faces, outcome.more)}
    <div>
      <p class="verdict ${outcome.tone} ${outcome.text.length > SHORT ? "long" : ""}">${outcome.text}${outcome.tone.endsWith("lucky") ? icon(outcome.icon) : nothing}</p>
      ${lines.map((line) => html`<p dir="auto">${line}</p> `)}
    </div>
  </div>`;
}

/**
 * The live region stays in the page. Its content is new for each roll, so it is read out and
 * animated even if the words are the same.
 * @param {Py.Dock} dock
 * @param {At} at
 * @param {boolean} leaving
 */
export function dock({ result, odds, actions }, { draw }, leaving) {
  const details =
    result &&
    html`<button type="button" class="details" aria-label=${result.details.label} @click=${() => act(result.details.does, 0)}>${icon("more")}</button>`;
  return html`<div class="dock ${result && !result.struck ? result.outcome.tone : ""}" ?inert=${leaving}>
    <div class="readout ${result ? "rolled" : ""}">
      <div class="before">${draw([odds])}</div>
      <div class="result">
        <div class="outcome">
          <div role="status" aria-label=${MANIFEST.words.result}>${keyed(result?.key, result ? told(result) : nothing)}</div>
          ${details || nothing}
        </div>
        ${draw(result?.step ? [result.step] : [])}
      </div>
    </div>
    <div class="actions">${draw(actions)}</div>
  </div>`;
}
