// What a newcomer sees where a party would be.
import { html, nothing } from "lit-html";
import { openNewTable, startExample } from "../dialogs/new-table.js";
import { openReceive } from "../dialogs/receive.js";
import { button, hint } from "../ui/controls.js";

export const welcome = () => html`<div class="card stack welcome">
    <h2>Let the app keep the books</h2>
    <p>
      A table holds a party and its log. Pick a character and the numbers fill themselves in, and
      the GM sees everyone's odds before the roll.
    </p>
    ${installTip()} ${button("Start a table", openNewTable, "primary")}
    ${button("Receive from another phone", openReceive)}
  </div>
  ${examples()}`;

export const examples = () => html`${hint("Or look around with a ready-made party:")}
  <div class="row">
    ${Object.entries(TERMS.games).map(([key, { title }]) =>
      button(`${title} example`, () => startExample(key)),
    )}
  </div>`;

/** Only Safari on iPhones and iPads has `standalone`, and it is false in a tab. */
export function installTip() {
  const inTab = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  return inTab
    ? html`<p class="prompt">
        <b>Install before you make a character:</b> tap Share, then Add to Home Screen. The installed
        app cannot see what this tab saves, and Safari clears a tab's data after 7 days away.
      </p>`
    : nothing;
}
