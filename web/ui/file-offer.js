// Hands a file that the app has made to the player.
import { html, nothing } from "lit-html";
import { button, hint } from "./controls.js";
import { canShare, download, share } from "./outbox.js";
import { redraw } from "./redraw.js";

/** An app installed on an iPhone cannot download: WebKit bugs 236943 and 275288. */
export const canDownload = () => !("standalone" in navigator && navigator.standalone);

export class FileOffer {
  /** @type {File | undefined} */
  #file;
  #downloaded = false;
  #onSaved;

  /** @param {() => void} [onSaved] Told only once the file is known to have gone somewhere. */
  constructor(onSaved) {
    this.#onSaved = onSaved;
  }

  /**
   * A share sheet opens only straight after a tap, so it gets a button of its own.
   * @param {File} file
   */
  offer(file, toDownload = canDownload()) {
    this.#file = file;
    this.#downloaded = toDownload;
    if (toDownload) download(file);
    redraw();
  }

  #saved() {
    this.#file = undefined;
    this.#onSaved?.();
    redraw();
  }

  view() {
    const file = this.#file;
    if (!file) return nothing;
    const send = async () => (await share({ files: [file] })) && this.#saved();
    const shareable = canShare({ files: [file] });
    // A page is never told whether a download was saved, refused or cancelled.
    const question = this.#downloaded && this.#onSaved;
    return html`<div class="prompt stack" role="group" aria-label="The file">
      <p aria-live="polite">
        ${question ? `Is ${file.name} among your downloads?` : `${file.name} is ready.`}
      </p>
      <div class="row">
        ${question ? button("Yes, it is saved", () => this.#saved(), "offer") : nothing}
        ${shareable ? button("Save or share it", send, this.#downloaded ? "" : "offer") : nothing}
        ${shareable || this.#downloaded ? nothing : button("Download it", () => this.offer(file, true))}
      </div>
      ${hint(shareable && !canDownload() && "Choose Save to Files to keep it on this phone.")}
    </div>`;
  }
}
