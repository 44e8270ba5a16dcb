import { html } from "lit-html";
import { call } from "../bridge.js";
import { readWhole } from "../store/log.js";
import { session } from "../store/session.js";
import { button, hint } from "../ui/controls.js";
import { Job } from "../ui/job.js";
import { openDialog } from "../ui/navigation.js";
import { download } from "../ui/outbox.js";
import { say } from "../ui/toast.js";

const FILES = {
  text: { name: "rollwise-log.txt", type: "text/plain" },
  csv: { name: "rollwise-log.csv", type: "text/csv" },
};

export function openExport() {
  const job = new Job();
  const { id, seated } = session;
  const partial = () => say("Storage could not be read, so only what is unsaved was exported.");

  /** @param {keyof typeof FILES} style */
  const save = (style) =>
    job.run("Writing the log", async (onProgress) => {
      /** @type {Blob[]} */
      const parts = [];
      for await (const { entries, reached } of readWhole(id, partial)) {
        parts.push(new Blob([await call("export", { entries, style, first: !parts.length })]));
        onProgress(reached / seated.table.entries);
      }
      download(new File(parts, FILES[style].name, FILES[style]));
    });

  openDialog({
    title: "Export the log",
    body: () => html`${hint("The whole log, NPCs included. Secret rolls go without their dice, results and notes.")}
      <div class="row">${button("As text", () => save("text"))} ${button("As CSV", () => save("csv"))}</div>
      ${job.view()}`,
  });
}
