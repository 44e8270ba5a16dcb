// A check's form. A change shows at once, and Python then says what else it clears.

import { Refusal } from "../bridge.js";
import { keep, kept } from "../store/preferences.js";
import { rehearse, session } from "../store/session.js";
import { awaited } from "./ask.js";
import { Form } from "./form.js";

export class CheckForm extends Form {
  /** The form as Python last gave it. */
  #settled;
  /** @type {string[]} */
  #carried;
  /** @type {Values[]} Every change since the form was last filled in. */
  #changes;
  /** How many of them Python has made. */
  #made = 0;
  /** Counts the times that the form was replaced, so that the odds are asked for again. */
  #filled = 0;
  #table = session.id;
  #name;
  #blank;

  /**
   * @param {string} name
   * @param {string} game
   * @param {Values} blank
   */
  constructor(name, game, blank) {
    super(blank);
    this.game = game;
    this.#name = `form ${name}`;
    this.#blank = JSON.stringify(blank);
    const left = kept(this.#table, this.#name);
    // A form that was left by a version with other fields is of no use.
    const usable = left?.blank === this.#blank ? left : undefined;
    this.#settled = usable?.settled ?? blank;
    this.#carried = usable?.carried ?? [];
    this.#changes = usable?.changes ?? [];
    /** Whether this check was opened from the GM's screen with In secret on. */
    this.secret = usable?.secret === true;
    this.#show();
  }

  /** @param {Values} change */
  change(change) {
    this.#changes.push(structuredClone(change));
    super.change(change);
    this.#remember();
  }

  /** @param {Values} values */
  fill(values) {
    this.#changes = [];
    this.#settle(values, [], 0);
  }

  /** @param {boolean} secret */
  setSecret(secret) {
    this.secret = secret;
    this.#show();
  }

  /**
   * Asks for the odds, and hands the form its error. Call it before drawing.
   * @param {string[]} [party] For the GM's screen.
   */
  odds(party) {
    const changes = this.#changes;
    const about = [changes.length, this.#filled, party];
    const { value, error } = awaited(this.#name, about, async () => {
      const [settled, made] = [this.#settled, changes.length];
      const revised = await this.#revise(party);
      if (this.#settled === settled) this.#settle(revised.form, revised.carried, made, false);
      return revised;
    });
    this.error = value?.error ? new Refusal(value.error) : error;
    this.errorShown = false;
    return { odds: value?.odds ?? undefined, answered: !!(value || error) };
  }

  /**
   * The values as they are at this moment, once Python has cleared what the changes made stale.
   * @returns {Promise<Values>}
   */
  async current() {
    return this.#made < this.#changes.length ? (await this.#revise()).form : this.#settled;
  }

  /**
   * Rolls the form as it is now. Whatever is changed meanwhile is kept for the next check.
   * @param {(values: Values) => Promise<Rolled>} roll
   */
  async rollWith(roll) {
    const [changes, made] = [this.#changes, this.#changes.length];
    const rolled = await roll(await this.current());
    if (rolled.next_form && changes === this.#changes) {
      this.#changes = changes.slice(made);
      this.#settle(rolled.next_form, rolled.carried, 0);
    }
    return rolled;
  }

  /** @param {string[]} [party] */
  #revise(party) {
    const [form, changes] = [this.#settled, this.#changes.slice(this.#made)];
    return rehearse("revise", { game: this.game, form, changes, carried: this.#carried, party });
  }

  /**
   * @param {Values} values
   * @param {string[]} carried
   * @param {number} made
   */
  #settle(values, carried, made, filled = true) {
    [this.#settled, this.#carried, this.#made] = [values, carried, made];
    this.#filled += Number(filled);
    this.#show();
  }

  #show() {
    super.fill(this.#settled);
    for (const change of this.#changes.slice(this.#made)) this.apply(change);
    this.#remember();
  }

  #remember() {
    keep(this.#table, this.#name, {
      blank: this.#blank,
      settled: this.#settled,
      carried: this.#carried,
      changes: this.#changes.slice(this.#made),
      secret: this.secret,
    });
  }
}
