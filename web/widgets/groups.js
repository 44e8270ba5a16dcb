import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { steady } from "../binder.js";
import { icon } from "./icons.js";
import { later } from "./later.js";
import { Row } from "./rows.js";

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
export function Group({ layout, children, label, key, announced }, { draw }) {
  const content = draw(children ?? steady.get(key) ?? []);
  if (layout === "character") {
    return html`<article class="card character" aria-label=${label}>${content}</article>`;
  }
  return html`<div
    class=${CLASSES[layout] ?? layout}
    role=${label ? "group" : nothing}
    aria-label=${label || nothing}
    aria-live=${announced ? "polite" : nothing}
  >${content}</div>`;
}

/**
 * @param {Py.Fold} fold
 * @param {At} at
 */
export const Fold = (
  { summary, in_use, children, row },
  at,
) => html`<details ${ref(in_use ? unfold : undefined)}>
  <summary>${row ? Row(row, at) : summary}${icon("down")}</summary>
  <div class="stack">${later(
    () => at.draw(children),
    () => (in_use ? at.draw(children) : nothing),
  )}</div>
</details>`;

/** @param {Element | undefined} details */
const unfold = (details) => details?.setAttribute("open", "");

/**
 * Only the page knows which is open, so that it answers at once.
 * @param {Py.Tool} tool
 * @param {At} at
 */
export const Tool = ({ label, icon: name, note, children }, { draw }) => html`<button
    type="button"
    class="tool ${note ? "set" : ""}"
    aria-expanded="false"
    @click=${toggleTool}
  >${icon(name)}<span>${label}${note ? html`<span class="unseen">:</span> <small>${note}</small>` : nothing}</span></button>
  <div class="options stack" @focusin=${keepOpen}>${later(() => draw(children))}</div>`;

/** @param {Event} event */
function toggleTool(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  const opens = button.getAttribute("aria-expanded") === "false";
  for (const each of button.parentElement?.querySelectorAll(":scope > .tool") ?? []) {
    each.setAttribute("aria-expanded", String(opens && each === button));
  }
  if (!opens) return;
  button.nextElementSibling?.scrollIntoView({ block: "nearest" });
  button.scrollIntoView({ block: "nearest" });
}

/**
 * Options that show because of an error must stay while it is put right.
 * @param {Event} event
 */
const keepOpen = ({ currentTarget }) =>
  /** @type {HTMLElement} */ (currentTarget).previousElementSibling?.setAttribute(
    "aria-expanded",
    "true",
  );

/** @param {Py.Text} words */
export function Text({ text, style, lead, tag, icon: name, announced }) {
  if (style === "title") return html`<h2 dir="auto">${text}</h2>`;
  if (style === "heading") return html`<h3>${text}</h3>`;
  return html`${icon(name)}<p
    class=${style}
    role=${announced === "at once" ? "alert" : nothing}
    aria-live=${announced === "politely" ? "polite" : nothing}
  >${lead ? html`<b><bdi>${lead}</bdi></b> ` : nothing}${tag ? html`<span class="tag">${tag}</span> ` : nothing}${text}</p>`;
}
