// The widgets that are bound to a field of a form.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { act, change, valueIn } from "../binder.js";
import { call } from "../bridge.js";
import { tagsOf } from "./tags.js";

/** @typedef {import("./draw.js").At} At */

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {Py.Field} field */
const errorAt = ({ error, path }) =>
  error ? html`<p class="error" role="alert" id="error-${path}">${error}</p>` : nothing;

/** @param {string} text */
const hintOf = (text) => (text ? html`<p class="hint">${text}</p>` : nothing);

/**
 * @param {Py.Field} field
 * @param {Py.TextField["also"]} [also]
 */
const onTyping = (field, also) => (/** @type {Event} */ event) => {
  const { value } = inputOf(event);
  change(field, value, { ...also, [field.path]: value });
};

/** @param {Pick<Py.TextField, "field" | "label" | "keyboard" | "placeholder"> & Partial<Py.TextField>} box */
const input = ({ field, label, keyboard, placeholder, size, also }) => html`<input
  class="${keyboard} ${size === "large" ? size : ""}"
  type="text"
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
/>`;

/** @param {Py.TextField} box */
export function TextField(box) {
  const { field, label, size } = box;
  if (size === "bare" || size === "large") return html`${input(box)}${errorAt(field)}`;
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
export function Toggle({ field, label, note, style, item, tags }) {
  const value = valueIn(field);
  const on = item ? value.includes(item) : !!value;
  function flip() {
    if (!item) return change(field, !on);
    const others = value.filter((/** @type {string} */ each) => each !== item);
    change(field, on ? others : [...others, item]);
  }
  if (style === "chip") {
    return html`<button type="button" class="chip" aria-pressed=${on} @click=${flip}><bdi>${label}</bdi> ${note ? html`<small>${note}</small>` : nothing}</button>`;
  }
  return html`<label class="tick ${style === "name" ? "strong" : ""}">
      <input type="checkbox" .checked=${live(on)} @change=${flip} />
      <span><bdi>${label}</bdi> ${tagsOf(tags)}${note ? html`<small>${note}</small>` : nothing}</span>
    </label>${errorAt(field)}`;
}

/**
 * @param {Py.Choice} choice
 * @param {At} at
 */
export function Choice({ field, label, options, layout, labelled, optional, hint }, { dialog }) {
  const chosen = valueIn(field);
  /** @param {Py.Option | undefined} option */
  function pick(option) {
    if (!option || option.call) return act(option?.call, dialog);
    if (optional && option.value === chosen) return change(field, "");
    // An option with no value of its own leads elsewhere, and is never shown as chosen.
    change(field, option.changes ? (option.value ?? chosen) : option.value, option.changes);
  }
  if (layout === "menu") {
    return html`<label class="field">
      <span class="label">${label}</span>
      <select aria-label=${label} @change=${(/** @type {Event} */ event) => pick(options[Number(inputOf(event).value)])}>
        ${options.map((option, place) => html`<option value=${place} .selected=${live(option.value === chosen)}>${option.label}</option>`)}
      </select>
      ${errorAt(field)}
    </label>`;
  }
  const chips = options.map((option) => {
    const { value, number, note } = option;
    const leadsOn = value === null && !!(option.call ?? option.changes);
    return html`<button
      type="button"
      class="chip"
      aria-pressed=${leadsOn ? nothing : value === chosen}
      @click=${() => pick(option)}
    ><bdi>${option.label}</bdi> ${number ? html`<b>${number}</b>` : nothing} ${note ? html`<small>${note}</small>` : nothing}</button>`;
  });
  if (layout === "alone") return chips;
  return html`<div class="field" role="group" aria-label=${label}>
    ${labelled ? html`<span class="label" aria-hidden="true">${label}</span>` : nothing}
    <div class=${layout} ${ref(layout === "strip" ? keepInView(chosen) : undefined)}>${chips}</div>
    ${errorAt(field)} ${hintOf(hint)}
  </div>`;
}

/** @type {WeakMap<Element, unknown>} */
const scrolledTo = new WeakMap();

/** @param {unknown} value */
const keepInView = (value) => (/** @type {Element | undefined} */ strip) => {
  if (!strip || scrolledTo.get(strip) === value) return;
  scrolledTo.set(strip, value);
  requestAnimationFrame(() => {
    const chosen = strip.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
    const beyond = (chosen?.right ?? 0) - strip.getBoundingClientRect().right;
    if (chosen && (beyond > 0 || chosen.left < 0)) strip.scrollBy(beyond + chosen.height, 0);
  });
};
