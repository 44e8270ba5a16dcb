// Pictures of the odds. Each has its figures in words beside it, or a tap away.
import { html } from "lit-html";

/** @param {Slice[]} slices */
export const bar = (slices) => html`<span class="bar" aria-hidden="true">
  ${slices
    .filter(({ share }) => share > 0)
    .map(({ label, share, tone }) => html`<i class=${tone} .style=${`flex:${share}`}>${label}</i>`)}
</span>`;

/** @param {Slice} slice */
export const gauge = ({ share, tone }) => html`<span class="gauge" aria-hidden="true">
  <i class=${tone} .style=${`width:${share * 100}%`}></i>
</span>`;

/**
 * @param {string} title
 * @param {{label: string, height: number, tone?: Tone, mark?: number}[]} columns
 */
export function chart(title, columns) {
  const tallest = Math.max(...columns.map(({ height, mark = 0 }) => Math.max(height, mark)));
  const column = (/** @type {typeof columns[0]} */ { height, tone = "plain", mark }) =>
    html`<span .style=${`--height:${height / tallest};--mark:${(mark ?? -1) / tallest}`}>
      <i class=${tone}></i>${mark === undefined ? "" : html`<u></u>`}
    </span>`;
  const ticks = new Set([0, columns.length >> 1, columns.length - 1]);
  return html`<div class="chart" role="img" aria-label=${title}>
    <div class="columns">${columns.map(column)}</div>
    <div class="axis">${[...ticks].map((place) => html`<span>${columns[place]?.label}</span>`)}</div>
  </div>`;
}

/** @param {Slice[]} slices */
export const oddsTable = (slices) => html`<table class="odds-table">
  <thead class="unseen"><tr><th>Outcome</th><th>Chance</th></tr></thead>
  <tbody>
    ${slices.map(
      (slice) => html`<tr>
        <th scope="row">${slice.label}</th>
        <td><span>${gauge(slice)}<b>${slice.chance}</b></span></td>
      </tr>`,
    )}
  </tbody>
</table>`;
