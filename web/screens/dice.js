import { html, nothing } from "lit-html";
import { call } from "../bridge.js";
import { formFor } from "../parts/check-forms.js";
import { checkDock, preview } from "../parts/dock.js";
import { chart } from "../parts/odds.js";
import { pins } from "../parts/pins.js";
import { whoChips } from "../parts/who.js";
import { choose, chosen, hasParty } from "../store/party.js";
import { button, choices, errorAt, group, hint, input } from "../ui/controls.js";
import { stepper } from "../ui/stepper.js";
import { complain } from "../ui/toast.js";

const TRAY = TERMS.tray.key;

/** Taps wait their turn, so that each builds on the one before. */
let tapping = Promise.resolve();

/** @returns {View} */
export function view() {
  const form = formFor("dice", TRAY, TERMS.tray.form);
  const notation = form.at("notation");
  if (form.values.who !== chosen()) form.at("who").set(chosen());
  const empty = !notation.value.trim();
  const { previewed } = preview(form);
  if (empty) form.error = undefined;
  /** @param {() => string | Promise<string>} next */
  const tap = (next) => {
    tapping = tapping.then(async () => notation.set(await next())).catch(complain);
  };
  const add = (/** @type {string} */ more) =>
    button(more, () => tap(() => call("add_dice", { notation: notation.value, more })));
  const columns =
    previewed?.forecast.odds.map((slice) => ({ ...slice, height: slice.share })) ?? [];

  const main = html`${hasParty() ? whoChips("Who", chosen(), choose) : nothing} ${pins(TRAY)}
    <div class="field">
      <div class="row notation">
        ${input(notation, "Dice", { placeholder: "Such as 4d6kh3+2" })} ${button("Clear", () => tap(() => ""))}
      </div>
      ${errorAt(notation)}
    </div>
    ${group("Tap to add", "keys", TERMS.tray.tappable.map(add))}
    ${columns.length ? chart("The chance of each total. Tap the odds below for the figures.", columns) : nothing}
    <div class="pair">
      ${choices(form.at("at_most"), "Chance of", [
        [false, "At least"],
        [true, "At most"],
      ])}
      ${stepper(form.at("goal"), "Total", { compact: true, placeholder: "?" })}
    </div>
    ${hint("Type 2d6+3, d%, or 4d6kh3 and 2d20kl1 to keep the highest or lowest.")}`;
  const invitation = empty
    ? html`<p class="odds waiting">Tap some dice, or type them.</p>`
    : undefined;
  return { main, dock: checkDock(form, previewed, invitation) };
}
