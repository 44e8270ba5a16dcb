// Lets a view ask for what it needs as it draws. It is drawn again when the answer comes.
import { Refusal } from "../bridge.js";
import { held } from "../store/preferences.js";
import { rehearse, session } from "../store/session.js";
import { redraw } from "./redraw.js";

/**
 * The latest answer. While a newer question is out, this is the one before, and `fresh` is false.
 * @template Value
 * @typedef {{value?: Value, error?: Refusal, fresh: boolean}} Answer
 */

/**
 * Only one question is out for each slot, so quick taps skip the answers in between.
 * @template Value
 * @param {string} name
 * @param {unknown} about
 * @param {() => Promise<Value>} fetch
 * @returns {Answer<Value>}
 */
export function awaited(name, about, fetch) {
  const question = JSON.stringify([session.revision, about]);
  /** @type {{question: string, busy: boolean, value?: unknown, error?: Refusal}} */
  const slot = held(session.id, `answer ${name}`, () => ({ question: "", busy: false }));
  if (slot.question !== question && !slot.busy) {
    Object.assign(slot, { question, busy: true });
    fetch()
      .then(
        (value) => ({ value, error: undefined }),
        (error) => ({ value: undefined, error: asRefusal(error) }),
      )
      .then((answer) => {
        Object.assign(slot, answer, { busy: false });
        redraw();
      });
  }
  return { value: /** @type {Value} */ (slot.value), error: slot.error, fresh: !slot.busy };
}

/**
 * Asks Python, at the open table. Nothing is saved.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {object} args
 * @param {string} [slot] Tells apart questions that are out at the same time.
 * @returns {Answer<Calls[Name]>}
 */
export function ask(name, args, slot = "") {
  return awaited(`${name} ${slot}`, args, () => rehearse(name, structuredClone(args)));
}

/** @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  return new Refusal({ message: error instanceof Error ? error.message : String(error) });
}
