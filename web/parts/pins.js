import { html, nothing } from "lit-html";
import { command, session } from "../store/session.js";
import { ask } from "../ui/ask.js";
import { iconButton } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { roll } from "./rolling.js";

/**
 * The table's pinned checks or dice. A tap rolls one.
 * @param {string} game
 */
export function pins(game) {
  const pinned = session.seated.table.pins.filter((pin) => pin.game === game);
  if (!pinned.length) return nothing;
  const notes = ask("pin_notes", { game }, game).value ?? {};
  return html`<div class="strip" role="group" aria-label="Pinned">
    ${pinned.map(
      ({ id, name, form }) => html`<div class="pin">
        <button type="button" @click=${() => roll("roll", { game, form })}>
          <b>${name}</b> <small>${notes[id] ?? "…"}</small>
        </button>
        ${iconButton("close", `Unpin ${name}`, () => command("unpin", { pin: id }).catch(complain))}
      </div>`,
    )}
  </div>`;
}
