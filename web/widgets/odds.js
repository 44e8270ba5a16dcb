// Pictures of the odds. Each has its figures in words beside it, or a tap away.
import { html, nothing } from "lit-html";
import { act } from "../binder.js";
import { python } from "../runtime/python.js";

/** @typedef {import("./draw.js").At} At */

/**
 * @param {Py.Odds} odds
 * @param {At} at
 */
export function Odds({ target, chance, bar, sums, advice, details }, { dialog }) {
  const line = html`<span class="odds-line"><b>${target}</b> <b class="chance">${chance}</b></span>`;
  if (dialog) return line;
  const slices = bar
    .filter(({ share }) => share > 0)
    .map(({ label, share, tone }) => html`<i class=${tone} .style=${`flex:${share}`}>${label}</i>`);
  const content = html`${line} ${slices.length ? html`<span class="bar" aria-hidden="true">${slices}</span>` : nothing}
    ${sums.map((sum) => html`<span class="sum">${sum}</span>`)}
    ${advice.map((each) => html`<span class="advice">${each}</span>`)}`;
  return details
    ? html`<button type="button" class="odds" @click=${() => act(details.does, dialog)}>
        <span class="unseen">${details.label}</span> ${content}
      </button>`
    : html`<div class="odds">${content}</div>`;
}

/**
 * @param {Py.NoOdds} none
 * @param {At} at
 */
export function NoOdds({ message, refused, remedy }, { dialog }) {
  if (remedy) {
    return html`<button type="button" class="odds blocked" @click=${() => act(remedy.does, dialog)}>
      <b>${message}</b><span class="sum">${remedy.label}</span>
    </button>`;
  }
  if (refused) return html`<p class="odds blocked" role="alert">${message}</p>`;
  const [{ phase, share }, { words }] = [python.status, MANIFEST];
  return !message && phase === "downloading"
    ? html`<label class="odds waiting">${words.downloading} <progress value=${share}></progress></label>`
    : html`<p class="odds waiting">${message || (phase === "failed" ? words.failed : words.starting)}</p>`;
}

/** @param {Py.Slice} slice */
const gauge = ({ share, tone }) => html`<span class="gauge" aria-hidden="true">
  <i class=${tone} .style=${`width:${share * 100}%`}></i>
</span>`;

/** Up to so many letters in all, every bar has its label. */
const ROOM_FOR_LABELS = 26;

/** @param {Py.Chart} chart */
export function Chart({ description, columns }) {
  const tallest = Math.max(...columns.map(({ height, mark }) => Math.max(height, mark ?? 0)));
  const longest = Math.max(...columns.map(({ label }) => label.length));
  const hasRoom = longest * columns.length <= ROOM_FOR_LABELS;
  const ticks = [0, 2 * longest <= ROOM_FOR_LABELS ? columns.length >> 1 : 0, columns.length - 1];
  /**
   * @param {Py.Column} bar
   * @param {number} place
   */
  const column = ({ label, height, tone, mark, width }, place) =>
    html`<span .style=${`flex:${width};--height:${height / tallest};--mark:${(mark ?? -1) / tallest}`}>
      <i class=${tone}></i>${mark === null ? "" : html`<u></u>`}
      ${hasRoom || ticks.includes(place) ? html`<small>${label}</small>` : nothing}
    </span>`;
  return html`<div class="columns" role="img" aria-label=${description}>${columns.map(column)}</div>`;
}

/** @param {Py.OddsTable} table */
export const OddsTable = ({ columns, rows }) => html`<table class="odds-table">
  <thead class="unseen"><tr>${columns.map((name) => html`<th>${name}</th>`)}</tr></thead>
  <tbody>
    ${rows.map(
      (slice) => html`<tr>
        <th scope="row">${slice.label}</th>
        <td><span>${gauge(slice)}<b>${slice.chance}</b></span></td>
      </tr>`,
    )}
  </tbody>
</table>`;
