// Saving what was held back while storage was failing.
import { callAt, Refusal } from "../bridge.js";
import { blank, readStored, save, unsaved } from "./shelf.js";

/** @typedef {import("./shelf.js").Unsaved} Unsaved */

/** @type {WeakSet<Unsaved>} Steps that were built on one that has since been made again. */
const outdated = new WeakSet();
/** @type {WeakSet<Unsaved>} */
const renumbered = new WeakSet();

/**
 * Rejects if storage still fails.
 * @param {(sentence: string) => void} onDropped Told of each step that cannot be made again.
 */
export async function saveUnsaved(onDropped) {
  for (let [step] = unsaved; step; [step] = unsaved) {
    const shown = step.commit;
    try {
      while (outdated.has(step) || !(await save(step.commit))) await remake(step);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const what = shown.entries.at(-1)?.title ?? "A change";
      onDropped(`“${what}” clashed with another tab, and was not saved. ${error.message}`);
      pointLaterSteps(shown, 0);
    }
    unsaved.shift();
  }
}

/**
 * Makes a step again, with the same dice, on top of what another tab has saved meanwhile.
 * @param {Unsaved} step
 */
async function remake(step) {
  const { table, rolled } = step.commit;
  const seated = (await readStored(table.id)) ?? blank();
  if (seated.table.id !== table.id) throw new Refusal({ message: "Its table was deleted." });
  const occasion = { stamp: table.stamp, now: table.changed, rolled };
  const { commit } = await callAt(step.name, step.args, seated, new Map(), occasion);
  if (!commit) throw new Refusal({ message: "The same change was made there." });
  pointLaterSteps(step.commit, commit.table.entries);
  step.commit = commit;
  outdated.delete(step);
}

/**
 * Later steps must be made again too, and any that name this one's entry must follow it.
 * @param {Commit} shown
 * @param {number} number The entry's number now, or 0 if it is gone.
 */
function pointLaterSteps({ table, entries }, number) {
  const wroteEntry = entries.some((entry) => entry.number === table.entries);
  for (const later of unsaved.slice(1).filter(({ commit }) => commit.table.id === table.id)) {
    outdated.add(later);
    if (wroteEntry && later.args.number === table.entries && !renumbered.has(later)) {
      later.args = { ...later.args, number };
      renumbered.add(later);
    }
  }
}
