import { html, nothing } from "lit-html";
import { showResult } from "../parts/rolling.js";
import { command } from "../store/session.js";
import { choices, hint, strayError } from "../ui/controls.js";
import { submitting } from "../ui/dialogs.js";
import { Form } from "../ui/form.js";
import { goTo, openDialog, place } from "../ui/navigation.js";
import { stepper } from "../ui/stepper.js";

/**
 * @param {Told} entry
 * @param {number} easier The change that makes this roll a notch easier.
 */
export function openAmend({ number, throws, group }, easier) {
  const form = new Form({ by: "", place: throws.length > 1 && !group ? 0 : null });
  /** @type {[number | null, string][]} */
  const rollers = throws.map(({ name }, place) => [place, name]);
  /** @type {Parameters<typeof stepper>[2]} */
  const steps = easier > 0 ? { steps: [easier, 2 * easier] } : { ends: ["Easier", "Harder"] };

  async function amend() {
    const amended = await command("amend", { number, ...form.values });
    goTo(place.screen);
    showResult(amended.told);
  }

  openDialog({
    title: "Change a modifier",
    body: () =>
      submitting(
        form,
        amend,
        html`${hint("The dice stay as they fell. The result and what follows are worked out again.")}
          ${throws.length > 1 ? choices(form.at("place"), "For", [[null, "All"], ...rollers], "wrap") : nothing}
          ${stepper(form.at("by"), "Add to the target", steps)} ${strayError(form)}
          <button class="primary">Apply</button>`,
      ),
  });
}
