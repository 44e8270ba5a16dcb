import { html, nothing } from "lit-html";
import { gameTerms } from "../../store/party.js";
import { hint, textField } from "../../ui/controls.js";
import { stepper } from "../../ui/stepper.js";

/**
 * @param {import("../../ui/form.js").Field} sheet
 * @param {boolean} isNew
 */
export function sheet(sheet, isNew) {
  /**
   * @param {"stats" | "resists"} kind
   * @param {{mode: string, placeholder?: string}} options
   */
  const scores = (kind, options) => html`<div class="scores">
    ${gameTerms("chaos").words[kind].map((/** @type {Values} */ { value, name }) =>
      textField(sheet.at(kind).at(value), name, options),
    )}
  </div>`;
  // The phone pad is the one number pad with a plus on it.
  return html`<h3>Stats</h3>
    ${hint("Write a bonus as the sheet does: 7+3.")} ${scores("stats", { mode: "tel" })}
    <div class="pair">
      ${stepper(sheet.at("red"), "Red damage", { least: 0 })}
      ${stepper(sheet.at("ki_bonus"), "Ki bonus", { least: 0 })}
      ${isNew ? nothing : stepper(sheet.at("ki"), "Ki left", { least: 0 })}
    </div>
    <h3>Resists</h3>
    ${hint("Any left empty is asked for when it is first needed.")}
    ${scores("resists", { mode: "numeric", placeholder: "?" })}`;
}
