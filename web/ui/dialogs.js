import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { button } from "./controls.js";
import { guarded } from "./guarded.js";
import { iconButton } from "./icons.js";
import { closeDialog, openDialog, place } from "./navigation.js";
import { complain, toast } from "./toast.js";

/** @typedef {import("./navigation.js").Dialog} Dialog */

/** @param {Element | undefined} element */
function showModal(element) {
  if (!(element instanceof HTMLDialogElement)) return;
  // It is not in the page until this drawing ends.
  queueMicrotask(() => element.isConnected && element.showModal());
}

export function dialogs() {
  // A dialog gives the focus back only if it is closed before it is removed.
  const drawn = [...document.querySelectorAll("dialog")];
  for (const gone of drawn.slice(place.dialogs.length).reverse()) gone.close();
  return repeat(place.dialogs, (dialog) => dialog, sheet);
}

/** @param {Dialog} dialog */
const sheet = (dialog) => html`<dialog
  aria-label=${dialog.title}
  ${ref(showModal)}
  @close=${() => closeDialog(dialog)}
  @click=${(/** @type {Event} */ event) => event.target === event.currentTarget && closeDialog(dialog)}
>
  <div class="dialog-top">
    <h2 dir="auto">${dialog.title}</h2>
    ${iconButton("close", "Close", () => closeDialog(dialog))}
  </div>
  <div class="dialog-body stack" tabindex="0" role="group" aria-label="Contents">
    ${guarded(dialog.body, "This could not be shown, as a record is damaged.")}
  </div>
  ${toast(dialog === place.dialogs.at(-1))}
</dialog>`;

/**
 * A form whose Enter key and main button do the same thing.
 * @param {import("./form.js").Form} form
 * @param {() => Promise<unknown>} action
 * @param {unknown} content
 */
export const submitting = (form, action, content) => html`<form
  class="stack"
  @submit=${(/** @type {Event} */ event) => {
    event.preventDefault();
    form.submit(action);
  }}
>
  ${content}
</form>`;

/**
 * @param {string} title
 * @param {string} warning
 * @param {string} verb
 * @param {() => Promise<unknown>} action
 */
export function confirm(title, warning, verb, action) {
  const agree = () => {
    closeDialog();
    action().catch(complain);
  };
  openDialog({
    title,
    body: () => html`<p>${warning}</p>
      <div class="row">${button("Cancel", closeDialog)} ${button(verb, agree, "danger")}</div>`,
  });
}
