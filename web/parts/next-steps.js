// What a result offers: a follow-up, a re-roll, an amendment, a reveal, or sharing it.
import { html, nothing } from "lit-html";
import { openAmend } from "../dialogs/amend.js";
import { command, rehearse } from "../store/session.js";
import { awaited } from "../ui/ask.js";
import { button, hint } from "../ui/controls.js";
import { iconButton } from "../ui/icons.js";
import { closeDialog } from "../ui/navigation.js";
import { canShare, copy, share } from "../ui/outbox.js";
import { takeOffer } from "./check-forms.js";
import { openPad } from "./pad.js";
import { roll } from "./rolling.js";

/**
 * Never the answer about another entry, nor one that was peeked at and is covered again.
 * @param {{number: number, stamp: string}} entry
 * @param {boolean} peek
 * @param {string} slot
 */
export function stepsAfter({ number, stamp }, peek, slot) {
  const { value } = awaited(`steps ${slot}`, [number, stamp, peek], async () => ({
    peek,
    steps: await rehearse("next_steps", { number, peek }),
  }));
  const told = value?.steps.told;
  return told?.number === number && told.stamp === stamp && (peek || !value?.peek)
    ? value?.steps
    : undefined;
}

/**
 * @param {NextSteps | undefined} steps
 * @param {{peeking: boolean, peek: () => void}} cover
 */
export function nextSteps(steps, { peeking, peek }) {
  if (!steps) return html`<div class="next-steps"></div>`;
  const { told, line: text, easier } = steps;
  const reveal = () =>
    roll(() => command("reveal", { number: told.number })).then(() => closeDialog());
  return html`${steps.remarks.map(hint)}
    <div class="next-steps">
      ${steps.offers.map(({ label, changes }) => button(label, () => changes && takeOffer(changes), "offer"))}
      ${steps.rerolls.map((each) => button(each.label, () => reroll(told, each), "offer"))}
      ${told.secret ? button(peeking ? "Cover" : "Peek", peek) : nothing}
      ${steps.revealable ? button("Reveal", reveal) : nothing}
      ${easier ? button("Change a modifier", () => openAmend(told, easier)) : nothing}
      ${iconButton("copy", "Copy", () => copy(text))}
      ${canShare({ text }) ? iconButton("share", "Share", () => share({ text })) : nothing}
    </div>`;
}

/**
 * A roll of real dice is re-rolled with real dice.
 * @param {Told} entry
 * @param {Reroll} offer
 */
function reroll({ number, throws }, { place, dice }) {
  /** @param {(string | null)[]} [faces] */
  const go = (faces) =>
    roll(() => command("reroll", { number, place, faces }), { faces }).then(() => closeDialog());
  if (throws[place]?.entered) openPad(dice, go, true);
  else go();
}
