import { python } from "./python/python.js";
import { readEntry } from "./store/shelf.js";

/** A request that was turned down, in a sentence for the player. */
export class Refusal extends Error {
  /** @param {{message: string, field?: string, theirs?: unknown}} reason */
  constructor({ message, field = "", theirs }) {
    super(message);
    this.field = field;
    /** In a clash of edits, what the other tab saved. */
    this.theirs = theirs;
  }
}

/**
 * Makes a call at a table, lending Python each record that it asks for.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {object} args
 * @param {Seated} seated
 * @param {Map<number, Entry>} held Entries to lend in place of the stored ones.
 * @param {{stamp?: string, now?: string, rolled?: number[]}} [occasion]
 * @param {number[]} [sure] Those of `held` that the call is sure to ask for.
 * @returns {Promise<{value: Calls[Name], commit?: Commit}>}
 */
export async function callAt(name, args, { table, party }, held, occasion, sure = []) {
  /** @type {Record<"characters" | "entries", Record<string, unknown>>} */
  const records = { characters: {}, entries: {} };
  for (const number of sure) records.entries[number] = held.get(number);
  const lent = {
    table,
    party: [...party.keys()].join(" "),
    now: now(),
    stamp: newStamp(),
    ...occasion,
  };
  for (;;) {
    const answer = await send({ call: name, args, inputs: { ...lent, ...records } });
    if (!answer.needs) return answer;
    for (const who of answer.needs.characters) records.characters[who] = party.get(who) ?? null;
    for (const number of answer.needs.entries) {
      records.entries[number] = (await readEntry(table.id, Number(number), held)) ?? null;
    }
  }
}

/**
 * Makes a call that needs no table.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {object} args
 * @returns {Promise<Calls[Name]>}
 */
export async function call(name, args) {
  return (await send({ call: name, args })).value;
}

/** @param {object} request */
async function send(request) {
  const answer = await python.call(request);
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}

/** The time on this phone's clock, with its offset from UTC. */
export function now() {
  const ahead = -new Date().getTimezoneOffset();
  const local = new Date(Date.now() + ahead * 60_000).toISOString().slice(0, 19);
  const offset = new Date(Math.abs(ahead) * 60_000).toISOString().slice(11, 16);
  return `${local}${ahead < 0 ? "-" : "+"}${offset}`;
}

/** `crypto.randomUUID` is missing on a plain HTTP address. */
export function newStamp() {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return random.toString(36);
}
