import { html, nothing } from "lit-html";
import { command, session } from "../store/session.js";
import { ask } from "../ui/ask.js";
import { iconButton } from "../ui/icons.js";
import { complain, say } from "../ui/toast.js";
import { roll } from "./rolling.js";

/**
 * The table's pinned checks or dice. A tap rolls one.
 * @param {string} game
 */
export function pins(game) {
  const stored = Object.values(session.seated.table.pins).filter((pin) => pin.game === game);
  if (!stored.length) return nothing;
  // Until Python has answered, they only hold their room.
  const pinned =
    ask("pin_notes", { game }, game).value ??
    stored.map(({ name }) => ({ id: "", name, note: "…" }));
  return html`<div class="strip" role="group" aria-label="Pinned">
    ${pinned.map(
      ({ id: pin, name, note }) => html`<div class="pin">
        <button type="button" ?disabled=${!pin} @click=${() => roll(() => command("roll_pin", { pin }))}>
          <b>${name}</b> <small>${note}</small>
        </button>
        ${iconButton("close", `Unpin ${name}`, () => command("unpin", { pin }).then(say, complain), !pin)}
      </div>`,
    )}
  </div>`;
}
