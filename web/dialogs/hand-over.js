import { html, nothing } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { rehearse } from "../store/session.js";
import { button, hint, inputOf, tickBox } from "../ui/controls.js";
import { canDownload } from "../ui/file-offer.js";
import { openDialog } from "../ui/navigation.js";
import { canShare, copy, download, share } from "../ui/outbox.js";
import { redraw } from "../ui/redraw.js";
import { complain } from "../ui/toast.js";

const address = () => location.origin + location.pathname;

/** @param {string[]} ids */
export const handOverCharacters = (ids) =>
  open((notes) => rehearse("share_characters", { ids, address: address(), notes })).catch(complain);

/**
 * @param {import("../ui/check-form.js").CheckForm} form
 * @param {string[]} ids
 */
export const handOverCheck = (form, ids) =>
  open(async () =>
    rehearse("share_check", { form: await form.current(), ids, address: address() }),
  ).catch(complain);

/** @param {(notes: boolean) => Promise<Handover>} make */
async function open(make) {
  const { default: encodeQR } = await import("qr");
  /** @param {boolean} notes */
  async function pack(notes) {
    const handover = await make(notes);
    // The encoder's markup holds only the squares, none of the text.
    const { qr } = handover;
    return {
      handover,
      notes,
      picture: qr && unsafeHTML(encodeQR(qr, "svg", { ecc: "low", border: 4 })),
    };
  }
  let packed = await pack(false);
  /** @param {boolean} notes */
  async function repack(notes) {
    packed = await pack(notes);
    redraw();
  }
  openDialog({
    title: packed.handover.title,
    body: () => html`${ways(packed.handover, packed.picture)}
    ${packed.handover.has_notes ? tickBox("Send the notes too", packed.notes, (on) => repack(on).catch(complain)) : nothing}`,
  });
}

/**
 * @param {Handover} handover
 * @param {unknown} picture
 */
function ways({ title, code, link, qr }, picture) {
  const file = new File([code], "rollwise-code.txt", { type: "text/plain" });

  const asCode = () => html`<div class="qr" role="img" aria-label="QR code">${picture}</div>
    ${hint("On the other phone, open Party, then Receive.")}
    <div class="row">
      ${button("Copy the link", () => copy(link))} ${button("Copy the code", () => copy(code))}
      ${canShare({ url: link }) ? button("Share", () => share({ title, url: link })) : nothing}
    </div>
    <input readonly aria-label="Link" .value=${link} @focus=${(/** @type {Event} */ event) => inputOf(event).select()} />`;

  const asFile = () => html`<p>This is too much for a QR code, so it goes as a file.</p>
    ${hint("On the other phone, open Party, then Receive, then Open a file.")}
    <div class="row">
      ${canDownload() ? button("Download the file", () => download(file), "primary") : nothing}
      ${canShare({ files: [file] }) ? button("Share", () => share({ files: [file] })) : nothing}
    </div>`;

  return qr ? asCode() : asFile();
}
