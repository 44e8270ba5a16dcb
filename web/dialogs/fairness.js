import { html, nothing } from "lit-html";
import { call } from "../bridge.js";
import { chart } from "../parts/odds.js";
import { whoChips } from "../parts/who.js";
import { readWhole } from "../store/log.js";
import { hasParty } from "../store/party.js";
import { aboutEntries, session } from "../store/session.js";
import { fold, hint } from "../ui/controls.js";
import { Job } from "../ui/job.js";
import { openDialog } from "../ui/navigation.js";

export function openFairness() {
  const { id, seated } = session;
  /** @type {{who: string, job: Job, reports?: Calls["judge_dice"]} | undefined} */
  let current;

  /** @param {string} who */
  function count(who) {
    /** @type {typeof current} */
    const mine = { who, job: new Job() };
    current = mine;
    mine.job.run("Counting the dice", async (onProgress) => {
      /** @type {object | null} */
      let counts = null;
      for await (const { entries, reached } of readWhole(id)) {
        if (current !== mine) return;
        const theirs = entries.filter(([, entry]) => !who || entry?.who?.includes(who));
        counts = await aboutEntries(seated, theirs, "tally", { who, so_far: counts });
        onProgress(reached / seated.table.entries);
      }
      mine.reports = await call("judge_dice", { counts });
    });
  }

  count("");
  openDialog({
    title: "Are the dice fair?",
    onClose: () => {
      current = undefined;
    },
    body: () => html`${hasParty() ? whoChips("Whose dice", current?.who ?? "", count, "Everyone") : nothing}
    ${current?.job.view()} ${hint(current?.reports?.length === 0 && "No rolls yet.")}
    ${current?.reports?.map(({ title, findings }) => html`<h3>${title}</h3>${findings.map(finding)}`)}`,
  });
}

/** @param {Finding} found */
function finding({ title, verdict, bars }) {
  const columns = bars.map(({ label, seen, expected }) => ({
    label,
    height: seen,
    mark: expected,
  }));
  const figures = bars.map(({ label, text }) => html`<p><b>${label}</b>: ${text}</p>`);
  const picture = html`${chart("Each bar is what was rolled, and its line what was expected.", columns)}
    <div class="folds">${fold("The figures", false, html`<div>${figures}</div>`)}</div>`;
  return html`<div class="inset stack">
    <p><b>${title}</b> <span class="tag">${verdict.kind}</span></p>
    <p>${verdict.text}</p>
    ${bars.length ? picture : nothing}
  </div>`;
}
