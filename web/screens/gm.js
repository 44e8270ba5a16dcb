import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { openAim } from "../dialogs/aim.js";
import { handOverCheck } from "../dialogs/hand-over.js";
import { openSheet } from "../dialogs/sheet.js";
import { cardsOf, freshness, meters, prompts } from "../parts/card.js";
import { formFor, gameView, inSecret } from "../parts/check-forms.js";
import { dock, noOdds, oddsLine, once, refused, rollButton } from "../parts/dock.js";
import { bar, gauge } from "../parts/odds.js";
import { openPad } from "../parts/pad.js";
import { foldResult, roll } from "../parts/rolling.js";
import { newSceneButton } from "../parts/scene.js";
import { welcome } from "../parts/welcome.js";
import { hasParty, members } from "../store/party.js";
import { held, keep, kept } from "../store/preferences.js";
import { command, rehearse, session } from "../store/session.js";
import { button, chip, hint, tickBox } from "../ui/controls.js";
import { redraw } from "../ui/redraw.js";

/** @typedef {import("../store/party.js").Member} Member */

/** @returns {Record<string, boolean>} Players are in and NPCs are out, until the GM says otherwise. */
const ticks = () => held(session.id, "ticks", () => kept(session.id, "ticks") ?? {});

/** @param {Member} member */
const isTicked = ({ id, npc }) => ticks()[id] ?? !npc;

/** @returns {View} */
export function view() {
  if (!hasParty()) return { main: welcome() };
  const [form, party] = [formFor("gm"), members()];
  const ids = party.filter(isTicked).map(({ id }) => id);
  const secret = inSecret();
  const odds = /** @type {PartyOdds | undefined} */ (form.odds(ids).odds);
  const cards = cardsOf(
    party.map(({ id }) => id),
    "party",
  );

  const main = html`${gameView().call(form)}
    <section class="card roster" aria-label="Chance for each">
      ${party.length ? nothing : hint("Add characters under Party to see their odds here.")}
      ${repeat(
        party,
        ({ id }) => id,
        (each) => chanceRow(each, odds),
      )}
    </section>
    ${prompts(odds?.advice)}
    <div class="row">
      ${button("Aim for a chance", () => openAim(form, ids))}
      ${button("Call this check", () => handOverCheck(form, ids))} ${newSceneButton()}
    </div>
    ${gameView().callOptions(form)}
    <section class="roster" aria-label="Upkeep">
      ${repeat(
        party,
        ({ id }) => id,
        (each) => upkeep(each, cards[each.id]),
      )}
    </section>`;

  /** @param {(string | null)[]} [faces] */
  const rollForAll = (faces) =>
    roll(
      () =>
        form.rollWith((values) => command("roll_for_party", { form: values, ids, secret, faces })),
      { onRefusal: refused, faces },
    );
  const myDice = () =>
    form
      .current()
      .then((values) => rehearse("party_odds", { form: values, ids }))
      .then(({ dice }) => {
        if (dice.length) openPad(dice, rollForAll, dice.length > 1);
      }, refused);
  const toggleSecret = () => {
    keep(session.id, "secret", !secret);
    if (secret) formFor("check").setSecret(false);
    redraw();
  };
  return {
    main,
    topic: gameView().topic(form.values),
    dock: dock(odds ? together(odds) : noOdds(form), [
      chip("In secret", secret, toggleSecret),
      button("My dice", once(myDice)),
      rollButton(`Roll for ${odds?.dice.length ?? ids.length}`, rollForAll),
    ]),
  };
}

/**
 * @param {Member} member
 * @param {PartyOdds | undefined} odds
 */
function chanceRow(member, odds) {
  const { id, name } = member;
  const [chance, barred] = [odds?.chances[id], odds?.barred[id]];
  const tick = (/** @type {boolean} */ ticked) => {
    keep(session.id, "ticks", Object.assign(ticks(), { [id]: ticked }));
    foldResult();
  };
  return html`<div class="member" role="group" aria-label=${name}>
    <div class="chance-row">
      ${tickBox(html`<b><bdi>${name}</bdi></b>${freshness(member)}`, isTicked(member), tick)}
      ${chance ? html`${gauge(chance)}<b class="figure">${chance.chance}</b>` : nothing}
      ${barred ? button("Sheet", () => openSheet(id)) : nothing}
    </div>
    ${hint(barred)}
  </div>`;
}

/**
 * @param {Member} member
 * @param {Card | undefined} card
 */
const upkeep = (member, card) => html`<div class="member upkeep">
  <span class="label"><bdi>${member.name}</bdi></span>
  <div class="meters">${meters(member, card)}</div>
  ${prompts(card?.prompts, member.id)}
</div>`;

/** @param {PartyOdds} odds */
const together = ({ title, at_least_one, everyone, nobody }) => html`<div class="odds">
  ${oddsLine(at_least_one.label, at_least_one.chance)}
  ${bar([at_least_one, nobody].map((slice) => ({ ...slice, label: "" })))}
  <span class="sum">${title} · ${everyone.label} ${everyone.chance} · ${nobody.label} ${nobody.chance}</span>
</div>`;
