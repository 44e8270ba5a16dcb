// Small choices of this device. Losing them loses no play, so a refusal to keep them is ignored.
import { PREFIX } from "../address.js";

/** @type {Map<string, string>} This tab's own, which another tab's choices do not disturb. */
const chosen = new Map();

/** @param {string} name */
export function preference(name) {
  try {
    if (!chosen.has(name)) chosen.set(name, localStorage.getItem(PREFIX + name) ?? "");
  } catch {
    // Storage is refused.
  }
  return chosen.get(name) ?? "";
}

/**
 * @param {string} name
 * @param {string} value
 */
export function prefer(name, value) {
  if (value === chosen.get(name)) return;
  chosen.set(name, value);
  try {
    if (value) localStorage.setItem(PREFIX + name, value);
    else localStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is full or refused.
  }
}

/**
 * Something of one table's that outlasts a reload, such as a form or a draft.
 * @param {string} table
 * @param {string} name
 */
export function kept(table, name) {
  const json = preference(`${table}:${name}`);
  return json ? JSON.parse(json) : undefined;
}

/**
 * @param {string} table
 * @param {string} name
 * @param {unknown} value
 */
export const keep = (table, name, value) => prefer(`${table}:${name}`, JSON.stringify(value) ?? "");

/** @type {Map<string, Map<string, unknown>>} */
const inMemory = new Map();

/**
 * Something of one table's that lasts as long as this page.
 * @template Value
 * @param {string} table
 * @param {string} name
 * @param {() => Value} make
 */
export function held(table, name, make) {
  const things = inMemory.get(table) ?? new Map();
  inMemory.set(table, things);
  if (!things.has(name)) things.set(name, make());
  return /** @type {Value} */ (things.get(name));
}

/** @param {string} table */
export function forgetTable(table) {
  inMemory.delete(table);
  const names = [...chosen.keys()].map((name) => PREFIX + name);
  try {
    names.push(...Object.keys(localStorage));
  } catch {
    // Storage is refused.
  }
  for (const name of names) {
    if (name.startsWith(`${PREFIX}${table}:`)) prefer(name.slice(PREFIX.length), "");
  }
}
