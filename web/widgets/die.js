import { html, nothing } from "lit-html";

/** @type {Record<number, string>} Each die's outline, seen from above. */
const OUTLINES = {
  4: "M24 3 47 42H1Z",
  6: "M6 6h36v36H6Z",
  8: "M24 1 46 24 24 47 2 24Z",
  10: "M24 1 46 20v9L24 47 2 29v-9Z",
  12: "M24 2 47 19 38 46H10L1 19Z",
  20: "M24 1 44 12.5v23L24 47 4 35.5v-23Z",
  100: "M24 1 46 20v9L24 47 2 29v-9Z",
};
const ROUND = "M24 2a22 22 0 1 0 .01 0Z";

/** @param {Py.DieFace} face */
const die = ({ sides, shown, dropped, tone }) => html`<span
  class="die d${sides} ${tone} ${dropped ? "dropped" : ""}"
>
  <svg viewBox="0 0 48 48" aria-hidden="true"><path d=${OUTLINES[sides] ?? ROUND} /></svg>
  <b>${shown}</b><span class="unseen">${dropped ? ` (${dropped}), ` : ", "}</span>
</span>`;

/** @param {Py.DieFace[]} faces */
export const dice = (faces, more = "") =>
  faces.length
    ? html`<span class="dice ${faces.length > 1 ? "several" : ""}">${faces.map(die)}${more ? html`<small>${more}</small>` : nothing}</span>`
    : nothing;
