// A number that can be set without the keyboard, and made negative without a minus key.
import { html, nothing } from "lit-html";
import { call } from "../bridge.js";
import { errorAt, hint, input } from "./controls.js";

/** @typedef {import("./form.js").Field} Field */

/** What the buttons can count from unaided: `-12`, nothing at all, or the 7 of `7+3`. */
const COUNTABLE = /^(-?\d{1,6}|)(\+\d+)?$/;

/**
 * @param {Field} field
 * @param {(value: number) => number} change
 */
async function count(field, change) {
  const typed = String(field.value ?? "");
  const text = COUNTABLE.test(typed)
    ? typed
    : await call("tidy_number", { text: typed }).catch(() => typed);
  const [, digits, bonus = ""] = COUNTABLE.exec(text) ?? [];
  if (digits !== undefined) field.set(`${change(Number(digits))}${bonus}`);
}

/**
 * @param {Field} field
 * @param {string} label
 * @param {object} [options]
 * @param {number[]} [options.steps] The sizes of the buttons, smallest first.
 * @param {number} [options.least] Where the buttons stop. With none, there is a sign button too.
 * @param {[string, string]} [options.ends] Words for down and up, in place of − and +.
 * @param {boolean} [options.compact] Leaves out the sign button.
 * @param {string} [options.placeholder]
 */
export function stepper(field, label, options = {}) {
  const { steps = [1], least = -Infinity, ends, compact, placeholder = "0" } = options;
  /** @param {number} by */
  const step = (by) => {
    const size = Math.abs(by);
    const word = ends?.[Number(by > 0)];
    return html`<button
      type="button"
      class=${word ? "word" : ""}
      aria-label=${word ? `${label}: ${word}` : `${label} ${by > 0 ? "+" : "−"}${size}`}
      @click=${() => count(field, (value) => Math.max(value + by, least))}
    >
      ${word ?? `${by > 0 ? "+" : "−"}${steps.at(-1) === 1 ? "" : size}`}
    </button>`;
  };
  const sign = html`<button
    type="button"
    aria-label="${label}: change the sign"
    @click=${() => count(field, (value) => -value)}
  >
    ±
  </button>`;
  return html`<div class="field">
    <span class="label" aria-hidden="true">${label}</span>
    <div class="stepper">
      ${steps.toReversed().map((size) => step(-size))}
      ${input(field, label, { mode: "numeric", placeholder })} ${steps.map(step)}
      ${least < 0 && !compact ? sign : nothing}
    </div>
    ${errorAt(field)} ${hint(field.hint)}
  </div>`;
}
