// What starts out of sight is drawn once the rest has been painted, and from then on as usual.
import { nothing } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

class Later extends AsyncDirective {
  /** @type {(() => unknown) | undefined} */
  #draw;
  #isDue = false;

  /**
   * @param {() => unknown} draw
   * @param {() => unknown} drawMeanwhile
   */
  render(draw, drawMeanwhile = () => nothing) {
    if (!this.#draw) requestAnimationFrame(() => setTimeout(() => this.#catchUp()));
    this.#draw = draw;
    return this.#isDue ? draw() : drawMeanwhile();
  }

  #catchUp() {
    this.#isDue = true;
    if (this.isConnected) this.setValue(this.#draw?.());
  }
}

export const later = directive(Later);
