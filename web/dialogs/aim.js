import { html, nothing } from "lit-html";
import { member } from "../store/party.js";
import { ask } from "../ui/ask.js";
import { button, menu, strayError } from "../ui/controls.js";
import { Form } from "../ui/form.js";
import { closeDialog, openDialog } from "../ui/navigation.js";
import { stepper } from "../ui/stepper.js";

/**
 * @param {Form} check The GM's form, which takes the difficulty that is found.
 * @param {string[]} ticked
 */
export function openAim(check, ticked) {
  const form = new Form({ chance: "50", whom: "any" });
  /** @type {[string, string][]} */
  const people = ticked.map((who) => [who, member(who)?.name ?? ""]);

  function body() {
    const { chance, whom } = form.values;
    const ids = ticked.includes(whom) ? [whom] : ticked;
    const { value, error, fresh } = ask("aim", {
      form: check.values,
      ids,
      chance,
      everyone: whom === "all",
    });
    form.error = error;
    const use = () => {
      if (!value || !fresh) return;
      check.change(value.changes);
      closeDialog();
    };
    return html`
      ${menu("Who should succeed", [["any", "At least one"], ["all", "All of them"], ...people], whom, (picked) => form.at("whom").set(picked))}
      ${stepper(form.at("chance"), "Chance, in percent", { steps: [5], least: 0 })} ${strayError(form)}
      <p class="headline" aria-live="polite">${value?.text}</p>
      ${value ? button("Use this difficulty", use, "primary") : nothing}`;
  }

  openDialog({ title: "Aim for a chance", body });
}
