import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { act, change, valueIn } from "../binder.js";
import { avatar, icon } from "./icons.js";
import { errorAt, hintOf } from "./remarks.js";

/** @typedef {import("./draw.js").At} At */

/**
 * @param {Py.Choice} choice
 * @param {At} at
 */
export function Choice(choice, { dialog }) {
  const { field, label, options, layout, labelled, optional, hint, heads } = choice;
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
      <span class=${labelled ? "label" : "unseen"}>${label}</span>
      <select aria-label=${label} @change=${(/** @type {Event} */ event) => pick(options[/** @type {HTMLSelectElement} */ (event.target).selectedIndex])}>
        ${options.map((option) => html`<option .selected=${live(option.value === chosen)}>${option.label}</option>`)}
      </select>
      ${errorAt(field)}
    </label>`;
  }
  const chips = options.map((option) => {
    const { value, number, note } = option;
    const leadsOn = value === null && !!(option.call ?? option.changes);
    const isPictured = layout === "faces" || layout === "grid" || option.icon === "more";
    return html`<button
      type="button"
      class="chip ${leadsOn ? "leads" : ""}"
      title=${layout === "faces" ? option.label : nothing}
      aria-pressed=${leadsOn ? nothing : value === chosen}
      @click=${() => pick(option)}
    >${avatar(option.avatar)}${icon(option.icon)}<span><bdi class=${isPictured ? "unseen" : ""}>${option.label}</bdi> ${number ? html`<b>${number}</b>` : nothing} ${note ? html`<small class=${layout === "faces" ? "unseen" : ""}>${note}</small>` : nothing}</span></button>`;
  });
  if (layout === "alone") return chips;
  const scrolls = layout === "strip" || layout === "faces";
  return html`<div class="field" role="group" aria-label=${label}>
    ${labelled ? html`<span class="label" aria-hidden="true">${label}</span>` : nothing}
    <div class=${layout} .style=${heads ? `--columns:${heads[1].length}` : ""} ${ref(scrolls ? keepInView(chosen) : undefined)}>${heads ? withHeads(chips, heads) : chips}</div>
    ${errorAt(field)} ${hintOf(hint)}
  </div>`;
}

/**
 * A screen reader has each cell's whole name, and so needs no heads.
 * @param {unknown[]} cells
 * @param {[string[], string[]]} heads
 */
function withHeads(cells, [rows, columns]) {
  const head = (/** @type {string} */ text) => html`<small aria-hidden="true">${text}</small>`;
  const width = columns.length;
  const lines = rows.map((row, at) => [head(row), cells.slice(at * width, (at + 1) * width)]);
  return [["", ...columns].map(head), lines];
}

/** @type {WeakMap<Element, unknown>} */
const scrolledTo = new WeakMap();

/** @param {unknown} value */
const keepInView = (value) => (/** @type {Element | undefined} */ strip) => {
  if (!strip || scrolledTo.get(strip) === value) return;
  scrolledTo.set(strip, value);
  requestAnimationFrame(() => {
    const chosen = strip.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
    const { left, right } = strip.getBoundingClientRect();
    if (!chosen || (chosen.left >= left && chosen.right <= right)) return;
    strip.scrollBy(chosen.right - right + chosen.height / 2, 0);
  });
};
