import { html, nothing } from "lit-html";
import { gameTerms, hasParty, nameOf } from "../store/party.js";
import { forgetTable } from "../store/preferences.js";
import { announce, command, inTurn, openTable, rehearse, session } from "../store/session.js";
import { erase } from "../store/shelf.js";
import { button, choices, hint, strayError, textField } from "../ui/controls.js";
import { confirm, submitting } from "../ui/dialogs.js";
import { Edit } from "../ui/edit.js";
import { goTo, openDialog, place } from "../ui/navigation.js";
import { stepper } from "../ui/stepper.js";

export async function openTableSettings() {
  const saved = await rehearse("table_form", {});
  const form = new Edit({ opened: saved, form: saved });
  const games = hasParty() ? [gameTerms()] : Object.values(TERMS.games);

  /** @param {TableRule} rule */
  function setting({ key, name, explanation, choices: options }) {
    const field = form.at("rules").at(key);
    const control = options.length
      ? choices(
          field,
          name,
          options.map(([value, label]) => [String(value), label]),
        )
      : stepper(field, name, { least: 0 });
    return html`<div>${control} ${hint(explanation)}</div>`;
  }

  const rules = (/** @type {GameTerms} */ { title, tableRules }) =>
    tableRules.length ? html`<h3>${title} table rules</h3>${tableRules.map(setting)}` : nothing;

  async function save() {
    await form.save((edit) => command("edit_table", edit));
    goTo(place.screen);
  }

  openDialog({
    title: "Table settings",
    body: () =>
      submitting(
        form,
        save,
        html`${textField(form.at("name"), "Name")} ${games.map(rules)} ${strayError(form)}
          <div class="row footer">
            ${button("Delete the table", confirmErase, "danger")}<button class="primary">Save</button>
          </div>`,
      ),
  });
}

export function confirmErase() {
  const { id, seated } = session;
  const warning = "Its characters and its whole log go with it. Only a backup can bring them back.";
  confirm(`Delete ${nameOf(seated.table)}?`, warning, "Delete for good", async () => {
    await inTurn(() => erase(id));
    announce();
    await openTable(TERMS.quickTable.id);
    forgetTable(id);
    goTo("check");
  });
}
