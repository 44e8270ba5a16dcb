import { html } from "lit-html";
import { Refusal } from "../bridge.js";
import { gameView } from "../parts/check-forms.js";
import { installTip } from "../parts/welcome.js";
import { choose, gameTerms, member } from "../store/party.js";
import { askToKeep } from "../store/safety.js";
import { command, rehearse, session } from "../store/session.js";
import { button, strayError, textArea, textField, toggle } from "../ui/controls.js";
import { confirm, submitting } from "../ui/dialogs.js";
import { Edit } from "../ui/edit.js";
import { closeDialog, openDialog } from "../ui/navigation.js";
import { complain, say } from "../ui/toast.js";
import { handOverCharacters } from "./hand-over.js";

/** @type {Map<string, Edit>} A stray tap on Back must not cost a half-typed sheet. */
const drafts = new Map();

/** @param {string} who Empty for a new character. */
export async function openSheet(who) {
  const key = `${session.id} ${who}`;
  const remove = () =>
    command("delete_character", { who }).then((done) => say(`${done}. Undo brings them back.`));
  try {
    if (!drafts.get(key)?.changed) {
      drafts.set(
        key,
        new Edit(who ? await rehearse("character_form", { who }) : gameTerms().character),
      );
    }
  } catch (error) {
    if (!(error instanceof Refusal)) return complain(error);
    return confirm("Delete this sheet?", error.message, "Delete", remove);
  }
  const form = /** @type {Edit} */ (drafts.get(key));
  const finish = () => {
    drafts.delete(key);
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

  /** @param {() => Promise<unknown>} action */
  const afterSaving = (action) => () =>
    form.submit(() => save().then(() => action().catch(complain)));
  const others = html`<div class="row">
    ${button(
      "Hand over",
      afterSaving(() => handOverCharacters([who])),
    )}
    ${button(
      "Duplicate",
      afterSaving(() => command("duplicate_character", { who }).then(openSheet)),
    )}
    ${button("Delete", () => form.submit(() => remove().then(finish)), "danger")}
  </div>`;

  const dialog = openDialog({
    title: who ? (member(who)?.name ?? "") : "New character",
    body: () =>
      submitting(
        form,
        save,
        html`${who ? others : installTip()} ${textField(form.at("name"), "Name")}
          ${gameView().sheet(form.at("sheet"), !who)} ${textArea(form.at("notes"), "Notes")}
          ${toggle(form.at("npc"), "An NPC, played by the GM")} ${strayError(form)}
          <div class="row footer">
            ${button("Discard", finish)}<button class="primary">Save</button>
          </div>`,
      ),
  });
}
