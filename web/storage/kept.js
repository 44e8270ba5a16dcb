// Small things that outlast a reload, such as forms and drafts. Losing them loses no saved play,
// so a refusal to keep them is ignored. A name with a table's id between colons goes with that table.
import { PREFIX } from "../address.js";

/** @type {Map<string, string>} This tab's own, which another tab's choices do not disturb. */
const things = new Map();
try {
  for (const [name, text] of Object.entries(localStorage)) {
    if (name.startsWith(PREFIX)) things.set(name.slice(PREFIX.length), text);
  }
} catch {
  // Storage is refused.
}

/** @param {string} name */
export const kept = (name) => things.get(name) ?? "";

/**
 * @param {string} name
 * @param {string} text Empty to remove it.
 */
export function keep(name, text) {
  if (text) things.set(name, text);
  else things.delete(name);
  try {
    if (text) localStorage.setItem(PREFIX + name, text);
    else localStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is full or refused.
  }
}

/**
 * One table's, and those that belong to none.
 * @param {string} table
 * @param {Record<string, string>} coming What is about to be kept.
 */
export const keptAt = (table, coming = {}) =>
  Object.fromEntries(
    [...new Map([...things, ...Object.entries(coming)])].filter(
      ([name, text]) => text && (!name.includes(":") || name.split(":").includes(table)),
    ),
  );

/** @param {string} table */
export function forgetTable(table) {
  for (const name of Object.keys(keptAt(table))) if (name.includes(":")) keep(name, "");
}
