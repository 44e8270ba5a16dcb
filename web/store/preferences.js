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
  chosen.set(name, value);
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // Storage is full or refused.
  }
}
