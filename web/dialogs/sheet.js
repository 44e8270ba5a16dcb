import { html } from "lit-html";
import { Refusal } from "../bridge.js";
import { gameView } from "../parts/check-forms.js";
import { installTip } from "../parts/welcome.js";
import { choose, member } from "../store/party.js";
import { askToKeep } from "../store/safety.js";
import { command } from "../store/session.js";
import { button, strayError, textArea, textField, toggle } from "../ui/controls.js";
import { confirm, submitting } from "../ui/dialogs.js";
import { Edit } from "../ui/edit.js";
import { closeDialog, openDialog } from "../ui/navigation.js";
import { complain, say } from "../ui/toast.js";
import { handOverCharacters } from "./hand-over.js";

/** @param {string} who Empty for a new character. */
export async function openSheet(who) {
  const remove = () =>
    command("delete_character", { who }).then((done) => say(`${done}. Undo brings them back.`));
  /** @type {Edit} */
  let form;
  try {
    form = await Edit.resume(`sheet ${who}`, "sheet_draft", { who });
  } catch (error) {
    if (!(who && error instanceof Refusal)) return complain(error);
    return confirm("Delete this sheet?", error.message, "Delete", remove);
  }
  const finish = () => {
    form.discard();
    closeDialog(dialog);
  };

  async function save() {
    if (who) await form.save((edit) => command("edit_character", { who, ...edit }));
    else {
      const added = await command("add_character", { form: form.values });
      if (!form.values.npc) choose(added);
      askToKeep();
    }
    finish();
  }

  async function duplicate() {
    const copy = await command("duplicate_character", { who });
    closeDialog(dialog);
    await openSheet(copy);
  }

  const others = () => html`<div class="row">
      ${button("Hand over", () => handOverCharacters([who]))}
      ${button("Duplicate", () => form.submit(duplicate))}
      ${button("Delete", () => form.submit(() => remove().then(finish)), "danger")}
    </div>`;

  const dialog = openDialog({
    title: who ? (member(who)?.name ?? "") : "New character",
    body: () =>
      submitting(
        form,
        save,
        html`${who ? others() : installTip()} ${textField(form.at("name"), "Name")}
          ${gameView().sheet(form.at("sheet"), !who)} ${textArea(form.at("notes"), "Notes")}
          ${toggle(form.at("npc"), "An NPC, played by the GM")} ${strayError(form)}
          <div class="row footer">
            ${form.notice()}
            ${button("Discard", finish)}<button class="primary">Save</button>
          </div>`,
      ),
  });
}
