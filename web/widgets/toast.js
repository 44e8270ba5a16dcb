// A passing remark, such as what an Undo took back. It has room of its own, and covers nothing.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { redraw } from "../redraw.js";

const SHORTEST_MS = 2500;
const MS_A_LETTER = 40;

/** @type {{text: string} | undefined} */
let current;

/**
 * It shows with the next drawing of the page.
 * @param {string} text
 */
export function say(text) {
  const remark = { text };
  current = remark;
  setTimeout(
    () => {
      if (current === remark) current = undefined;
      redraw();
    },
    SHORTEST_MS + MS_A_LETTER * Math.min(text.length, 200),
  );
}

/** The player has moved on. */
export function hush() {
  current = undefined;
}

/** @param {boolean} here A modal dialog hides all else, so only the top layer shows it. */
export const toast = (here) => html`<div class="toast" aria-live="polite">
  ${here && current ? keyed(current, html`<p>${current.text}</p>`) : nothing}
</div>`;
