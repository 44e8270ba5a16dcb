import { html, nothing } from "lit-html";
import { cardsOf, meters, prompts } from "../parts/card.js";
import { formFor, gameView } from "../parts/check-forms.js";
import { checkDock, preview } from "../parts/dock.js";
import { pins } from "../parts/pins.js";
import { foldResult } from "../parts/rolling.js";
import { whoChips } from "../parts/who.js";
import { choose, chosen, gameKey, hasParty, member } from "../store/party.js";
import { prefer } from "../store/preferences.js";
import { chip } from "../ui/controls.js";
import { guarded } from "../ui/guarded.js";

let answered = false;

/** @returns {View} */
export function view() {
  const [game, form, who] = [gameKey(), formFor("check"), chosen()];
  const { whoPath, check, topic } = gameView();
  if (form.at(whoPath).value !== who) form.at(whoPath).set(who);
  const { previewed, answered: now } = preview(form);
  if (!answered && now) {
    answered = true;
    queueMicrotask(() => performance.mark("rollwise:ready"));
  }
  const main = html`${hasParty() ? character(who, form) : gameSwitch(game)} ${pins(game)}
  ${guarded(() => check(form), "This sheet is damaged. Pick someone else. A backup can bring it back.")}`;
  return { main, dock: checkDock(form, previewed), topic: topic(form.values) };
}

/**
 * @param {string} who
 * @param {import("../ui/form.js").Form} form
 */
function character(who, form) {
  const picked = member(who);
  const card = picked && cardsOf([who], "check")[who];
  return html`${whoChips("Who", who, choose)}
  ${picked ? html`<div class="meters">${meters(picked, card)}${gameView().besideMeters?.(form)}</div>` : nothing}
  ${prompts(card?.prompts, who)}`;
}

/** @param {string} current */
const gameSwitch = (current) => html`<div class="row" role="group" aria-label="Game">
  ${Object.entries(TERMS.games).map(([key, { title, die }]) =>
    chip(html`${title} <small>${die}</small>`, key === current, () => {
      prefer("game", key);
      foldResult();
    }),
  )}
</div>`;
