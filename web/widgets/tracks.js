// Tracks, alone and in the turn order.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { act } from "../binder.js";
import { avatar } from "./icons.js";
import { tagsOf } from "./remarks.js";

/** @typedef {import("./draw.js").At} At */

/** @param {Pick<Py.Bar, "share" | "tone">} track */
const fill = ({ share, tone }) =>
  share === null
    ? nothing
    : html`<span class="fill ${tone}" aria-hidden="true"><i .style=${`width:${share * 100}%`}></i></span>`;

/** @param {Pick<Py.Bar, "name" | "reading" | "share" | "tone">} track */
const level = (track) => html`<bdi>${track.name}</bdi> <b>${track.reading}</b>${fill(track)}`;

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
  function item(turn) {
    const { score, name, tags, is_current, is_out, reading, call } = turn;
    const content = html`<b class="score">${score}</b> ${avatar(turn.avatar)}
      <span class="words"><span class="first"><b><bdi>${name}</bdi></b> ${tagsOf(tags)}</span>${fill(turn)}</span>
      <b class="reading">${reading}</b>`;
    return html`<li
      class=${is_out ? "out" : ""}
      aria-current=${is_current ? "true" : nothing}
      ${ref(is_current ? bringIntoView : undefined)}
    >${call ? html`<button type="button" class="item" @click=${() => act(call, dialog)}>${content}</button>` : html`<p class="item">${content}</p>`}</li>`;
  }
  return html`<ol class="card roster turns" aria-label=${label}>${turns.map(item)}</ol>`;
}
