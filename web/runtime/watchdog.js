/** Notices silence. It counts ticks, not the clock, so that a sleeping phone does not set it off. */
export class Watchdog {
  #timer = 0;
  #bark;

  /** @param {() => void} bark */
  constructor(bark) {
    this.#bark = bark;
  }

  /** @param {number} seconds */
  wait(seconds) {
    this.rest();
    this.#timer = setTimeout(() => (seconds > 1 ? this.wait(seconds - 1) : this.#bark()), 1000);
  }

  rest() {
    clearTimeout(this.#timer);
  }
}
