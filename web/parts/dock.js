// The odds and the Roll button, which stay in view under the thumb.
import { html, nothing } from "lit-html";
import { python } from "../python/python.js";
import { command, rehearse } from "../store/session.js";
import { asRefusal } from "../ui/ask.js";
import { button, chip, hint } from "../ui/controls.js";
import { showError } from "../ui/form.js";
import { iconButton } from "../ui/icons.js";
import { openDialog } from "../ui/navigation.js";
import { complain, say } from "../ui/toast.js";
import { bar, oddsTable } from "./odds.js";
import { openPad } from "./pad.js";
import { result } from "./result.js";
import { isRolling, roll } from "./rolling.js";

/** @typedef {import("../ui/form.js").Form} Form */

/** @typedef {import("../ui/check-form.js").CheckForm} CheckForm */

/**
 * Asks for a form's odds, and hands the form its hints or its error. Call it before drawing.
 * @param {CheckForm} form
 */
export function preview(form) {
  const { odds, answered } = form.odds();
  const previewed = /** @type {Preview | undefined} */ (odds);
  form.hints = previewed?.forecast.hints ?? {};
  return { previewed, answered };
}

/**
 * @param {Template} odds
 * @param {unknown} buttons
 */
export const dock = (odds, buttons) => html`${result()}
  <div class="ready">${odds}<div class="actions">${buttons}</div></div>`;

/**
 * Stands in for the odds while there are none.
 * @param {Form} form
 */
export function noOdds({ error, errorShown }) {
  if (errorShown) {
    return html`<button type="button" class="odds blocked" @click=${showError}>
      <b>${error?.message}</b><span class="sum">Tap here to go to the field.</span>
    </button>`;
  }
  if (error) return html`<p class="odds blocked" role="alert">${error.message}</p>`;
  const { phase, share } = python.status;
  return phase === "downloading"
    ? html`<label class="odds waiting">Fetching the rules, just this once
        <progress value=${share}></progress></label>`
    : html`<p class="odds waiting">${phase === "failed" ? "No odds yet" : "Working out the odds…"}</p>`;
}

/**
 * @param {string} target
 * @param {string} chance
 */
export const oddsLine = (target, chance) =>
  html`<span class="odds-line"><b>${target}</b> <b class="chance">${chance}</b></span>`;

/**
 * @param {string} label
 * @param {() => unknown} onTap
 */
export const rollButton = (label, onTap) => html`<button
  type="button"
  class="primary roll"
  aria-busy=${isRolling()}
  @click=${() => onTap()}
>${label}</button>`;

/** @param {unknown} error */
export function refused(error) {
  if (asRefusal(error).field && document.querySelector("main .error")) showError();
  else complain(error);
}

/**
 * @param {CheckForm} form
 * @param {Preview | undefined} previewed
 * @param {Template} [otherwise] What to show while there are no odds.
 */
export function checkDock(form, previewed, otherwise = noOdds(form)) {
  const { game } = form;
  /** @param {(string | null)[]} [faces] */
  const throwDice = (faces) =>
    roll(
      () =>
        form.rollWith((values) =>
          command("roll", { game, form: values, faces, secret: form.secret }),
        ),
      { onRefusal: refused, faces },
    );
  const myDice = async () => {
    const dice = await rehearse("dice_needed", { game, form: await form.current() });
    openPad(dice, throwDice, game in TERMS.games && dice.length > 1);
  };
  const pin = async () => say(await command("pin", { game, form: await form.current() }));

  return dock(previewed ? odds(previewed) : otherwise, [
    form.secret
      ? chip("In secret", true, () => form.setSecret(false))
      : iconButton("pin", "Pin this", () => pin().catch(refused)),
    button(
      "My dice",
      once(() => myDice().catch(refused)),
    ),
    rollButton("Roll", throwDice),
  ]);
}

let opening = false;

/**
 * Ignores further taps while Python is still answering the first.
 * @param {() => Promise<unknown>} open
 */
export const once = (open) => () => {
  if (opening) return;
  opening = true;
  open().finally(() => {
    opening = false;
  });
};

/** @param {Preview} previewed */
function odds({ title, forecast }) {
  const detail = () => html`${oddsLine(forecast.target, forecast.chance)} ${forecast.sums.map(hint)}
  ${forecast.advice.map(hint)} ${oddsTable(forecast.odds)}`;
  return html`<button type="button" class="odds" @click=${() => openDialog({ title, body: detail })}>
    ${oddsLine(forecast.target, forecast.chance)} ${forecast.bar.length ? bar(forecast.bar) : nothing}
    ${forecast.sums.map((sum) => html`<span class="sum">${sum}</span>`)}
    ${forecast.advice.map((line) => html`<span class="advice">${line}</span>`)}
    <span class="unseen">Show the odds of each outcome.</span>
  </button>`;
}
