// Who is at the open table, and who is chosen.
import { redraw } from "../ui/redraw.js";
import { prefer, preference } from "./preferences.js";
import { session } from "./session.js";

/** @typedef {{id: string, name: string, npc: boolean, record: Character}} Member */

/** @type {Intl.Collator | undefined} Made when first needed, as that takes a while. */
let collator;
/** @type {WeakMap<object, Member[]>} */
const sorted = new WeakMap();

/**
 * @param {string} a
 * @param {string} b
 */
function byName(a, b) {
  collator ??= new Intl.Collator(undefined, { numeric: true });
  return collator.compare(a, b);
}

/** Players first, then by name. A damaged record still has a place, so that it can be seen to. */
export function members() {
  const { party } = session.seated;
  const list =
    sorted.get(party) ??
    [...party]
      .map(([id, record]) => ({ id, name: nameOf(record), npc: record?.npc === true, record }))
      .sort((a, b) => Number(a.npc) - Number(b.npc) || byName(a.name, b.name));
  sorted.set(party, list);
  return list;
}

/** @param {{name?: unknown} | undefined} record */
export const nameOf = (record) =>
  typeof record?.name === "string" ? record.name : "Damaged record";

/** @param {string} who */
export const member = (who) => members().find(({ id }) => id === who);

/** The chosen character's id, or "" for Anyone. At first that is the first of the party. */
export function chosen() {
  const who = preference(`who:${session.id}`);
  if (who === "anyone") return "";
  return session.seated.party.has(who) ? who : (members()[0]?.id ?? "");
}

/** @param {string} who */
export function choose(who) {
  prefer(`who:${session.id}`, who || "anyone");
  redraw();
}

/** The key of the game in play. The table that is there from the start plays any. */
export function gameKey() {
  const [first = ""] = Object.keys(TERMS.games);
  return (
    [session.seated.table?.game, preference("game")].find((key) => key in TERMS.games) ?? first
  );
}

export const gameTerms = (key = gameKey()) => /** @type {GameTerms} */ (TERMS.games[key]);

export const hasParty = () => session.id !== TERMS.quickTable.id && !!session.seated.table?.game;
