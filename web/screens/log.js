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
import { held } from "../store/preferences.js";
import { aboutEntries, session } from "../store/session.js";
import { unsavedEntries } from "../store/shelf.js";
import { awaited } from "../ui/ask.js";
import { button, hint } from "../ui/controls.js";
import { draftOf } from "../ui/edit.js";
import { redraw } from "../ui/redraw.js";
import { complain } from "../ui/toast.js";

const PAGE = 30;
const clock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @returns {View} */
export function view() {
  const { id, seated } = session;
  const shown = held(id, "log", () => ({ who: "", count: PAGE }));
  /** @param {Partial<typeof shown>} changes */
  const change = (changes) => {
    Object.assign(shown, changes);
    redraw();
  };
  if (!seated.party.has(shown.who)) shown.who = "";
  const { who, count } = shown;
  const { value: entries, error } = awaited("log", shown, async () =>
    aboutEntries(seated, await readNewest(id, who, count), "entry_views"),
  );
  const unsaved = unsavedEntries(id);
  const filter = (/** @type {string} */ who) => change({ who, count: PAGE });
  /**
   * @param {Told} entry
   * @param {number} place
   */
  const item = (entry, place) => html`<li>
    ${told(entry, entry.scene?.id !== entries?.[place - 1]?.scene?.id, unsaved.has(entry.number))}
  </li>`;
  return {
    main: html`<div class="row">
        ${newSceneButton()} ${button("Export", openExport)} ${button("Fair dice?", openFairness)}
      </div>
      ${hasParty() ? whoChips("Show only", who, filter, "Everyone") : nothing}
      <ol class="log" aria-label="Log">${repeat(entries ?? [], ({ number }) => number, item)}</ol>
      ${hint(error?.message ?? (!entries && "Reading the log…"))}
      ${hint(entries?.length === 0 && "Nothing yet. Each roll and change will be listed here.")}
      ${entries?.length === count ? button("Show older", () => change({ count: count + PAGE })) : nothing}`,
  };
}

/**
 * @param {Told} entry
 * @param {boolean} headsScene
 * @param {boolean} unsaved
 */
function told(entry, headsScene, unsaved) {
  if (!entry.scene) return html`<p class="error">${entry.title}</p>`;
  const tags = [
    entry.status,
    draftOf(`note ${entry.stamp}`) && "draft note",
    unsaved && "not saved",
  ].filter(Boolean);
  const time = Date.parse(entry.at);
  return html`${headsScene ? html`<h2>Scene ${entry.scene.number}</h2>` : nothing}
    <div class="card entry ${standing(entry)}">
      <button type="button" class="name" @click=${() => openEntry(entry).catch(complain)}>
        <span><b>${entry.title}</b> ${tags.map((tag) => html`<span class="tag">${tag}</span>`)}</span>
        <small>No. ${entry.number} · ${Number.isNaN(time) ? "" : clock.format(time)}</small>
        <span class="link">Note</span>
      </button>
      ${outcome(entry)} ${entry.note ? html`<p class="note" dir="auto">${entry.note}</p>` : nothing}
    </div>`;
}
