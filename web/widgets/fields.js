// The widgets that are bound to a field of a form.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { act, change, valueIn } from "../binder.js";
import { call } from "../bridge.js";
import { avatar, icon } from "./icons.js";
import { errorAt, hintOf, tagsOf } from "./remarks.js";

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * @param {Py.Field} field
 * @param {Py.TextField["also"]} [also]
 */
const onTyping = (field, also) => (/** @type {Event} */ event) => {
  const { value } = inputOf(event);
  change(field, value, { ...also, [field.path]: value });
};

/** @param {Py.Call} submit */
const onEnter = (submit) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.isComposing || event.repeat) return;
  act(submit, 0);
  // A phone's keyboard would hide the result.
  if (matchMedia("(pointer: coarse)").matches) inputOf(event).blur();
};

/** @param {Pick<Py.TextField, "field" | "label" | "keyboard" | "placeholder"> & Partial<Py.TextField>} box */
const input = ({ field, label, keyboard, placeholder, size, also, submit }) => html`<input
  class="${keyboard} ${size === "large" ? size : ""}"
  type="text"
  name=${field.path}
  aria-keyshortcuts=${size === "search" ? "/" : nothing}
  inputmode=${keyboard}
  autocomplete="off"
  spellcheck="false"
  dir="auto"
  ?autofocus=${keyboard === "none"}
  aria-label=${label}
  aria-invalid=${!!field.error}
  aria-describedby=${field.error ? `error-${field.path}` : nothing}
  placeholder=${placeholder || nothing}
  .value=${live(valueIn(field))}
  @focus=${(/** @type {Event} */ event) => keyboard !== "text" && inputOf(event).select()}
  @input=${onTyping(field, also)}
  enterkeyhint=${submit ? "go" : nothing}
  @keydown=${submit ? onEnter(submit) : nothing}
/>`;

/** @param {Py.TextField} box */
export function TextField(box) {
  const { field, label, size } = box;
  if (size === "bare" || size === "large") return html`${input(box)}${errorAt(field)}`;
  if (size === "search") return html`<div class="search">${icon("search")}${input(box)}</div>`;
  const control =
    size === "lines"
      ? html`<textarea rows="3" dir="auto" .value=${live(valueIn(field))} @input=${onTyping(field)}></textarea>`
      : input(box);
  return html`<div class="field">
    <label><span class="label">${label}</span>${control}</label>${errorAt(field)}
  </div>`;
}

/** What the buttons can count from unaided: `-12`, nothing at all, or the 7 of `7+3`. */
const COUNTABLE = /^(-?\d{1,6}|)(\+\d+)?$/;

/**
 * The page's one sum, so that a stepper answers at once and works while Python is loading.
 * @param {Py.Field} field
 * @param {(value: number) => number} next
 */
async function count(field, next) {
  const typed = String(valueIn(field));
  const text = COUNTABLE.test(typed)
    ? typed
    : await call("tidy_number", { text: typed }).catch(() => typed);
  const [, digits, bonus = ""] = COUNTABLE.exec(text) ?? [];
  if (digits !== undefined) change(field, `${next(Number(digits))}${bonus}`);
}

/** @param {Py.Stepper} stepper */
export function Stepper({ field, label, steps, least, compact, ends, placeholder, hint }) {
  /** @param {number} by */
  const step = (by) => {
    const [sign, size, word] = [by > 0 ? "+" : "−", Math.abs(by), ends?.[Number(by > 0)]];
    return html`<button
      type="button"
      class=${word ? "word" : ""}
      aria-label=${word ? `${label}: ${word}` : `${label} ${sign}${size}`}
      @click=${() => count(field, (value) => Math.max(value + by, least ?? -Infinity))}
    >${word ?? `${sign}${steps.at(-1) === 1 ? "" : size}`}</button>`;
  };
  const flip = html`<button
    type="button"
    aria-label="${label}: ${MANIFEST.words.change_sign}"
    @click=${() => count(field, (value) => -value)}
  >±</button>`;
  return html`<div class="field">
    <span class="label" aria-hidden="true">${label}</span>
    <div class="stepper">
      ${steps.toReversed().map((size) => step(-size))}
      ${input({ field, label, keyboard: "numeric", placeholder })} ${steps.map(step)}
      ${least === null && !compact ? flip : nothing}
    </div>
    ${errorAt(field)} ${hintOf(hint)}
  </div>`;
}

/** @param {Py.Toggle} toggle */
export function Toggle(toggle) {
  const { field, label, note, style, item, tags } = toggle;
  const value = valueIn(field);
  const on = item ? value.includes(item) : !!value;
  function flip() {
    if (!item) return change(field, !on);
    const others = value.filter((/** @type {string} */ each) => each !== item);
    change(field, on ? others : [...others, item]);
  }
  if (style === "square") {
    return html`<button type="button" class="square" aria-label=${label} title=${label} aria-pressed=${on} @click=${flip}>${icon(toggle.icon)}</button>`;
  }
  if (style === "chip") {
    return html`<button type="button" class="chip" aria-pressed=${on} @click=${flip}>${avatar(toggle.avatar)}<bdi>${label}</bdi> ${note ? html`<small>${note}</small>` : nothing}</button>`;
  }
  return html`<label class="tick ${style}">
      <input type="checkbox" .checked=${live(on)} @change=${flip} />${avatar(toggle.avatar)}
      <span class=${style === "face" ? "unseen" : ""}><bdi>${label}</bdi> ${tagsOf(tags)}${note ? html`<small>${note}</small>` : nothing}</span>
    </label>${errorAt(field)}`;
}
