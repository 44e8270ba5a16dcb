// Rolls, beside the Roll button and in the log.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { die } from "./die.js";
import { icon } from "./icons.js";

/** @typedef {import("./draw.js").At} At */

/** @param {Py.Outcome} outcome */
export function Outcome({ headline, throws, lines, party }) {
  const several = throws.length > 1 || party;
  return html`${headline ? html`<p class="headline">${headline}</p>` : nothing}
    <div class="throws ${several ? "several" : ""} ${party ? "party" : ""}">${throws.map((each) => thrown(each, several))}</div>
    ${lines.map((line) => html`<p class="line">${line}</p>`)}`;
}

/**
 * @param {Py.Thrown} each
 * @param {boolean} amongOthers Then the name leads.
 */
function thrown({ name, faces, verdict, tone, working, meaning, sum }, amongOthers) {
  return html`<div class="throw ${faces.length > 1 ? "handful" : ""}">
    <div class="faces">${faces.map(die)}</div>
    <div>
      <p class="said">${amongOthers ? html`<b><bdi>${name}</bdi></b>` : nothing} <span class="verdict ${tone}">${icon(tone)}${verdict}</span></p>
      <p class="working">${amongOthers || !name ? nothing : html`<bdi>${name}</bdi>: `}${working}</p>
    </div>
    ${meaning.map((line) => html`<p class="meaning">${line}</p>`)}
    ${sum ? html`<p class="sum">${sum}</p>` : nothing}
  </div>`;
}

/** @param {Element | undefined} fresh */
function scrollToTop(fresh) {
  if (fresh) document.querySelector(".result")?.scrollTo(0, 0);
}

/**
 * The live region stays in the page. Its content is new for each roll, so it is read out and
 * animated even if the words are the same.
 * @param {Py.Result | null} result
 * @param {At} at
 */
export function Result(result, { draw }) {
  const state = !result ? "empty" : result.folded ? "folded" : "open";
  const told = result
    ? html`<div class="told ${result.standing}" ${ref(scrollToTop)}>
        <p class="caption">${result.caption}</p>
        ${Outcome(result.outcome)}
      </div>`
    : nothing;
  return html`<div class="result ${state}" tabindex=${state === "open" ? 0 : -1}>
    <div role="status" aria-label=${MANIFEST.words.result}>${keyed(result?.key, told)}</div>
    ${draw(result?.steps ?? [])}
  </div>`;
}

/**
 * @param {Py.Log} log
 * @param {At} at
 */
export function Log({ label, entries }, { draw }) {
  /** @param {Py.LogEntry} entry */
  const item = ({ heading, standing, children, note }) => html`<li>
    ${heading ? html`<h2>${heading}</h2>` : nothing}
    <div class="card entry ${standing}">
      ${draw(children)} ${note ? html`<p class="note" dir="auto">${note}</p>` : nothing}
    </div>
  </li>`;
  return html`<ol class="log" aria-label=${label}>${repeat(entries, ({ number }) => number, item)}</ol>`;
}
