import { html, nothing } from "lit-html";
import { ago } from "../parts/card.js";
import { installTip } from "../parts/welcome.js";
import { makeBackup } from "../store/backup.js";
import { checkBackup, restore } from "../store/restore.js";
import { askToKeep, isKept, lastBackup, noteBackup } from "../store/safety.js";
import { openTable, session } from "../store/session.js";
import { awaited } from "../ui/ask.js";
import { button, hint, tickBox } from "../ui/controls.js";
import { fileButton } from "../ui/file-button.js";
import { Job } from "../ui/job.js";
import { goTo, openDialog } from "../ui/navigation.js";
import { canShare, download, share } from "../ui/outbox.js";
import { redraw } from "../ui/redraw.js";
import { say } from "../ui/toast.js";

const KEPT = "This browser has promised to keep your tables, unless you clear its site data.";
const NOT_KEPT =
  "Your tables are saved, but this browser may clear them if space runs low or you stay away. " +
  "Installing the app makes that less likely.";
const PARTIAL = "Storage could not be read, so this file holds only what the app had in memory.";

export function openSavedData() {
  const job = new Job();
  /** @type {{file: File, partial: boolean} | undefined} */
  let made;

  /** @param {boolean} toShare A share sheet opens only straight after a tap, so that takes two. */
  const backUp = (toShare) =>
    job.run("Writing the backup", async (onProgress) => {
      made = await makeBackup(onProgress);
      if (toShare) return;
      download(made.file);
      if (!made.partial) noteBackup();
    });
  async function shareBackup() {
    if (made && (await share({ files: [made.file] })) && !made.partial) noteBackup();
    redraw();
  }
  const shareable = canShare({ files: [new File([""], "backup.txt", { type: "text/plain" })] });
  const sharing = () =>
    made ? button("Share the backup", shareBackup) : button("Back up to share", () => backUp(true));
  /** @param {File} file */
  const check = (file) =>
    job.run("Checking the backup", async (onProgress) =>
      openRestore(await checkBackup(file, onProgress)),
    );

  openDialog({
    title: "Saved data",
    body() {
      const kept = awaited("kept", null, () => Promise.resolve(askToKeep()).then(isKept)).value;
      return html`<p>${session.trouble || (kept ? KEPT : NOT_KEPT)}</p>
        <p>They are only on this device, at this address. A backup is what survives a lost phone.</p>
        ${installTip()}
        ${hint(lastBackup() ? `Last backup: ${ago(lastBackup())}.` : "No backup yet.")}
        <div class="row">
          ${button("Download a backup", () => backUp(false), "primary")} ${shareable ? sharing() : nothing}
        </div>
        ${made?.partial ? html`<p class="error" role="alert">${PARTIAL}</p>` : nothing}
        ${fileButton("Restore from a backup", check)} ${job.view()}`;
    },
  });
}

/** @param {import("../store/restore.js").Checked} checked */
function openRestore({ steps, remarks, pieces }) {
  const job = new Job();
  const wanted = new Set(steps.filter(({ table, choice }) => table && !choice));
  /** @param {RestoreStep} step */
  const line = (step) => html`<div>
    <p>${step.text}</p>
    ${
      step.choice
        ? tickBox(step.choice, wanted.has(step), (ticked) => {
            wanted[ticked ? "add" : "delete"](step);
            redraw();
          })
        : nothing
    }
  </div>`;
  const go = () =>
    job.run("Restoring", async (onProgress) => {
      await restore(pieces, [...wanted], onProgress);
      const withParty = [...wanted].find(({ table }) => table?.game)?.table;
      if (withParty && session.id === TERMS.quickTable.id) await openTable(withParty.id);
      goTo("check");
      say("Restored.");
    });
  openDialog({
    title: "What will change",
    body: () => html`${steps.map(line)} ${remarks.map(hint)} ${job.view()}
    ${wanted.size ? button("Restore", go, "primary") : hint("There is nothing to restore.")}`,
  });
}
