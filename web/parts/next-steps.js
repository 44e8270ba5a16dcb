// What a result offers: a follow-up, a re-roll, an amendment, a reveal, or sharing it.
import { html, nothing } from "lit-html";
import { openAmend } from "../dialogs/amend.js";
import { ask } from "../ui/ask.js";
import { button } from "../ui/controls.js";
import { iconButton } from "../ui/icons.js";
import { closeDialog } from "../ui/navigation.js";
import { canShare, copy, share } from "../ui/outbox.js";
import { openCheck } from "./check-forms.js";
import { openPad } from "./pad.js";
import { roll } from "./rolling.js";

/**
 * @param {Entry} entry
 * @param {{peeking: boolean, peek: () => void}} cover
 * @param {string} [slot]
 */
export function nextSteps(entry, { peeking, peek }, slot = "") {
  const { number } = entry;
  const { value } = ask("next_steps", { number }, slot);
  const steps = value?.number === number ? value : undefined;
  const reveal = () => roll("reveal", { number }).then(() => closeDialog());
  const secret = entry.secret && !entry.undone && !entry.replaced;
  const text = steps?.line ?? "";
  return html`<div class="next-steps">
    ${steps?.offers.map(({ label, form }) => button(label, () => form && openCheck(form), "offer"))}
    ${steps?.rerolls.map((each) => button(each.label, () => reroll(entry, each), "offer"))}
    ${secret ? [button(peeking ? "Cover" : "Peek", peek), button("Reveal", reveal)] : nothing}
    ${steps?.easier ? button("Change a modifier", () => openAmend(entry, steps.easier)) : nothing}
    ${text ? iconButton("copy", "Copy", () => copy(text)) : nothing}
    ${text && canShare({ text }) ? iconButton("share", "Share", () => share({ text })) : nothing}
  </div>`;
}

/**
 * A roll of real dice is re-rolled with real dice.
 * @param {Entry} entry
 * @param {Reroll} offer
 */
function reroll({ number, throws }, { place, dice }) {
  /** @param {(string | null)[]} [faces] */
  const go = (faces) => roll("reroll", { number, place, faces }).then(() => closeDialog());
  if (throws?.[place]?.entered) openPad(dice, go, true);
  else go();
}
