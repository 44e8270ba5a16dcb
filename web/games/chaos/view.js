import { html, nothing } from "lit-html";
import { namedModifiers } from "../../parts/modifiers.js";
import { gameTerms, member } from "../../store/party.js";
import { chip, errorAt, fold, group, hint, menu, nameAndValue, toggle } from "../../ui/controls.js";
import { stepper } from "../../ui/stepper.js";
import { sheet } from "./sheet.js";

/** @typedef {import("../../ui/form.js").Form} Form */
/** @typedef {{value: string, name: string, wears?: boolean}} Word */

const { words, reference } = gameTerms("chaos");
/** @type {Word[]} */
const STATS = words.stats;
/** @type {Word[]} */
const RESISTS = words.resists;
/** @type {Parameters<typeof stepper>[2]} On a check, a plus is harder. */
const CIRCUMSTANCES = { ends: ["Easier", "Harder"] };
const RESIST_STEPS = { steps: [5, 10] };

/** @type {import("../games.js").GameView} */
export const chaos = {
  whoPath: "who",
  check,
  call,
  callOptions,
  sheet,
  topic: (values) => (values.resisting ? "resist" : values.check.stat),
};

/** @param {Form} form */
function check(form) {
  const sheet = member(form.values.who)?.record.sheet;
  return form.values.resisting ? resist(form, sheet) : statCheck(form, sheet);
}

/**
 * @param {Form} form
 * @param {Values | undefined} sheet
 */
function statCheck(form, sheet) {
  const asked = form.at("check");
  const { stat } = asked.value;
  const stats = STATS.map(({ value, name }) =>
    chip(nameAndValue(name, sheet?.stats[value]), stat === value, () =>
      asked.at("stat").set(value),
    ),
  );
  const toResist = chip("Resist…", false, () => form.at("resisting").set(true));
  const wears = STATS.find(({ value }) => value === stat)?.wears;
  const about = reference.find(({ key }) => key === stat)?.paragraphs[0];
  return html`${group("Stat", "stats", [stats, toResist], hint(about))}
    ${sheet ? nothing : typedIn(form, stepper(asked.at("score"), "Score", { least: 1 }))}
    ${!sheet && wears ? stepper(asked.at("repeats").at(stat), "Earlier checks this scene", { least: 0 }) : nothing}
    ${bands(asked)} ${target(asked)} ${circumstances(asked)} ${ki(form)}
    <div class="folds">
      ${named(asked, CIRCUMSTANCES)} ${fold("What not to check", false, hint(words.notACheck))}
    </div>`;
}

/**
 * @param {Form} form
 * @param {Values | undefined} sheet
 */
function resist(form, sheet) {
  const asked = form.at("resist");
  const { name: picked } = asked.value;
  const resists = RESISTS.map(({ value, name }) =>
    chip(nameAndValue(name, sheet?.resists[value]), picked === value, () =>
      asked.at("name").set(value),
    ),
  );
  const toCheck = chip("Stat check…", false, () => form.at("resisting").set(false));
  const cause = sheet
    ? (Object.keys(sheet.owed).length > 0 ||
        form.values.who in form.values.gm_due ||
        asked.value.unrelated) &&
      unrelated(asked)
    : stepper(asked.at("failed_by"), "After a check that failed by", { least: 0 });
  const score = stepper(asked.at("scores").at(picked), "Resist score", {
    steps: [5],
    compact: true,
    placeholder: "?",
  });
  const known = sheet?.resists[picked] !== undefined;
  return html`${sheet ? (known ? nothing : score) : typedIn(form, score)}
    ${group("Resist", "resists", [resists, toCheck])}
    ${cause || nothing}
    ${stepper(asked.at("modifier"), "Modifier", RESIST_STEPS)} ${ki(form)}
    <div class="folds">${named(asked, RESIST_STEPS)}</div>`;
}

/** @param {Form} form */
function call(form) {
  const { resisting, check, resist } = form.values;
  /** @type {[string, string][]} */
  const options = [
    ...STATS.map(({ value, name }) => /** @type {[string, string]} */ ([value, name])),
    ...RESISTS.map(
      ({ value, name }) => /** @type {[string, string]} */ ([value, `Resist ${name}`]),
    ),
  ];
  /** @param {string} value */
  const pick = (value) => {
    const isResist = RESISTS.some((each) => each.value === value);
    form.change({ resisting: isResist, [isResist ? "resist.name" : "check.stat"]: value });
  };
  const asked = form.at(resisting ? "resist" : "check");
  const number = resisting
    ? stepper(asked.at("modifier"), "Modifier", { steps: [5], compact: true })
    : stepper(asked.at("difficulty"), "Target", { compact: true });
  return html`<div class="pair">
      ${menu("Check", options, resisting ? resist.name : check.stat, pick)} ${number}
    </div>`;
}

/** @param {Form} form */
function callOptions(form) {
  const asked = form.at("check");
  return form.values.resisting
    ? html`${unrelated(form.at("resist"))}<div class="folds">${named(form.at("resist"), RESIST_STEPS)}</div>`
    : html`${circumstances(asked)}
        <div class="folds">${named(asked, CIRCUMSTANCES)}</div>`;
}

/**
 * @param {Form} form
 * @param {Template} score
 */
const typedIn = (form, score) =>
  html`<div class="pair">${score} ${stepper(form.at("red"), "Red damage", { least: 0 })}</div>`;

/** @param {import("../../ui/form.js").Field} asked */
function bands(asked) {
  const field = asked.at("difficulty");
  const presets = words.difficulties.map((/** @type {Word} */ { name, value }) =>
    chip(nameAndValue(name, value), field.value === value, () => field.set(value)),
  );
  return group("Difficulty", "presets", presets);
}

/** @param {import("../../ui/form.js").Field} asked */
const target = (asked) => stepper(asked.at("difficulty"), "Target");

/** @param {import("../../ui/form.js").Field} asked */
const circumstances = (asked) => stepper(asked.at("modifier"), "Circumstances", CIRCUMSTANCES);

/**
 * @param {import("../../ui/form.js").Field} asked
 * @param {Parameters<typeof stepper>[2]} steps
 */
const named = (asked, steps) =>
  fold(
    "Named modifiers",
    asked.value.modifiers.length > 0,
    namedModifiers(asked.at("modifiers"), steps),
  );

/** @param {Form} form */
function ki(form) {
  const spent = form.at("ki");
  const amounts = words.ki.map((/** @type {string} */ amount) =>
    chip(html`${amount} Ki <small>${spent.at(amount).hint}</small>`, spent.value === amount, () =>
      spent.set(spent.value === amount ? "" : amount),
    ),
  );
  return group("Spend Ki", "row", amounts, errorAt(spent));
}

/** @param {import("../../ui/form.js").Field} asked */
const unrelated = (asked) => toggle(asked.at("unrelated"), "Leave out a failed check's penalty");
