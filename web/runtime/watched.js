/**
 * A status that tells its listeners when it changes.
 * @template {object} Status
 */
export class Watched {
  /** @type {Set<(status: Status) => void>} */
  #listeners = new Set();

  /** @param {Status} status */
  constructor(status) {
    this.status = status;
  }

  /** @param {(status: Status) => void} listener */
  watch(listener) {
    this.#listeners.add(listener);
  }

  /**
   * @protected
   * @param {Partial<Status>} changes
   */
  report(changes) {
    this.status = { ...this.status, ...changes };
    // Later, so that a listener's fault or call cannot interrupt the change.
    for (const listener of this.#listeners) queueMicrotask(() => listener(this.status));
  }
}
