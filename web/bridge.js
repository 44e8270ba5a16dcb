// Calls Python, and fetches each record that it asks for.
import { python } from "./runtime/python.js";
import { askStorage, remembered } from "./storage/queries.js";
import { readEntry } from "./storage/tables.js";

/** A request that was turned down, in a sentence for the player. */
export class Refusal extends Error {
  name = "Refusal";
}

/** @type {WeakMap<object, string>} */
const rosters = new WeakMap();

/** @type {WeakMap<object, string>} */
const sheets = new WeakMap();

/** @param {Json} record A damaged one may be anything. */
function asText(record = null) {
  if (!(record instanceof Object)) return JSON.stringify(record);
  if (!sheets.has(record)) sheets.set(record, JSON.stringify(record));
  return sheets.get(record);
}

/** @param {Loaded["party"]} party */
function rosterOf(party) {
  const lines = () =>
    [...party]
      .filter(([, record]) => record?.deleted !== true)
      .map(([who, record]) => [who, record?.name, record?.npc, record?.player, record?.colour]);
  if (!rosters.has(party)) rosters.set(party, JSON.stringify(lines()));
  return rosters.get(party);
}

/**
 * @param {string} name
 * @param {object} args
 * @param {Loaded} loaded
 * @param {object} [options]
 * @param {Map<number, Json>} [options.entries] To send in place of stored ones. It gains any read.
 * @param {import("./storage/entries.js").Packed[]} [options.packs] Entries to send as they are.
 * @param {Partial<Py.Needs>} [options.likely] What to send without being asked, to save a turn.
 * @param {{stamp?: string, now?: string, rolled?: number[]}} [options.occasion]
 * @param {Pick<typeof python, "call">} [options.worker]
 * @param {Promise<unknown>} [options.saving] Storage is not read until this has settled.
 * @returns {Promise<{value: Json, commit: Py.Commit | null, used: Py.Needs}>}
 */
export async function callAt(name, args, loaded, options = {}) {
  const { entries = new Map(), packs = [], likely, occasion, worker, saving } = options;
  const { table, party, scenes, newest } = loaded;
  /** @type {Record<keyof Py.Needs, Record<string, unknown>>} */
  const records = { characters: {}, scenes: {}, entries: {}, queries: {} };
  const inputs = { table, roster: rosterOf(party), now: now(), stamp: newStamp(), ...occasion };
  const sizes = packs.map(({ numbers, packed }) => ({ numbers, size: packed.length }));
  const attached = packs.length ? joined(packs.map(({ packed }) => packed)) : undefined;
  for (let needs = likely ?? {}; ; ) {
    for (const who of needs.characters ?? []) records.characters[who] = asText(party.get(who));
    for (const key of needs.scenes ?? []) records.scenes[key] = scenes.get(key) ?? null;
    for (const number of (needs.entries ?? []).map(Number)) {
      let entry = entries.get(number) ?? newest?.entries.find(([each]) => each === number)?.[1];
      if (!entry) {
        await saving;
        // One that cannot be reached is reported as missing, and asked for again next time.
        entry = await readEntry(table.id, number).catch(() => null);
      }
      if (entry) entries.set(number, entry);
      records.entries[number] = entry ?? null;
    }
    for (const key of needs.queries ?? []) {
      // Any wait would let the page be drawn before Python has been asked.
      records.queries[key] = remembered(loaded, key);
      if (records.queries[key]) continue;
      await saving;
      records.queries[key] = await askStorage(loaded, key);
    }
    const request = { call: name, args, inputs: { ...inputs, ...records, packs: sizes } };
    const answer = await send(request, attached, worker);
    if (!answer.needs) return answer;
    ({ needs } = answer);
  }
}

/**
 * Makes a call that needs no table.
 * @param {string} name
 * @param {object} args
 * @param {Uint8Array} [attached]
 */
export const call = async (name, args, attached) =>
  (await send({ call: name, args }, attached)).value;

/** @param {Uint8Array[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let start = 0;
  for (const part of parts) {
    whole.set(part, start);
    start += part.length;
  }
  return whole;
}

/**
 * @param {object} request
 * @param {Uint8Array | undefined} attached
 * @param {Pick<typeof python, "call">} worker
 */
async function send(request, attached, worker = python) {
  const answer = await worker.call(request, attached);
  if (answer.error) throw new Refusal(answer.error.message);
  return answer;
}

/** The time on this phone's clock, with its offset from UTC. */
function now() {
  const ahead = -new Date().getTimezoneOffset();
  const local = new Date(Date.now() + ahead * 60_000).toISOString().slice(0, 19);
  const offset = new Date(Math.abs(ahead) * 60_000).toISOString().slice(11, 16);
  return `${local}${ahead < 0 ? "-" : "+"}${offset}`;
}

/** `crypto.randomUUID` is missing on a plain HTTP address. */
function newStamp() {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return random.toString(36);
}
