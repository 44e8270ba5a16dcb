// A character's meters and prompts, wherever the character is shown.
import { html, nothing } from "lit-html";
import { command } from "../store/session.js";
import { ask } from "../ui/ask.js";
import { button } from "../ui/controls.js";
import { complain, say } from "../ui/toast.js";
import { takeOffer } from "./check-forms.js";

const AGES = /** @type {const} */ ([
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
]);

/**
 * @param {string[]} ids
 * @param {string} slot
 */
export const cardsOf = (ids, slot) => (ids.length && ask("cards", { ids }, slot).value) || {};

/**
 * @param {string[]} ids
 * @param {string} action
 */
export const act = (ids, action) => command("act", { ids, action }).then(say, complain);

/**
 * @param {import("../store/party.js").Member} member
 * @param {Card | undefined} card
 */
export function meters({ id, name }, card) {
  return (card?.meters ?? []).map((meter) => {
    /**
     * @param {"down" | "up"} way
     * @param {string} sign
     */
    const step = (way, sign) => html`<button
      type="button"
      aria-label="${name}: ${meter.name} ${way}"
      aria-disabled=${!meter[way]}
      @click=${() => meter[way] && command("act", { ids: [id], action: meter[way] }).catch(complain)}
    >${sign}</button>`;
    return html`<div class="meter">
      ${step("down", "−")}
      <span aria-live="polite" aria-atomic="true"><span>${meter.name}</span> <b>${meter.reading}</b></span>
      ${step("up", "+")}
    </div>`;
  });
}

/**
 * @param {Prompt[] | undefined} list
 * @param {string} [who]
 */
export const prompts = (list, who = "") =>
  (list ?? []).map(
    ({ text, offers }) => html`<div class="prompt">
      <p>${text}</p>
      <div class="next-steps">
        ${offers.map(({ label, changes, action }) =>
          changes
            ? button(label, () => takeOffer(changes), "offer")
            : button(label, () => act([who], action)),
        )}
      </div>
    </div>`,
  );

/** @param {string} time */
export function ago(time) {
  const age = Date.now() - Date.parse(time);
  const [unit, length] = AGES.find(([, length]) => age >= length) ?? [];
  return unit && length
    ? new Intl.RelativeTimeFormat("en").format(-Math.floor(age / length), unit)
    : "just now";
}

/** @param {import("../store/party.js").Member} member */
export const freshness = ({ record }) =>
  record?.as_of
    ? html`<small class="age">From another phone, ${ago(record.as_of)}</small>`
    : nothing;
