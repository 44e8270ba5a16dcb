import { html, nothing } from "lit-html";
import { openReference } from "../dialogs/reference.js";
import { offline } from "../offline/offline.js";
import { gameTerms, nameOf } from "../store/party.js";
import { command, session } from "../store/session.js";
import { icon, iconButton } from "../ui/icons.js";
import { complain, say } from "../ui/toast.js";
import { followSteps } from "./rolling.js";

const OFFLINE = {
  unavailable: "online only",
  saving: "saving for offline",
  ready: "ready offline",
  failed: "not saved for offline",
};

const openMenu = () => import("../dialogs/menu.js").then((menu) => menu.openMenu(), complain);

/** @param {string} remark */
function stepped(remark) {
  followSteps();
  say(remark);
}

// Quick taps each take one step, so the entry is looked up when its turn comes.
const undo = () =>
  command("undo", () => ({ number: session.seated.table.latest })).then(stepped, complain);
const redo = () =>
  command("redo", () => ({ number: session.seated.table.redo.at(-1) ?? 0 })).then(
    stepped,
    complain,
  );

/** @param {string | undefined} topic */
export function header(topic) {
  const { table } = session.seated;
  const about = [
    gameTerms().title,
    `scene ${table?.scene?.number ?? "?"}`,
    OFFLINE[offline.status.phase],
  ];
  return html`<header>
    <h1>
      <button type="button" class="table-name" aria-haspopup="dialog" @click=${openMenu}>
        <span><b><bdi>${nameOf(table)}</bdi></b>${icon("down")}</span>
        <small>${about.join(" · ")}</small>
      </button>
    </h1>
    <div class="steps">
      ${table?.redo?.length ? iconButton("redo", "Redo", redo) : nothing}
      ${iconButton("undo", "Undo", undo, !table?.latest)}
    </div>
    ${iconButton("rules", "Rules", () => openReference(topic))}
  </header>`;
}
