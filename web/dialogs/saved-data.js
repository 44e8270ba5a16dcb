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
import { canDownload, FileOffer } from "../ui/file-offer.js";
import { Job } from "../ui/job.js";
import { goTo, openDialog } from "../ui/navigation.js";
import { canShare } from "../ui/outbox.js";
import { redraw } from "../ui/redraw.js";
import { say } from "../ui/toast.js";

const KEPT = "This browser has promised to keep your tables, unless you clear its site data.";
const NOT_KEPT =
  "Your tables are saved, but this browser may clear them if space runs low or you stay away. " +
  "Installing the app makes that less likely.";
const PARTIAL = "Storage could not be read, so this file holds only what the app had in memory.";

export function openSavedData() {
  const job = new Job();
  let partial = false;
  const file = new FileOffer(() => partial || noteBackup());

  /** @param {boolean} toDownload */
  const backUp = (toDownload) =>
    job.run("Writing the backup", async (onProgress) => {
      const made = await makeBackup(onProgress);
      ({ partial } = made);
      file.offer(made.file, toDownload);
    });
  const shareable = canShare({ files: [new File([""], "backup.txt", { type: "text/plain" })] });
  const ways = canDownload()
    ? [
        button("Download a backup", () => backUp(true), "primary"),
        shareable ? button("Back up to share", () => backUp(false)) : nothing,
      ]
    : button("Make a backup", () => backUp(false), "primary");
  /** @param {File} backup */
  const check = (backup) =>
    job.run("Checking the backup", async (onProgress) =>
      openRestore(await checkBackup(backup, onProgress)),
    );

  openDialog({
    title: "Saved data",
    body() {
      const kept = awaited("kept", null, () => Promise.resolve(askToKeep()).then(isKept)).value;
      return html`<p>${session.trouble || (kept ? KEPT : NOT_KEPT)}</p>
        <p>They are only on this device, at this address. A backup is what survives a lost phone.</p>
        ${installTip()}
        ${hint(lastBackup() ? `Last backup: ${ago(lastBackup())}.` : "No backup yet.")}
        <div class="row">${ways}</div>
        ${file.view()}
        ${partial ? html`<p class="error" role="alert">${PARTIAL}</p>` : nothing}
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
