import { html, nothing } from "lit-html";
import { nextSteps } from "../parts/next-steps.js";
import { outcome } from "../parts/outcome.js";
import { command, session } from "../store/session.js";
import { readEntry } from "../store/shelf.js";
import { strayError, textArea } from "../ui/controls.js";
import { submitting } from "../ui/dialogs.js";
import { Edit } from "../ui/edit.js";
import { closeDialog, openDialog } from "../ui/navigation.js";
import { redraw } from "../ui/redraw.js";

/** @param {number} number */
export async function openEntry(number) {
  const entry = await readEntry(session.id, number).catch(() => undefined);
  if (!entry) return;
  const form = new Edit({ note: entry.note ?? "" });
  let peeking = false;
  const peek = () => {
    peeking = !peeking;
    redraw();
  };
  async function save() {
    await form.save((edit) => command("annotate", { number, ...edit }));
    closeDialog();
  }
  openDialog({
    title: entry.title,
    body: () => html`${outcome(entry, peeking)}
    ${entry.throws ? nextSteps(entry, { peeking, peek }, "log") : nothing}
    ${submitting(
      form,
      save,
      html`${textArea(form.at("note"), "Note")} ${strayError(form)}
        <button class="primary">Save the note</button>`,
    )}`,
  });
}
