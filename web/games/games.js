import { chaos } from "./chaos/view.js";
import { shapers } from "./shapers/view.js";

/** @typedef {import("../ui/form.js").Form} Form */

/**
 * The part of the page that is particular to a game.
 * @typedef {object} GameView
 * @property {string} whoPath Where its form keeps the character's id.
 * @property {(form: Form) => Template} check
 * @property {(form: Form) => Template} call The GM's check for a party.
 * @property {(form: Form) => Template} callOptions The rest of it, below the party's odds.
 * @property {(form: Form) => Template} [besideMeters]
 * @property {(values: Values) => string} topic The part of the reference that explains a form.
 * @property {(sheet: import("../ui/form.js").Field, isNew: boolean) => Template} sheet
 */

/** @type {Record<string, GameView>} */
export const GAMES = { shapers, chaos };
