import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { steady } from "../binder.js";

/** @typedef {import("./draw.js").At} At */

/** @type {Partial<Record<Py.Group["layout"], string>>} Where that is more than a layout's name. */
const CLASSES = {
  footer: "row footer",
  inset: "inset stack",
  roster: "card roster",
  turn: "banner turn",
  warning: "banner warning",
  welcome: "card stack welcome",
};

/**
 * @param {Py.Group} group
 * @param {At} at
 */
export function Group({ layout, children, label, key }, { draw }) {
  const content = draw(children ?? steady.get(key) ?? []);
  if (layout === "character") {
    return html`<article class="card stack" aria-label=${label}>${content}</article>`;
  }
  const role = !label ? nothing : layout === "inset" || layout === "roster" ? "region" : "group";
  return html`<div class=${CLASSES[layout] ?? layout} role=${role} aria-label=${label || nothing}>${content}</div>`;
}

/**
 * @param {Py.Fold} fold
 * @param {At} at
 */
export const Fold = (
  { summary, in_use, children },
  { draw },
) => html`<details ${ref(in_use ? unfold : undefined)}>
  <summary>${summary}</summary>
  <div class="stack">${draw(children)}</div>
</details>`;

/** @param {Element | undefined} details */
const unfold = (details) => details?.setAttribute("open", "");

/** @param {Py.Text} words */
export function Text({ text, style, lead, tag, announced }) {
  if (style === "title") return html`<h2>${text}</h2>`;
  if (style === "heading") return html`<h3>${text}</h3>`;
  return html`<p
    class=${style}
    role=${announced === "at once" ? "alert" : nothing}
    aria-live=${announced === "politely" ? "polite" : nothing}
  >${lead ? html`<b><bdi>${lead}</bdi></b> ` : nothing}${tag ? html`<span class="tag">${tag}</span> ` : nothing}${text}</p>`;
}
