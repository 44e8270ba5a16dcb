// The small words that go beside a field or a name.
import { html, nothing } from "lit-html";

/** @param {Py.Field} field */
export const errorAt = ({ error, path }) =>
  error ? html`<p class="error" role="alert" id="error-${path}">${error}</p>` : nothing;

/** @param {string} text */
export const hintOf = (text) => (text ? html`<p class="hint">${text}</p>` : nothing);

/** @param {string[]} tags */
export const tagsOf = (tags, kind = "condition") =>
  tags.map((tag) => html`<span class="tag ${kind}" dir="auto">${tag}</span> `);
