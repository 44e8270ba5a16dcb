// Characters, scenes and log entries, one to a row.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { act } from "../binder.js";
import { dice } from "./die.js";
import { avatar, icon } from "./icons.js";
import { later } from "./later.js";
import { tagsOf } from "./remarks.js";

/** @typedef {import("./draw.js").At} At */

/** Of the device's screen, as asking for the window's height would force a layout. */
const PIXELS_A_ROW = 64;

/** @param {Py.Figure} figure */
const figureOf = ({
  text,
  tone,
  icon: name,
  faces,
  more,
  share,
}) => html`<span class="figure ${tone}">
  ${share === null ? nothing : html`<span class="fill ${tone === "plain" ? "success" : tone}" aria-hidden="true"><i .style=${`width:${share * 100}%`}></i></span>`}
  ${text ? html`<b>${icon(name)}${text}</b> ` : nothing}${dice(faces, more)}
</span>`;

/**
 * @param {Py.Row} row
 * @param {Pick<At, "dialog">} at
 */
export function Row(row, { dialog }) {
  const { name, said, tone, tags, marks, about, note, figure, standing, call } = row;
  const content = html`${avatar(row.avatar)}${row.icon ? html`<span class="emblem">${icon(row.icon)}</span>` : nothing}
    <span class="words">
      <span class="first">${name ? html`<b><bdi>${name}</bdi></b> ` : nothing}${said ? html`<bdi class="said ${tone}">${said}</bdi> ` : nothing}${tagsOf(marks, "")}${tagsOf(tags)}</span>
      ${about ? html`<small dir="auto">${about}</small> ` : nothing}${note ? html`<span class="note" dir="auto">${note}</span> ` : nothing}
    </span>
    ${figure ? figureOf(figure) : nothing}`;
  return call
    ? html`<button type="button" class="item ${standing}" @click=${() => act(call, dialog)}>${content}</button>`
    : html`<span class="item ${standing}">${content}</span>`;
}

/**
 * @param {Py.Log} log
 * @param {At} at
 */
export function Log({ label, entries }, at) {
  /** @param {Py.LogEntry} entry */
  const item = ({ heading, row }) =>
    html`<li>${heading ? html`<h2 class="label">${heading}</h2>` : nothing}${Row(row, at)}</li>`;
  const draw = (most = Infinity) => repeat(entries.slice(0, most), ({ number }) => number, item);
  return html`<ol class="log" aria-label=${label}>${later(draw, () => draw(screen.height / PIXELS_A_ROW))}</ol>`;
}

/** @param {Py.Dice} handful */
export const Dice = ({ faces }) => html`<p class="handful">${dice(faces)}</p>`;
