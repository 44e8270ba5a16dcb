import { html } from "lit-html";
import { openDialog } from "../ui/navigation.js";

export function openAbout() {
  openDialog({
    title: "About",
    body: () => html`<p><b>Rollwise ${TERMS.version}</b> works out checks and their exact odds.</p>
      <p>Everything stays on this device, unless you hand it over or back it up.</p>
      <h3>The games</h3>
      ${Object.values(TERMS.games).map(({ credit }) => html`<p>${credit}</p>`)}
      <p>Rollwise is unofficial. Neither game's authors have made or endorsed it.</p>
      <h3>Licences</h3>
      <p>Rollwise is under the MIT licence, and runs on Python and Pyodide.</p>
      <a class="button" href="notices.txt" target="_blank">Third-party notices</a>`,
  });
}
