// Tracks, alone and in the turn order.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { act } from "../binder.js";
import { tagsOf } from "./tags.js";

/** @typedef {import("./draw.js").At} At */

/** @param {number | null} share */
const fill = (share) =>
  share === null
    ? nothing
    : html`<span class="fill" aria-hidden="true"><i .style=${`width:${share * 100}%`}></i></span>`;

/** @param {Pick<Py.Bar, "name" | "reading" | "share">} track */
const level = ({ name, reading, share }) =>
  html`<bdi>${name}</bdi> <b>${reading}</b>${fill(share)}`;

/**
 * @param {Py.Meter} meter
 * @param {At} at
 */
export function Meter(meter, { dialog }) {
  /**
   * @param {Py.Button} button
   * @param {unknown} content
   */
  const control = ({ label, does }, content, style = "") => html`<button
    type="button"
    class=${style}
    aria-label=${label}
    aria-disabled=${!does}
    @click=${() => act(does, dialog)}
  >${content}</button>`;
  return html`<div class="meter">
    ${control(meter.down, "−")}
    <span aria-live="polite" aria-atomic="true">${control(meter.by_more, level(meter), "level")}</span>
    ${control(meter.up, "+")}
  </div>`;
}

/**
 * @param {Py.Bar} bar
 * @param {At} at
 */
export const Bar = (bar, { dialog }) =>
  bar.call
    ? html`<button type="button" class="level" @click=${() => act(bar.call, dialog)}>${level(bar)}</button>`
    : html`<p class="level" aria-live="polite" aria-atomic="true">${level(bar)}</p>`;

/** @param {Element | undefined} item */
function bringIntoView(item) {
  if (item) requestAnimationFrame(() => item.scrollIntoView({ block: "nearest" }));
}

/**
 * @param {Py.TurnOrder} order
 * @param {At} at
 */
export function TurnOrder({ label, turns }, { dialog }) {
  /** @param {Py.Turn} turn */
  function item({ score, name, tags, is_current, is_out, reading, share, call }) {
    const content = html`<b class="score">${score}</b>
      <span><b><bdi>${name}</bdi></b> ${tagsOf(tags)}${fill(share)}</span>
      <span>${reading}</span>`;
    return html`<li
      class=${is_out ? "out" : ""}
      aria-current=${is_current ? "true" : nothing}
      ${ref(is_current ? bringIntoView : undefined)}
    >${call ? html`<button type="button" @click=${() => act(call, dialog)}>${content}</button>` : html`<p>${content}</p>`}</li>`;
  }
  return html`<ol class="card turns" aria-label=${label}>${turns.map(item)}</ol>`;
}
