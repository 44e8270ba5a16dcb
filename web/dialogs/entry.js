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

/** @type {Map<string, Edit>} A stray tap on Back must not cost a half-typed note. */
const drafts = new Map();

/** @param {number} number */
export async function openEntry(number) {
  const entry = await readEntry(session.id, number).catch(() => undefined);
  if (!entry) return;
  const key = `${session.id} ${number}`;
  const draft = drafts.get(key);
  const form = draft?.changed ? draft : new Edit({ note: entry.note ?? "" });
  drafts.set(key, form);
  let peeking = false;
  const peek = () => {
    peeking = !peeking;
    redraw();
  };
  async function save() {
    await form.save((edit) => command("annotate", { number, ...edit }));
    drafts.delete(key);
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
