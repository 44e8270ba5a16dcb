// Picking characters from a party of any size.
import { html, nothing } from "lit-html";
import { members } from "../store/party.js";
import { button, chip, textField } from "../ui/controls.js";
import { Form } from "../ui/form.js";
import { closeDialog, openDialog } from "../ui/navigation.js";

const MOST_CHIPS = 8;

/**
 * @param {string} label
 * @param {string} current
 * @param {(who: string) => void} onPick
 * @param {string} [nobody] The name of the choice that is no character.
 */
export function whoChips(label, current, onPick, nobody = "Anyone") {
  const party = members();
  const shown = party.filter(({ id }, place) => place < MOST_CHIPS || id === current);
  return html`<div class="strip" role="group" aria-label=${label}>
    ${shown.map(({ id, name }) => chip(html`<bdi>${name}</bdi>`, id === current, () => onPick(id)))}
    ${chip(nobody, current === "", () => onPick(""))}
    ${party.length > MOST_CHIPS ? button("More…", () => openFinder(label, onPick)) : nothing}
  </div>`;
}

/**
 * @param {string} title
 * @param {(who: string) => void} onPick
 */
function openFinder(title, onPick) {
  const search = new Form({ name: "" }).at("name");
  /** @param {string} who */
  const pick = (who) => {
    closeDialog();
    onPick(who);
  };
  openDialog({
    title,
    body: () => html`${textField(search, "Find by name")}
      <div class="wrap">
        ${members()
          .filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase()))
          .map(({ id, name }) => button(name, () => pick(id)))}
      </div>`,
  });
}
