import { html } from "lit-html";
import { gameKey } from "../store/party.js";
import { askToKeep } from "../store/safety.js";
import { command } from "../store/session.js";
import { tableNames } from "../store/shelf.js";
import { choices, strayError, textField } from "../ui/controls.js";
import { submitting } from "../ui/dialogs.js";
import { Form } from "../ui/form.js";
import { goTo, openDialog } from "../ui/navigation.js";
import { complain } from "../ui/toast.js";

export function openNewTable() {
  const form = new Form({ name: "", game: gameKey() });
  /** @type {[string, string][]} */
  const games = Object.entries(TERMS.games).map(([key, { title }]) => [key, title]);
  async function start() {
    await command("start_table", form.values);
    askToKeep();
    goTo("party");
  }
  openDialog({
    title: "New table",
    body: () =>
      submitting(
        form,
        start,
        html`${textField(form.at("name"), "Name", { placeholder: "Tuesday game" })}
          ${choices(form.at("game"), "Game", games)} ${strayError(form)}
          <button class="primary">Start</button>`,
      ),
  });
}

let starting = false;

/** @param {string} game */
export async function startExample(game) {
  if (starting) return;
  starting = true;
  await command("start_example", { game, taken: await tableNames() }).then(() => {
    askToKeep();
    goTo("check");
  }, complain);
  starting = false;
}
