// Saving what was held back while storage was failing.
import { callAt, Refusal } from "../bridge.js";
import { applied, blank, readStored, save, unsaved } from "./tables.js";

/**
 * Rejects if storage still fails.
 * @param {(step: Py.Dropped) => void} onDropped Told of each step that cannot be made again.
 */
export async function saveUnsaved(onDropped) {
  for (let [step] = unsaved; step; [step] = unsaved) {
    if (await save(step)) unsaved.shift();
    else await remake(step.table.id, onDropped);
  }
}

/**
 * Makes all of a table's unsaved steps again, with the same dice, on top of what another tab has
 * saved meanwhile. They change together, as each is built on the one before.
 * @param {string} id
 * @param {(step: Py.Dropped) => void} onDropped
 */
async function remake(id, onDropped) {
  let loaded = (await readStored(id)) ?? blank();
  /** @type {Map<number, Py.Entry>} */
  const entries = new Map();
  /** @type {Map<number, number>} The entries' new numbers. One that is gone has 0. */
  const moved = new Map();
  /** @type {Py.Commit[]} */
  const steps = [];

  for (const step of unsaved) {
    const { table, rolled, command } = step;
    if (table.id !== id || !command) {
      steps.push(step);
      continue;
    }
    const made = step.entries.find(({ stamp }) => stamp === table.stamp);
    const { number } = command.args;
    const args = moved.has(number) ? { ...command.args, number: moved.get(number) } : command.args;
    if (made) moved.set(made.number, 0);
    try {
      if (loaded.table.id !== id) throw new Refusal();
      const occasion = { stamp: table.stamp, now: table.changed, rolled };
      const { commit } = await callAt(command.call, args, loaded, { entries, occasion });
      if (!commit) continue;
      loaded = applied(loaded, commit);
      for (const entry of commit.entries) entries.set(entry.number, entry);
      if (made) moved.set(made.number, commit.table.entries);
      steps.push(commit);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      onDropped({ title: made?.title ?? "", cause: error.message });
    }
  }
  unsaved.splice(0, Infinity, ...steps);
}
