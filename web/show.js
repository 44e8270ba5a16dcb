// Asks Python for the page, with the records that it is likely to want.
import { callAt } from "./bridge.js";
import { describeDevice } from "./device/describe.js";
import { likelyAt } from "./likely.js";
import { after, saveOrHold } from "./storage/open-table.js";
import { remembered } from "./storage/queries.js";

/**
 * @typedef {{place: Py.Place | null, events: Partial<Py.Event>[], again: Json, device: Py.Device}} Asked
 * @typedef {{saving: Promise<boolean>, args: Asked, answer: ReturnType<typeof callAt>}} Ahead
 */

/**
 * @param {Asked} args
 * @param {{loaded: Loaded, entries: Map<number, Json>, saving?: Promise<boolean>}} table
 */
export function callShow(args, { loaded, entries, saving }) {
  const { events, place } = args;
  const goingTo = events.findLast((event) => event.changes?.screen)?.changes?.screen;
  const uncovers = events.at(-1)?.call?.name === "close" && place?.dialogs.length === 1;
  const drawsAnew = !events.length || !!goingTo || uncovers;
  const likely = likelyAt(loaded, goingTo ?? place?.screen ?? "", drawsAnew);
  // Python can ask for any other in less time than saving takes.
  if (saving) likely.queries = likely.queries.filter((key) => remembered(loaded, key));
  return callAt("show", args, loaded, { entries, likely, saving });
}

/**
 * Has Python work out the next page while a step is saved. It is still shown only afterwards.
 * @param {Py.Commit} commit
 * @param {Py.Shown} shown
 * @returns {Ahead}
 */
export function saveAndAskAhead(commit, { place, kept }) {
  const next = after(commit);
  const saving = saveOrHold(commit, next);
  const args = { place, events: [], again: null, device: describeDevice([], kept) };
  const answer = callShow(args, { ...next, saving });
  answer.catch(() => {}); // It may never be wanted.
  return { saving, args, answer };
}
