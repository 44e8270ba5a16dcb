import { html, nothing } from "lit-html";
import { keep, kept } from "../store/preferences.js";
import { rehearse, session } from "../store/session.js";
import { asRefusal } from "./ask.js";
import { Form } from "./form.js";

/** A form over something saved. Python lays its changes over whatever has been saved since. */
export class Edit extends Form {
  #table = session.id;
  #name;

  /**
   * @param {Draft} draft
   * @param {string} [name] What to keep unsaved edits under, so that Back or a reload loses none.
   */
  constructor({ opened, form }, name) {
    super(form);
    this.opened = new Form(opened);
    this.#name = name;
    this.onChange = () => this.#keep(this.changed);
  }

  /**
   * Opens a form, with any edits that were left unsaved.
   * @param {string} name
   * @param {"sheet_draft" | "note_draft"} call
   * @param {object} args
   */
  static async resume(name, call, args) {
    const edit = new Edit(await rehearse(call, { ...args, draft: draftOf(name) }), name);
    edit.onChange();
    return edit;
  }

  get changed() {
    return JSON.stringify(this.values) !== JSON.stringify(this.opened.values);
  }

  /** Says that what is on screen is not what is saved. */
  notice() {
    return this.changed
      ? html`<p class="hint draft"><span class="tag">Draft</span> Nothing uses these changes until you save.</p>`
      : nothing;
  }

  discard() {
    this.#keep(false);
  }

  /**
   * @template Saved
   * @param {(edit: Draft) => Promise<Saved>} save
   */
  async save(save) {
    try {
      const saved = await save({ opened: this.opened.values, form: this.values });
      this.discard();
      return saved;
    } catch (error) {
      // Once the player has been told of a clash, saving again means "keep mine".
      const { field, theirs } = asRefusal(error);
      if (theirs !== undefined) this.opened.at(field).set(theirs);
      throw error;
    }
  }

  /** @param {boolean} wanted */
  #keep(wanted) {
    const draft = wanted ? { opened: this.opened.values, form: this.values } : undefined;
    if (this.#name) keep(this.#table, `draft ${this.#name}`, draft);
  }
}

/**
 * @param {string} name
 * @returns {Draft | undefined}
 */
export const draftOf = (name) => kept(session.id, `draft ${name}`);
