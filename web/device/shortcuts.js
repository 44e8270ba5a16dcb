// A key works whichever control says that it is its shortcut.
import { kept } from "../storage/kept.js";
import { onTop } from "./navigation.js";

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  // Some keyboards need Shift for a digit or a slash.
  const held = {
    Control: ctrlKey,
    Meta: metaKey,
    Alt: altKey,
    Shift: shiftKey && /\p{L}/u.test(key),
  };
  const modifiers = Object.entries(held).flatMap(([name, isDown]) => (isDown ? name : []));
  return [...modifiers, key.toUpperCase()].join("+");
}

/** @param {KeyboardEvent} event */
function press(event) {
  const { target } = event;
  const isTyping =
    target instanceof HTMLElement && target.matches("input[type=text], textarea, select");
  if (isTyping && event.key === "Escape" && !target.closest("dialog")) target.blur();
  if (!event.key || event.repeat || isTyping || kept("no shortcuts")) return;
  const control = onTop().querySelector(`[aria-keyshortcuts~="${CSS.escape(nameOf(event))}"]`);
  if (!(control instanceof HTMLElement) || control.closest("[inert]")) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}

export const takeShortcuts = () => addEventListener("keydown", press);
