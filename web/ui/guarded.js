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
