// Saving what was held back while storage was failing.
import { callAt, Refusal } from "../bridge.js";
import { applied, blank, readStored, save, unsaved } from "./shelf.js";

/** @typedef {import("./shelf.js").Unsaved} Unsaved */

/**
 * Rejects if storage still fails.
 * @param {(sentence: string) => void} onDropped Told of each step that cannot be made again.
 */
export async function saveUnsaved(onDropped) {
  for (let [step] = unsaved; step; [step] = unsaved) {
    if (await save(step.commit)) unsaved.shift();
    else await remake(step.commit.table.id, onDropped);
  }
}

/**
 * Makes all of a table's unsaved steps again, with the same dice, on top of what another tab has
 * saved meanwhile. They change together, as each is built on the one before.
 * @param {string} id
 * @param {(sentence: string) => void} onDropped
 */
async function remake(id, onDropped) {
  let seated = (await readStored(id)) ?? blank();
  /** @type {Map<number, Entry>} */
  const held = new Map();
  /** @type {Map<number, number>} The entries' new numbers. One that is gone has 0. */
  const moved = new Map();
  /** @type {Unsaved[]} */
  const steps = [];

  for (const step of unsaved) {
    const { table, entries, rolled } = step.commit;
    if (table.id !== id) {
      steps.push(step);
      continue;
    }
    const made = entries.find(({ stamp }) => stamp === table.stamp);
    const { number } = step.args;
    const args = moved.has(number) ? { ...step.args, number: moved.get(number) } : step.args;
    if (made) moved.set(made.number, 0);
    try {
      if (seated.table.id !== id) throw new Refusal({ message: "Its table was deleted." });
      const occasion = { stamp: table.stamp, now: table.changed, rolled };
      const { commit } = await callAt(step.name, args, seated, held, occasion);
      if (!commit) continue;
      seated = applied(seated, commit);
      for (const entry of commit.entries) held.set(entry.number, entry);
      if (made) moved.set(made.number, commit.table.entries);
      steps.push({ name: step.name, args, commit });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const what = made ? `“${made.title}”` : "A change";
      onDropped(`${what} clashed with another tab, and was not saved. ${error.message}`);
    }
  }
  unsaved.splice(0, Infinity, ...steps);
}
