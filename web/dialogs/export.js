import { html } from "lit-html";
import { readWhole } from "../store/log.js";
import { aboutEntries, session } from "../store/session.js";
import { button, hint } from "../ui/controls.js";
import { FileOffer } from "../ui/file-offer.js";
import { Job } from "../ui/job.js";
import { openDialog } from "../ui/navigation.js";
import { say } from "../ui/toast.js";

export function openExport() {
  const [job, file] = [new Job(), new FileOffer()];
  const { id, seated } = session;
  const partial = () => say("Storage could not be read, so only what is unsaved was exported.");

  /** @param {"text" | "csv"} style */
  const save = (style) =>
    job.run("Writing the log", async (onProgress) => {
      /** @type {Blob[]} */
      const parts = [];
      let stretch = { file_name: "", file_type: "", text: "" };
      for await (const { entries, reached } of readWhole(id, partial)) {
        stretch = await aboutEntries(seated, entries, "export", { style, first: !parts.length });
        parts.push(new Blob([stretch.text]));
        onProgress(reached / seated.table.entries);
      }
      file.offer(new File(parts, stretch.file_name, { type: stretch.file_type }));
    });

  openDialog({
    title: "Export the log",
    body: () => html`${hint("The whole log, NPCs included. Secret rolls go without their dice, results and notes.")}
      <div class="row">${button("As text", () => save("text"))} ${button("As CSV", () => save("csv"))}</div>
      ${job.view()} ${file.view()}`,
  });
}
