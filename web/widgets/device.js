// The widgets that reach outside the page: codes, the camera and files.
import { html } from "lit-html";
import { asyncReplace } from "lit-html/directives/async-replace.js";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { act, run } from "../binder.js";
import { work } from "../device/jobs.js";

/** @typedef {import("./draw.js").At} At */

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

const FRAME_MS = 350;

/** @param {string[]} frames */
async function* pictures(frames) {
  const { default: encodeQR } = await import("qr");
  /** @type {string[]} */
  const drawn = [];
  for (let place = 0; ; place = (place + 1) % frames.length) {
    // The encoder's markup holds only the squares, none of the text.
    drawn[place] ??= encodeQR(frames[place] ?? "", "svg", { ecc: "low", border: 4 });
    yield unsafeHTML(drawn[place]);
    if (frames.length === 1) return;
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
  }
}

/** @param {Py.QrCode} code */
export const QrCode = ({ label, frames }) =>
  html`<div class="qr" role="img" aria-label=${label}>${guard([frames.join()], () => asyncReplace(pictures(frames)))}</div>`;

/** @param {Py.Address} address */
export const Address = ({ label, text }) =>
  html`<input readonly aria-label=${label} .value=${text} @focus=${(/** @type {Event} */ event) => inputOf(event).select()} />`;

/**
 * @param {Py.Camera} camera
 * @param {At} at
 */
export function Camera({ label, job }, { dialog }) {
  function video() {
    const scanning = new AbortController();
    /** @param {Element | undefined} video */
    const watch = (video) =>
      video
        ? run(job, dialog, { video, signal: scanning.signal })
        : scanning.abort(new DOMException("", "Cancelled"));
    return html`<video aria-label=${label} muted playsinline ${ref(watch)}></video>`;
  }
  return html`${guard([], video)}<progress aria-label=${label} value=${work.share} ?hidden=${!work.share}></progress>`;
}

/**
 * @param {Py.FilePicker} picker
 * @param {At} at
 */
export const FilePicker = ({ label, call }, { dialog }) => html`<label class="button">
  ${label}
  <input
    class="unseen"
    type="file"
    @change=${(/** @type {Event} */ event) => {
      const [file] = inputOf(event).files ?? [];
      inputOf(event).value = "";
      if (!file) return;
      work.picked = file;
      act(call, dialog);
    }}
  />
</label>`;

/** @param {Py.Progress} progress */
export const Progress = ({ label }) =>
  html`<label class="hint">${label}<progress value=${work.share}></progress></label>`;
