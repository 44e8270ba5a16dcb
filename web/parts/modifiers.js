import { html } from "lit-html";
import { button, errorAt, input } from "../ui/controls.js";
import { iconButton } from "../ui/icons.js";
import { stepper } from "../ui/stepper.js";

/** @typedef {import("../ui/form.js").Field} Field */

/**
 * A list that rows can be added to and taken from.
 * @param {Field} list
 * @param {object} how
 * @param {string} how.noun
 * @param {string} how.add
 * @param {Values} how.blank
 * @param {string} [how.placeholder]
 * @param {(row: Field, label: string) => unknown} how.rest What a row has besides its name.
 */
export function namedRows(list, { noun, add, blank, placeholder, rest }) {
  /** @type {Values[]} */
  const rows = list.value;
  const row = (/** @type {unknown} */ _, /** @type {number} */ place) => {
    const label = `${noun} ${place + 1}`;
    const name = list.at(place).at("name");
    return html`<div class="named-row">
      <div class="row">
        ${input(name, `${label} name`, { placeholder })}
        ${iconButton("close", `Remove ${label}`, () => list.set(rows.toSpliced(place, 1)))}
      </div>
      ${errorAt(name)} ${rest(list.at(place), label)}
    </div>`;
  };
  return html`${rows.map(row)} ${errorAt(list)} ${button(add, () => list.set([...rows, { ...blank }]))}`;
}

/**
 * Modifiers with names, such as "bribe +10", which stack.
 * @param {Field} list
 * @param {Parameters<typeof stepper>[2]} steps
 */
export const namedModifiers = (list, steps) =>
  namedRows(list, {
    noun: "Named modifier",
    add: "Add a named modifier",
    blank: { name: "", amount: "" },
    placeholder: "Reason, such as bribe",
    rest: (row, label) => stepper(row.at("amount"), `${label} amount`, steps),
  });
