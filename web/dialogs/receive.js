import { html, nothing } from "lit-html";
import { openCall } from "../parts/check-forms.js";
import { choose, chosen, hasParty } from "../store/party.js";
import { prefer } from "../store/preferences.js";
import { askToKeep } from "../store/safety.js";
import { command, inTurn, rehearse } from "../store/session.js";
import { tableNames } from "../store/shelf.js";
import { button, hint, strayError, textArea } from "../ui/controls.js";
import { submitting } from "../ui/dialogs.js";
import { fileButton } from "../ui/file-button.js";
import { Form } from "../ui/form.js";
import { closeDialog, goTo, openDialog } from "../ui/navigation.js";
import { redraw } from "../ui/redraw.js";
import { say } from "../ui/toast.js";

/** @param {string} [link] The fragment of a link that the app was opened with. */
export function openReceive(link = "") {
  const form = new Form({ code: link });
  /** @type {AbortController | undefined} */
  let scanning;
  let remark = "";

  function stopScanning() {
    scanning?.abort();
    scanning = undefined;
    redraw();
  }

  async function startScanning() {
    scanning = new AbortController();
    const { signal } = scanning;
    remark = "";
    redraw();
    const cause = await import("../ui/scanner.js").then(
      ({ scan }) => {
        const video = /** @type {HTMLVideoElement} */ (document.querySelector("video"));
        return scan(video, signal, (text) => form.submit(() => take(text)));
      },
      () => "The scanner could not be loaded. Check your connection.",
    );
    if (!cause || signal.aborted) return;
    remark = `${cause} Paste the code or link instead.`;
    stopScanning();
  }

  /** @param {string} code */
  async function take(code) {
    stopScanning();
    const taken = await tableNames();
    const received = await inTurn(() => rehearse("receive", { code, taken }));
    if (!received.ask_first) return accept(code);
    openDialog({
      title: received.title,
      body: () => html`${received.lines.map((line) => html`<p>${line}</p>`)}
        <div class="row">
          ${button("Cancel", closeDialog)} ${button("Accept", () => form.submit(() => accept(code).finally(() => closeDialog())), "primary")}
        </div>`,
    });
  }

  /** @param {File} file */
  const readFile = (file) =>
    form.submit(async () => take(await file.slice(0, TERMS.longestCode + 1).text()));

  openDialog({
    title: "Receive",
    onClose: stopScanning,
    body: () =>
      submitting(
        form,
        () => take(form.values.code),
        html`${hint("A character, a party or a called check from another phone.")}
          ${scanning ? html`<video aria-label="Camera" muted playsinline></video>` : nothing}
          ${scanning ? button("Stop scanning", stopScanning) : button("Scan a QR code", startScanning, "primary")}
          <p class="hint" aria-live="polite">${remark}</p>
          ${textArea(form.at("code"), "Code or link")} ${strayError(form)}
          <div class="row">${fileButton("Open a file", readFile)}<button>Read the code</button></div>`,
      ),
  });
  if (link) form.submit(() => take(link));
}

/** @param {string} code */
async function accept(code) {
  const asked = { code, who: chosen(), taken: await tableNames() };
  const { title, lines, game, who, form } = await command("receive", asked);
  if (form) {
    if (!hasParty()) prefer("game", game);
    openCall(form);
    say([`The GM calls: ${title}`, ...lines].join(". "));
  } else {
    if (!chosen()) choose(who);
    askToKeep();
    goTo("party");
    say(`Received ${title}. Undo takes it back.`);
  }
}
