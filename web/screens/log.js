import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { openEntry } from "../dialogs/entry.js";
import { openExport } from "../dialogs/export.js";
import { openFairness } from "../dialogs/fairness.js";
import { outcome, standing } from "../parts/outcome.js";
import { newSceneButton } from "../parts/scene.js";
import { whoChips } from "../parts/who.js";
import { readNewest } from "../store/log.js";
import { hasParty } from "../store/party.js";
import { session } from "../store/session.js";
import { unsavedEntries } from "../store/shelf.js";
import { awaited } from "../ui/ask.js";
import { button, hint } from "../ui/controls.js";
import { guarded, requireText } from "../ui/guarded.js";
import { redraw } from "../ui/redraw.js";

const PAGE = 30;
const clock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

let shown = { table: "", who: "", count: PAGE };

/** @param {Partial<typeof shown>} changes */
function change(changes) {
  shown = { ...shown, ...changes };
  redraw();
}

/** @returns {View} */
export function view() {
  const { id } = session;
  if (shown.table !== id) shown = { table: id, who: "", count: PAGE };
  const { who, count } = shown;
  const entries = awaited("log", shown, () => readNewest(id, who, count)).value;
  const held = unsavedEntries(id);
  const filter = (/** @type {string} */ who) => change({ who, count: PAGE });
  /**
   * @param {[number, Entry]} numbered
   * @param {number} place
   */
  const item = ([number, entry], place) => html`<li>
    ${guarded(
      () => told(entry, entry.scene.id !== entries?.[place - 1]?.[1]?.scene?.id, held.has(number)),
      `Entry ${number} is damaged. It is kept as it is.`,
    )}
  </li>`;
  return {
    main: html`<div class="row">
        ${newSceneButton()} ${button("Export", openExport)} ${button("Fair dice?", openFairness)}
      </div>
      ${hasParty() ? whoChips("Show only", who, filter, "Everyone") : nothing}
      <ol class="log" aria-label="Log">${repeat(entries ?? [], ([number]) => number, item)}</ol>
      ${hint(entries?.length === 0 && "Nothing yet. Each roll and change will be listed here.")}
      ${entries?.length === count ? button("Show older", () => change({ count: count + PAGE })) : nothing}`,
  };
}

/**
 * @param {Entry} entry
 * @param {boolean} headsScene
 * @param {boolean} unsaved
 */
function told(entry, headsScene, unsaved) {
  requireText(entry.title);
  const tags = [standing(entry), unsaved && "not saved"].filter(Boolean);
  const time = Date.parse(entry.at);
  return html`${headsScene ? html`<h2>Scene ${entry.scene.number}</h2>` : nothing}
    <div class="card entry ${standing(entry) ? "struck" : ""}">
      <button type="button" class="name" @click=${() => openEntry(entry.number)}>
        <span><b>${entry.title}</b> ${tags.map((tag) => html`<span class="tag">${tag}</span>`)}</span>
        <small>No. ${entry.number} · ${Number.isNaN(time) ? "" : clock.format(time)}</small>
        <span class="link">Note</span>
      </button>
      ${outcome(entry)} ${entry.note && !entry.secret ? html`<p class="note" dir="auto">${entry.note}</p>` : nothing}
    </div>`;
}
