import { html, nothing } from "lit-html";
import { nextSteps, stepsAfter } from "../parts/next-steps.js";
import { outcome } from "../parts/outcome.js";
import { command } from "../store/session.js";
import { hint, strayError, textArea } from "../ui/controls.js";
import { submitting } from "../ui/dialogs.js";
import { Edit } from "../ui/edit.js";
import { closeDialog, openDialog } from "../ui/navigation.js";
import { redraw } from "../ui/redraw.js";

/** @param {Told} listed */
export async function openEntry(listed) {
  const { number, stamp } = listed;
  const form = await Edit.resume(`note ${stamp}`, "note_draft", { number });
  let peeking = false;
  const peek = () => {
    peeking = !peeking;
    redraw();
  };
  async function save() {
    await form.save((edit) => command("annotate", { number, ...edit }));
    closeDialog();
  }
  const note = () =>
    submitting(
      form,
      save,
      html`${textArea(form.at("note"), "Note")} ${form.notice()} ${strayError(form)}
        <button class="primary">Save the note</button>`,
    );
  openDialog({
    title: listed.title,
    body() {
      const steps = stepsAfter(listed, peeking, "log");
      const told = steps?.told ?? listed;
      return html`${hint(told.title !== listed.title && told.title)} ${outcome(told)}
      ${told.secret || told.throws.length ? nextSteps(steps, { peeking, peek }) : nothing}
      ${told.note === null ? hint("Peek to read or write its note.") : note()}`;
    },
  });
}
