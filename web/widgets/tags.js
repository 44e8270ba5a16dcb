import { html } from "lit-html";

/** @param {string[]} tags */
export const tagsOf = (tags) =>
  tags.map((tag) => html`<span class="tag" dir="auto">${tag}</span> `);
