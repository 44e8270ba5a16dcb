import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { handOverCharacters } from "../dialogs/hand-over.js";
import { openReceive } from "../dialogs/receive.js";
import { openSheet } from "../dialogs/sheet.js";
import { act, cardsOf, freshness, meters, prompts } from "../parts/card.js";
import { installTip, welcome } from "../parts/welcome.js";
import { gameTerms, hasParty, members } from "../store/party.js";
import { button, hint } from "../ui/controls.js";
import { draftOf } from "../ui/edit.js";

/** @param {string} who */
const draftTag = (who) =>
  draftOf(`sheet ${who}`) ? html`<span class="tag">Draft</span>` : nothing;

/** @returns {View} */
export function view() {
  if (!hasParty()) return { main: welcome() };
  const party = members();
  const ids = party.map(({ id }) => id);
  const players = party.filter(({ npc }) => !npc).map(({ id }) => id);
  const cards = cardsOf(ids, "party");
  const { rest } = gameTerms();
  const wholeParty = html`${button(`${rest.label} for all`, () => act(ids, rest.action))}
  ${players.length ? button("Hand over the players", () => handOverCharacters(players)) : nothing}`;
  return {
    main: html`<div class="row">
        ${button(html`New character ${draftTag("")}`, () => openSheet(""), "primary")} ${button("Receive", openReceive)}
      </div>
      ${party.length ? nothing : [hint("Nobody here yet. A sheet takes under a minute."), installTip()]}
      <div class="cards">${repeat(
        party,
        ({ id }) => id,
        (each) => card(each, cards[each.id]),
      )}</div>
      ${party.length ? html`<div class="row">${wholeParty}</div>` : nothing}`,
  };
}

/**
 * @param {import("../store/party.js").Member} member
 * @param {Card | undefined} card
 */
function card(member, card) {
  const { id, name, npc } = member;
  const { rest } = gameTerms();
  return html`<article class="card stack" aria-label=${name}>
    <button type="button" class="name" @click=${() => openSheet(id)}>
      <span><b><bdi>${name}</bdi></b> ${npc ? html`<span class="tag">NPC</span>` : nothing} ${draftTag(id)}</span>
      <small>${card?.summary}</small> ${freshness(member)}
      <span class="link">Edit</span>
    </button>
    <div class="meters">
      ${meters(member, card)}
      ${card?.meters.length ? button(rest.label, () => act([id], rest.action)) : nothing}
    </div>
    ${prompts(card?.prompts, id)}
  </article>`;
}
