// One side of a Shapers check.
import { html, nothing } from "lit-html";
import { namedModifiers } from "../../parts/modifiers.js";
import { gameTerms, member, members } from "../../store/party.js";
import {
  chip,
  errorAt,
  fold,
  group,
  hint,
  nameAndValue,
  textField,
  tickBox,
  toggle,
} from "../../ui/controls.js";
import { stepper } from "../../ui/stepper.js";

/** @typedef {import("../../ui/form.js").Field} Field */
/** @typedef {{name: string, points: number}} Row */

const MODIFIER_STEPS = { steps: [5, 10] };
const words = gameTerms("shapers").words;

/**
 * @param {Field} side
 * @param {boolean} opposed
 */
export function sideFields(side, opposed) {
  const sheet = member(side.value.who)?.record.sheet;
  return html`${sheet ? fromSheet(side, sheet) : typedIn(side)} ${leave(side)} ${difficulty(side)}
  ${modifier(side)} ${sheet ? energy(side, opposed) : nothing}
  <div class="folds">
    ${helpers(side, !!sheet)} ${more(side)}
    ${sheet ? nothing : fold("Energy", !!side.value.spend, typedEnergy(side, opposed))}
  </div>`;
}

/**
 * @param {Field} side
 * @param {Values} sheet
 */
function fromSheet(side, sheet) {
  const attribute = (/** @type {Row} */ row) => attributeChip(side, row);
  /** @type {Row[]} */
  const own = sheet.aptitudes;
  const named = side.value.aptitude_name;
  const other = side.value.naming || (!!named && !own.some(({ name }) => name === named));
  /**
   * @param {string} name
   * @param {boolean} naming
   */
  const pick = (name, naming = false) => side.setEach({ aptitude_name: name, naming });
  return html`
    ${group("Attribute", "attributes", sheet.attributes.map(attribute), errorAt(side.at("attribute")))}
    ${group("Aptitude", "strip", [
      chip("None", !named && !other, () => pick("")),
      own.map(({ name, points }) =>
        chip(nameAndValue(name, points), !other && named === name, () => pick(name)),
      ),
      chip("Other…", other, () => pick("", true)),
    ])}
    ${other ? otherAptitude(side) : side.value.learned ? learned(side) : nothing} ${errorAt(side.at("aptitude"))}`;
}

/**
 * @param {Field} side
 * @param {Row} attribute
 */
const attributeChip = (side, { name, points }) =>
  chip(nameAndValue(name, points), side.value.attribute_name === name, () =>
    side.at("attribute_name").set(name),
  );

/**
 * Shaping is an Attribute too, but sits beside the Energy that it sets.
 * @param {Field} side
 */
export const shapingChip = (side) =>
  attributeChip(side, {
    name: words.shaping,
    points: member(side.value.who)?.record?.sheet?.shaping,
  });

/**
 * An Aptitude that is not on this sheet, though it may be on another.
 * @param {Field} side
 */
function otherAptitude(side) {
  const known = partyRows("aptitudes").map(({ name }) =>
    chip(name, side.value.aptitude_name === name, () =>
      side.setEach({ aptitude_name: name, naming: false }),
    ),
  );
  return html`<div class="inset stack">
    <div class="strip" role="group" aria-label="The party's Aptitudes">${known}</div>
    ${textField(side.at("aptitude_name"), "Aptitude's name")} ${learned(side)}
  </div>`;
}

/**
 * One row for each name on any sheet at the table.
 * @param {"attributes" | "aptitudes"} kind
 */
export function partyRows(kind) {
  /** @type {Row[]} */
  const rows = members().flatMap(({ record }) => record?.sheet?.[kind] ?? []);
  return [...new Map(rows.map((row) => [row.name, row])).values()];
}

/** @param {Field} side */
const typedIn = (side) => html`<div class="pair">
    ${stepper(side.at("attribute"), "Attribute", { compact: true })}
    ${stepper(side.at("aptitude"), "Aptitude", { least: 0 })}
  </div>
  ${learned(side)}`;

