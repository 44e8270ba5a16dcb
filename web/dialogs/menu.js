import { html } from "lit-html";
import { ago } from "../parts/card.js";
import { examples } from "../parts/welcome.js";
import { nameOf } from "../store/party.js";
import { preference } from "../store/preferences.js";
import { openTable, session } from "../store/session.js";
import { readTables, unsavedTables } from "../store/shelf.js";
import { awaited } from "../ui/ask.js";
import { keepAwake } from "../ui/awake.js";
import { button, chip, hint, tickBox } from "../ui/controls.js";
import { goTo, openDialog } from "../ui/navigation.js";
import { complain } from "../ui/toast.js";
import { openAbout } from "./about.js";
import { openNewTable } from "./new-table.js";
import { openReceive } from "./receive.js";
import { openSavedData } from "./saved-data.js";
import { openTableSettings } from "./table-settings.js";

export function openMenu() {
  openDialog({
    title: "Tables",
    body: () => html`<div class="tables" role="group" aria-label="Open a table">${tables()}</div>
      <div class="row">
        ${button("New table", openNewTable, "primary")}
        ${button("Table settings", () => openTableSettings().catch(complain))}
      </div>
      ${examples()}
      <h3>This phone</h3>
      <div class="row">
        ${button("Receive", openReceive)} ${button("Saved data", openSavedData)}
        ${button("About", openAbout)}
      </div>
      ${
        navigator.wakeLock
          ? tickBox("Keep the screen awake", !!preference("awake"), keepAwake)
          : hint("This browser cannot keep the screen awake at this address.")
      }`,
  });
}

function tables() {
  const { quickTable } = TERMS;
  const stored = awaited("tables", null, readTables).value ?? [];
  const all = new Map([[quickTable.id, quickTable], ...stored, ...unsavedTables()]);
  return [...all].map(([id, table]) => {
    const game = TERMS.games[table?.game]?.title ?? "Any game, no party";
    const played = table?.changed ? ` · played ${ago(table.changed)}` : "";
    return chip(
      html`<b><bdi>${nameOf(table)}</bdi></b> <small>${game}${played}</small>`,
      id === session.id,
      () => openTable(id).then(() => goTo("check")),
    );
  });
}
