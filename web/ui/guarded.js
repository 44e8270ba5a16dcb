import { html } from "lit-html";

/**
 * Draws something from stored records, or says so if one of them is damaged.
 * @template Drawn
 * @param {() => Drawn} draw
 * @param {string} sentence
 */
export function guarded(draw, sentence) {
  try {
    return draw();
  } catch (error) {
    console.warn(error);
    return html`<p class="error">${sentence}</p>`;
  }
}

/**
 * Catches a record so damaged that it would draw as nothing at all.
 * @param {unknown} value
 */
export function requireText(value) {
  if (typeof value !== "string") throw new TypeError("A record is damaged.");
}
