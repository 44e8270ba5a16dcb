import { html, nothing } from "lit-html";
import { namedRows } from "../../parts/modifiers.js";
import { fold, textField, toggle } from "../../ui/controls.js";
import { stepper } from "../../ui/stepper.js";

const BLANK_ROW = { name: "", points: "", learned: false, id: "" };

/**
 * @param {import("../../ui/form.js").Field} sheet
 * @param {boolean} isNew
 */
export function sheet(sheet, isNew) {
  const attributes = sheet.at("attributes");
  const points = (/** @type {Values} */ { name }, /** @type {number} */ place) =>
    textField(attributes.at(place).at("points"), name || `Attribute ${place + 1}`, {
      mode: "numeric",
      placeholder: "0",
    });
  return html`<h3>Attributes</h3>
    <div class="scores">${attributes.value.map(points)}</div>
    <div class="pair">
      ${stepper(sheet.at("shaping"), "Shaping", { least: 0 })}
      ${isNew ? nothing : stepper(sheet.at("energy"), "Energy", { least: 0 })}
    </div>
    <div class="folds">
      ${fold(
        "Rename or add Attributes",
        false,
        namedRows(attributes, {
          noun: "Attribute",
          add: "Add an Attribute",
          blank: BLANK_ROW,
          rest: () => nothing,
        }),
      )}
    </div>
    <h3>Aptitudes</h3>
    ${namedRows(sheet.at("aptitudes"), {
      noun: "Aptitude",
      add: "Add an Aptitude",
      blank: BLANK_ROW,
      placeholder: "Name, such as Bravery",
      rest: (row, label) => html`<div class="pair">
        ${stepper(row.at("points"), `${label} points`, { least: 0 })}
        ${toggle(row.at("learned"), "Learned")}
      </div>`,
    })}`;
}