/** @param {Field} side */
export const learned = (side) => toggle(side.at("learned"), "The Aptitude is Learned");

/**
 * @param {Field} side
 * @param {boolean} [always]
 */
export function leave(side, always = false) {
  const { leave } = side.value;
  if (!(always || leave || side.at("aptitude").holdsError)) return nothing;
  return html`${toggle(side.at("leave"), "The GM allows a try without points")}
  ${leave ? stepper(side.at("unskilled_modifier"), "Penalty for no points", { steps: [5] }) : nothing}`;
}

/** @param {Field} side */
export function difficulty(side) {
  const field = side.at("difficulty");
  const presets = words.difficulties.map((/** @type {Values} */ { name, value }) =>
    chip(nameAndValue(name, value), field.value === value, () => field.set(value)),
  );
  return group("Difficulty", "presets", presets);
}

/** @param {Field} side */
export const modifier = (side) => stepper(side.at("modifier"), "Modifier", MODIFIER_STEPS);

/** @param {Field} side */
export function more(side) {
  const { difficulty, modifiers } = side.value;
  const preset = words.difficulties.some((/** @type {Values} */ { value }) => value === difficulty);
  return fold(
    "Other difficulty, named modifiers",
    !preset || modifiers.length > 0,
    html`${stepper(side.at("difficulty"), "Starting TN", { steps: [1, 10] })}
    ${namedModifiers(side.at("modifiers"), MODIFIER_STEPS)}`,
  );
}

/**
 * @param {Field} side
 * @param {boolean} hasSheet
 */
function helpers(side, hasSheet) {
  const { who, helpers, skilled_helpers, unskilled_helpers } = side.value;
  const role = (/** @type {string} */ id) => side.at("helpers").at(id).hint;
  const tick = (/** @type {import("../../store/party.js").Member} */ { id, name }) => {
    const others = helpers.filter((/** @type {string} */ each) => each !== id);
    return tickBox(
      html`<bdi>${name}</bdi> <small>${role(id)}</small>`,
      helpers.includes(id),
      (on) => side.at("helpers").set(on ? [...others, id] : others),
    );
  };
  const tied = members().filter(({ id }) => side.at("roller").at(id).hint);
  const roller = tied.map(({ id, name }) => {
    const content = html`<bdi>${name}</bdi> <small>${side.at("roller").at(id).hint}</small>`;
    return chip(content, side.at("roller").hint === id, () => side.at("roller").set(id));
  });
  return fold(
    "Helpers",
    (hasSheet && helpers.length > 0) || !!skilled_helpers || !!unskilled_helpers,
    html`${hint(hasSheet && role(who) && `${member(who)?.name} ${role(who)}.`)}
      ${
        hasSheet
          ? html`<div>${members()
              .filter(({ id }) => id !== who)
              .map(tick)}</div>`
          : nothing
      }
      ${tied.length ? group("Tied for the highest Aptitude: who rolls?", "wrap", roller) : nothing}
      ${hint(hasSheet && "Others, who have no sheet here:")}
      <div class="pair">
        ${stepper(side.at("skilled_helpers"), "Helpers with points", { least: 0 })}
        ${stepper(side.at("unskilled_helpers"), "Helpers without", { least: 0 })}
      </div>`,
  );
}

/**
 * @param {Field} side
 * @param {boolean} opposed
 */
function energy(side, opposed) {
  const spend = side.at("spend");
  const option = (/** @type {string} */ value, /** @type {string} */ name) =>
    chip(html`${name} <small>${spend.at(value).hint}</small>`, spend.value === value, () =>
      spend.set(spend.value === value ? "" : value),
    );
  const options = [option("boost", "Boost"), opposed ? option("defence", "Defend") : nothing];
  return group("Spend Energy", "row", options, errorAt(spend));
}

/**
 * @param {Field} side
 * @param {boolean} opposed
 */
const typedEnergy = (side, opposed) =>
  html`${stepper(side.at("shaping"), words.shaping, { least: 0 })} ${energy(side, opposed)}`;
