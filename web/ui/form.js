// The one binder: a form holds values as typed, and a field is a place in it.
import { asRefusal } from "./ask.js";
import { redraw } from "./redraw.js";

export class Form {
  /** @type {import("../bridge.js").Refusal | undefined} */
  error;
  /** Whether a field has shown the error in this drawing. */
  errorShown = false;
  /** @type {Record<string, string>} */
  hints = {};
  onChange = () => {};
  #busy = false;

  /** @param {Values} values */
  constructor(values) {
    this.values = structuredClone(values);
  }

  /** @param {string} path Such as `first.modifiers.0.amount`. */
  at(path) {
    return new Field(this, path);
  }

  /** @param {Values} values */
  fill(values) {
    this.values = structuredClone(values);
    redraw();
  }

  /** @param {Values} change What one tap sets, by path. */
  change(change) {
    this.apply(change);
    this.onChange();
    redraw();
  }

  /**
   * @protected
   * @param {Values} change
   */
  apply(change) {
    for (const [path, value] of Object.entries(change)) {
      const keys = path.split(".");
      const last = keys.pop() ?? "";
      keys.reduce((values, key) => values[key], this.values)[last] = structuredClone(value);
    }
  }

  /**
   * Runs an action once, however often it is tapped. A refusal goes beside its field.
   * @param {() => Promise<unknown>} action
   */
  async submit(action) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await action();
      this.error = undefined;
    } catch (error) {
      this.error = asRefusal(error);
      showError();
    }
    this.#busy = false;
    redraw();
  }
}

/** Brings the field at fault into view. */
export function showError() {
  requestAnimationFrame(() => {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const error = scope.querySelector(".error");
    error?.closest("details")?.setAttribute("open", "");
    error?.scrollIntoView({ block: "center" });
  });
}

export class Field {
  /**
   * @param {Form} form
   * @param {string} path
   */
  constructor(form, path) {
    this.form = form;
    this.path = path;
  }

  /** @param {string | number} step */
  at(step) {
    return new Field(this.form, `${this.path}.${step}`);
  }

  /** @returns {Values[string]} */
  get value() {
    return this.path.split(".").reduce((values, key) => values?.[key], this.form.values);
  }

  /** @param {unknown} value */
  set(value) {
    this.form.change({ [this.path]: value });
  }

  /** @param {Values} values Set together, each at its own name below this field. */
  setEach(values) {
    const below = Object.entries(values).map(([name, value]) => [`${this.path}.${name}`, value]);
    this.form.change(Object.fromEntries(below));
  }

  get hint() {
    return this.form.hints[this.path] ?? "";
  }

  /** Whether the error is here or anywhere below. */
  get holdsError() {
    return `${this.form.error?.field}.`.startsWith(`${this.path}.`);
  }

  /** The error, if it is about this field. Asking for it counts as showing it. */
  claimError() {
    const { error } = this.form;
    if (error?.field !== this.path) return "";
    this.form.errorShown = true;
    return error.message;
  }
}
