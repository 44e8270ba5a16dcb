// "My dice": entering what real dice showed, on keys that fit the die.
import { html, nothing } from "lit-html";
import { call } from "../bridge.js";
import { awaited } from "../ui/ask.js";
import { button, chip, errorAt, group, hint, input, strayError } from "../ui/controls.js";
import { submitting } from "../ui/dialogs.js";
import { Form } from "../ui/form.js";
import { closeDialog, openDialog } from "../ui/navigation.js";

/** Up to this, each face has a key. Larger dice are entered digit by digit. */
const MOST_KEYS = 20;
const DIGITS = [..."0123456789"];
const BOUNCE_MS = 150;

/**
 * @param {Asked[]} dice
 * @param {(faces: (string | null)[]) => void} onDone A null face is left for the app to roll.
 * @param {boolean} [appMayRoll] Whether each die is a roll of its own, which the app could make.
 */
export function openPad(dice, onDone, appMayRoll = false) {
  const form = new Form({ face: "" });
  const typed = form.at("face");
  /** @type {(string | null)[]} */
  const faces = [];
  let lastTaken = -Infinity;

  /** @param {string | null} text */
  async function take(text) {
    const asked = dice[faces.length];
    if (!asked || performance.now() - lastTaken < BOUNCE_MS) return;
    faces.push(text === null ? null : await call("read_face", { die: asked.die, text }));
    lastTaken = performance.now();
    typed.set("");
    if (faces.length < dice.length) return;
    closeDialog(dialog);
    onDone(faces);
  }

  /** @param {Die} die */
  const faceKeys = ({ sides }) => html`<div class="keys">
    ${Array.from({ length: sides }, (_, index) => {
      const face = String(index + 1);
      const printed = sides === 10 && face === "10" ? html`10 <small>or 0</small>` : face;
      return button(printed, () => form.submit(() => take(face)));
    })}
  </div>`;

  /** Percentile dice are entered as the two dice that they are, so a tens 10 is never 100. */
  function percentileKeys() {
    const [tens = "?", units = "?"] = typed.value.includes("+") ? typed.value.split("+") : [];
    const tensKey = (/** @type {string} */ digit) =>
      chip(`${digit}0`, tens === `${digit}0`, () => typed.set(`${digit}0+${units}`));
    const unitsKey = (/** @type {string} */ digit) =>
      chip(digit, units === digit, () => typed.set(`${tens}+${digit}`));
    return [
      group("Tens die", "keys", DIGITS.map(tensKey)),
      group("Units die", "keys", DIGITS.map(unitsKey)),
    ];
  }

  const digitKeys = () =>
    html`<div class="keys">${DIGITS.map((key) => button(key, () => typed.set(typed.value + key)))}</div>`;

  /** @param {Die} die */
  function keyedIn(die) {
    const { value, fresh } = awaited("face", [die, typed.value], () =>
      call("read_face", { die, text: typed.value }),
    );
    return html`${die.sides === 100 ? percentileKeys() : digitKeys()}
      <div class="pair">
        ${input(typed, "What the dice showed", { mode: "none" })}
        <p class="headline reading" aria-live="polite">${value && (fresh || typed.value) ? `Reads as ${value}` : ""}</p>
      </div>
      ${errorAt(typed)}
      <div class="row">
        ${button("Erase", () => typed.set(die.sides === 100 ? "" : typed.value.slice(0, -1)))}
        <button class="primary">Enter</button>
      </div>`;
  }

  const dialog = openDialog({
    title: "My dice",
    body() {
      const asked = dice[faces.length];
      if (!asked) return nothing;
      const progress = dice.length > 1 ? ` · ${faces.length + 1} of ${dice.length}` : "";
      const takeBack = () => {
        faces.pop();
        typed.set("");
      };
      return submitting(
        form,
        () => take(typed.value),
        html`<p aria-live="polite"><b><bdi>${asked.roller}</bdi></b> · ${asked.name}${progress}</p>
          ${hint(faces.length > 0 && `So far: ${faces.map((face) => face ?? "app").join(", ")}`)}
          ${asked.die.sides <= MOST_KEYS ? faceKeys(asked.die) : keyedIn(asked.die)}
          ${strayError(form)}
          <div class="row">
            ${dice.length > 1 ? button("Take the last back", takeBack) : nothing}
            ${appMayRoll ? button("Let the app throw this one", () => form.submit(() => take(null))) : nothing}
          </div>`,
      );
    },
  });
}
