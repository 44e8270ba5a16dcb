import { asRefusal } from "./ask.js";
import { Form } from "./form.js";

/** A form over something saved. Python lays its changes over whatever other tabs have done. */
export class Edit extends Form {
  /** @param {Values} values */
  constructor(values) {
    super(values);
    this.opened = new Form(values);
  }

  get changed() {
    return JSON.stringify(this.values) !== JSON.stringify(this.opened.values);
  }

  /**
   * @template Saved
   * @param {(edit: {opened: Values, form: Values}) => Promise<Saved>} save
   */
  async save(save) {
    try {
      return await save({ opened: this.opened.values, form: this.values });
    } catch (error) {
      // Once the player has been told of a clash, saving again means "keep mine".
      const { field, theirs } = asRefusal(error);
      if (theirs !== undefined) this.opened.at(field).set(theirs);
      throw error;
    }
  }
}
