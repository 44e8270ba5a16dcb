// Controls that bind to a field.
import { html, nothing } from "lit-html";
import { ifDefined } from "lit-html/directives/if-defined.js";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";

/** @typedef {import("./form.js").Field} Field */

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {Field} field */
export function errorAt(field) {
  const message = field.claimError();
  return message
    ? html`<p class="error" role="alert" id="error-${field.path}">${message}</p>`
    : nothing;
}

/**
 * An error that no field has shown. Call it after drawing the fields.
 * @param {import("./form.js").Form} form
 */
export function strayError(form) {
  const stray = form.error && !form.errorShown;
  form.errorShown = false;
  return stray ? html`<p class="error" role="alert">${form.error?.message}</p>` : nothing;
}

/**
 * @param {Field} field
 * @param {string} label
 * @param {{mode?: string, placeholder?: string}} [options]
 */
export function input(field, label, { mode = "text", placeholder } = {}) {
  const invalid = field.form.error?.field === field.path;
  return html`<input
    class=${mode}
    type="text"
    inputmode=${mode}
    autocomplete="off"
    spellcheck="false"
    dir="auto"
    ?autofocus=${mode === "none"}
    aria-label=${label}
    aria-invalid=${invalid}
    aria-describedby=${ifDefined(invalid ? `error-${field.path}` : undefined)}
    placeholder=${ifDefined(placeholder)}
    .value=${live(field.value ?? "")}
    @focus=${(/** @type {Event} */ event) => mode !== "text" && inputOf(event).select()}
    @input=${(/** @type {Event} */ event) => field.set(inputOf(event).value)}
  />`;
}

/**
 * @param {Field} field
 * @param {string} label
 * @param {Parameters<typeof input>[2]} [options]
 */
export const textField = (field, label, options) => html`<div class="field">
  <label><span class="label">${label}</span>${input(field, label, options)}</label>${errorAt(field)}
</div>`;

/**
 * @param {Field} field
 * @param {string} label
 */
export const textArea = (field, label) => html`<div class="field">
  <label>
    <span class="label">${label}</span>
    <textarea
      rows="3"
      dir="auto"
      .value=${live(field.value)}
      @input=${(/** @type {Event} */ event) => field.set(inputOf(event).value)}
    ></textarea>
  </label>
  ${errorAt(field)}
</div>`;

/**
 * @param {Field} field
 * @param {string} label
 */
export const toggle = (field, label) => tickBox(label, field.value, (ticked) => field.set(ticked));

/**
 * @param {unknown} label
 * @param {boolean} ticked
 * @param {(ticked: boolean) => void} onChange
 */
export const tickBox = (label, ticked, onChange) => html`<label class="tick">
  <input
    type="checkbox"
    .checked=${live(ticked)}
    @change=${(/** @type {Event} */ event) => onChange(inputOf(event).checked)}
  />
  <span>${label}</span>
</label>`;

/**
 * A button that stays down while it is the choice.
 * @param {unknown} content
 * @param {boolean} pressed
 * @param {() => void} onTap
 */
export const chip = (content, pressed, onTap) =>
  html`<button type="button" class="chip" aria-pressed=${pressed} @click=${onTap}>${content}</button>`;

/**
 * @param {unknown} name
 * @param {unknown} value
 */
export const nameAndValue = (name, value) => html`<span>${name}</span> <b>${value}</b>`;

/**
 * @param {string} label
 * @param {string} layout
 * @param {unknown} chips
 * @param {unknown} [below]
 */
export const group = (label, layout, chips, below = nothing) => html`<div
  class="field"
  role="group"
  aria-label=${label}
>
  <span class="label" aria-hidden="true">${label}</span>
  <div class=${layout}>${chips}</div>
  ${below}
</div>`;

/**
 * @param {Field} field
 * @param {string} label
 * @param {[unknown, unknown][]} options Each is a value, and what its chip shows.
 * @param {string} [layout]
 */
export function choices(field, label, options, layout = "row") {
  const chips = options.map(([value, content]) =>
    chip(content, field.value === value, () => field.set(value)),
  );
  return group(label, layout, chips, errorAt(field));
}

/**
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} current
 * @param {(value: string) => void} onPick
 */
export const menu = (label, options, current, onPick) => html`<label class="field">
  <span class="label">${label}</span>
  <select aria-label=${label} @change=${(/** @type {Event} */ event) => onPick(inputOf(event).value)}>
    ${options.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${live(value === current)}>${text}</option>`,
    )}
  </select>
</label>`;

/**
 * Rare options, folded away until they are opened or in use.
 * @param {string} summary
 * @param {boolean} inUse
 * @param {unknown} content
 */
export const fold = (summary, inUse, content) => html`<details ${ref(inUse ? unfold : undefined)}>
  <summary>${summary}</summary>
  <div class="stack">${content}</div>
</details>`;

/** @param {Element | undefined} details */
const unfold = (details) => details?.setAttribute("open", "");

/**
 * @param {unknown} label
 * @param {() => unknown} onTap
 * @param {string} [kind]
 */
export const button = (label, onTap, kind = "") =>
  html`<button type="button" class=${kind} @click=${() => onTap()}>${label}</button>`;

/** @param {unknown} text */
export const hint = (text) => (text ? html`<p class="hint">${text}</p>` : nothing);
