import { html } from "lit-html";
import { inputOf } from "./controls.js";

/**
 * Takes any file, as messengers and editors change names and types.
 * @param {string} label
 * @param {(file: File) => void} onPick
 */
export const fileButton = (label, onPick) => html`<label class="button">
  ${label}
  <input
    class="unseen"
    type="file"
    @change=${(/** @type {Event} */ event) => {
      const picker = inputOf(event);
      const [file] = picker.files ?? [];
      picker.value = "";
      if (file) onPick(file);
    }}
  />
</label>`;
