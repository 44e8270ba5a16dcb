import { html, nothing } from "lit-html";
import { asRefusal } from "./ask.js";
import { redraw } from "./redraw.js";

/** Long work in a dialog, with its progress and its error. */
export class Job {
  label = "";
  share = 0;
  error = "";

  /**
   * @param {string} label
   * @param {(onProgress: (share: number) => void) => Promise<unknown>} work
   */
  async run(label, work) {
    if (this.label) return;
    Object.assign(this, { label, share: 0, error: "" });
    redraw();
    try {
      await work((share) => {
        if (share - this.share < 0.01) return;
        this.share = Math.min(share, 1);
        redraw();
      });
    } catch (error) {
      this.error = asRefusal(error).message;
    }
    this.label = "";
    redraw();
  }

  view() {
    if (this.error) return html`<p class="error" role="alert">${this.error}</p>`;
    return this.label
      ? html`<label class="hint">${this.label}<progress value=${this.share}></progress></label>`
      : nothing;
  }
}
