import { html, nothing } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { rehearse } from "../store/session.js";
import { button, hint, inputOf } from "../ui/controls.js";
import { openDialog } from "../ui/navigation.js";
import { canShare, copy, download, share } from "../ui/outbox.js";
import { complain } from "../ui/toast.js";

const address = () => location.origin + location.pathname;

/** @param {string[]} ids */
export const handOverCharacters = (ids) =>
  rehearse("share_characters", { ids, address: address() }).then(open).catch(complain);

/**
 * @param {Values} form
 * @param {string[]} ids
 */
export const handOverCheck = (form, ids) =>
  rehearse("share_check", { form, ids, address: address() }).then(open).catch(complain);

/** @param {Handover} handover */
async function open({ title, code, link, qr }) {
  const { default: encodeQR } = await import("qr");
  // The encoder's markup holds only the squares, none of the text.
  const picture = qr && unsafeHTML(encodeQR(qr, "svg", { ecc: "low", border: 4 }));
  const file = new File([code], "rollwise-code.txt", { type: "text/plain" });

  const asCode = () => html`<div class="qr" role="img" aria-label="QR code">${picture}</div>
    ${hint("On the other phone, open Party, then Receive. A sheet goes with its notes.")}
    <div class="row">
      ${button("Copy the link", () => copy(link))} ${button("Copy the code", () => copy(code))}
      ${canShare({ url: link }) ? button("Share", () => share({ title, url: link })) : nothing}
    </div>
    <input readonly aria-label="Link" .value=${link} @focus=${(/** @type {Event} */ event) => inputOf(event).select()} />`;

  const asFile = () => html`<p>This is too much for a QR code, so it goes as a file.</p>
    ${hint("On the other phone, open Party, then Receive, then Open a file.")}
    <div class="row">
      ${button("Download the file", () => download(file), "primary")}
      ${canShare({ files: [file] }) ? button("Share", () => share({ files: [file] })) : nothing}
    </div>`;

  openDialog({ title, body: qr ? asCode : asFile });
}
