// What the player should know about the app itself.
import { html, nothing } from "lit-html";
import { offline } from "../offline/offline.js";
import { python } from "../python/python.js";
import { lastBackup } from "../store/safety.js";
import { refresh, session } from "../store/session.js";
import { unsaved } from "../store/shelf.js";
import { ask } from "../ui/ask.js";
import { button } from "../ui/controls.js";
import { redraw } from "../ui/redraw.js";
import { complain } from "../ui/toast.js";
import { isRolling } from "./rolling.js";

const backUp = () =>
  import("../dialogs/saved-data.js").then(({ openSavedData }) => openSavedData(), complain);

let reminded = false;

/**
 * @param {string} text
 * @param {unknown} buttons
 */
const warning = (text, buttons) =>
  html`<div class="banner warning"><p role="alert">${text}</p>${buttons}</div>`;

/**
 * @param {string} text
 * @param {unknown} buttons
 */
const notice = (text, buttons) => html`<div class="banner"><p>${text}</p>${buttons}</div>`;

export function banners() {
  const { status } = python;
  const dismiss = () => {
    session.dropped = [];
    redraw();
  };
  return [
    status.phase === "failed"
      ? warning(
          status.message,
          button("Retry", () => python.retry()),
        )
      : nothing,
    session.trouble
      ? warning(`${session.trouble} You can still roll, but new steps are not saved yet.`, [
          button("Try again", refresh),
          button("Back up", backUp),
        ])
      : nothing,
    session.dropped.length ? warning(session.dropped.join(" "), button("OK", dismiss)) : nothing,
    offline.status.update && !unsaved.length && !isRolling()
      ? notice(
          "A new version is ready.",
          button("Update", () => offline.applyUpdate()),
        )
      : nothing,
  ];
}

/** Kept off the screens where play happens. */
export function backupReminder() {
  const later = () => {
    reminded = true;
    redraw();
  };
  const reminder = !reminded && ask("backup_reminder", { backed_up: lastBackup() }).value;
  return reminder ? notice(reminder, [button("Back up", backUp), button("Later", later)]) : nothing;
}
