import { html, nothing } from "lit-html";
import { cardsOf, meters } from "../../parts/card.js";
import { whoChips } from "../../parts/who.js";
import { gameTerms, member, members } from "../../store/party.js";
import { errorAt, fold, menu, textField, toggle } from "../../ui/controls.js";
import { sheet } from "./sheet.js";
import {
  difficulty,
  learned,
  leave,
  modifier,
  more,
  partyRows,
  shapingChip,
  sideFields,
} from "./side.js";

/** @typedef {import("../../ui/form.js").Form} Form */

/** @type {import("../games.js").GameView} */
export const shapers = {
  whoPath: "first.who",
  check,
  besideMeters: (form) => shapingChip(form.at("first")),
  call,
  callOptions,
  sheet,
  topic,
};

/** @param {Form} form */
function check(form) {
  const { opposed } = form.values;
  return html`${sideFields(form.at("first"), opposed)}
  ${toggle(form.at("opposed"), "Opposed by someone")} ${opposed ? opponent(form) : nothing}`;
}

/** @param {Form} form */
function opponent(form) {
  const side = form.at("second");
  const rival = member(side.value.who);
  const card = rival && cardsOf([rival.id], "opponent")[rival.id];
  const pick = (/** @type {string} */ who) => side.at("who").set(who);
  return html`<section class="inset stack" aria-label="Opponent">
    <h2>Opponent</h2>
    ${members().length ? whoChips("Who opposes", side.value.who, pick, "Numbers") : nothing}
    ${errorAt(side.at("who"))} ${rival ? html`<div class="meters">${meters(rival, card)}${shapingChip(side)}</div>` : nothing}
    ${sideFields(side, true)}
  </section>`;
}

/** @param {Form} form */
function call(form) {
  const side = form.at("first");
  const { attribute_name, aptitude_name } = side.value;
  const { words } = gameTerms();
  /**
   * @param {string[]} names
   * @returns {[string, string][]}
   */
  const options = (names) => [...new Set(names)].map((name) => [name, name || "None"]);
  const named = (/** @type {"attributes" | "aptitudes"} */ kind) =>
    partyRows(kind).map(({ name }) => name);
  const attributes = options([...named("attributes"), words.shaping, attribute_name]);
  const aptitudes = options(["", ...named("aptitudes").sort(), aptitude_name]);
  const pickAptitude = (/** @type {string} */ name) =>
    side.setEach({ aptitude_name: name, naming: false });
  return html`<div class="pair">
      ${menu("Attribute", attributes, attribute_name, (name) => side.at("attribute_name").set(name))}
      ${menu("Aptitude", aptitudes, aptitude_name, pickAptitude)}
    </div>
    ${difficulty(side)}`;
}

/** @param {Form} form */
function callOptions(form) {
  const side = form.at("first");
  const aptitude = html`${textField(side.at("aptitude_name"), "Another Aptitude")} ${learned(side)}`;
  return html`${modifier(side)} ${leave(side, true)}
    <div class="folds">${more(side)} ${fold("An Aptitude that nobody has", side.value.learned, aptitude)}</div>`;
}

/** @param {Values} values */
function topic({ opposed, first }) {
  return opposed ? "opposed" : first.helpers.length ? "helpers" : "difficulty";
}
