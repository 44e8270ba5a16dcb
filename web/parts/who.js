// Picking characters from a party of any size.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { members } from "../store/party.js";
import { button, chip, textField } from "../ui/controls.js";
import { Form } from "../ui/form.js";
import { closeDialog, openDialog } from "../ui/navigation.js";

const MOST_CHIPS = 8;

/** @type {WeakMap<Element, string>} */
const scrolledTo = new WeakMap();

/** @param {string} current */
const keepInView = (current) => (/** @type {Element | undefined} */ strip) => {
  if (!strip || scrolledTo.get(strip) === current) return;
  scrolledTo.set(strip, current);
  requestAnimationFrame(() => {
    const chosen = strip.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
    const beyond = (chosen?.right ?? 0) - strip.getBoundingClientRect().right;
    if (chosen && (beyond > 0 || chosen.left < 0)) strip.scrollBy(beyond + chosen.height, 0);
  });
};

/**
 * @param {string} label
 * @param {string} current
 * @param {(who: string) => void} onPick
 * @param {string} [nobody] The name of the choice that is no character.
 */
export function whoChips(label, current, onPick, nobody = "Anyone") {
  const party = members();
  const shown = party.filter(({ id }, place) => place < MOST_CHIPS || id === current);
  return html`<div class="strip" role="group" aria-label=${label} ${ref(keepInView(current))}>
    ${party.length > MOST_CHIPS ? button("Find…", () => openFinder(label, onPick)) : nothing}
    ${shown.map(({ id, name }) => chip(html`<bdi>${name}</bdi>`, id === current, () => onPick(id)))}
    ${chip(nobody, current === "", () => onPick(""))}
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
