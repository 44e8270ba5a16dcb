import { html, nothing } from "lit-html";

/** @type {Record<string, string>} */
const PATHS = {
  check:
    "M12 2 21 11 12 22 3 11Z M12 2 7.5 13 12 15.5 16.5 13Z M12 15.5V22 M3 11 7.5 13 M21 11 16.5 13",
  party:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Z M2 20c0-8 14-8 14 0 M16 4.5a3.5 3.5 0 0 1 0 6.5 M19 15c2 1 3 2.5 3 5",
  gm: "M2 8 8 5h8l6 3v12l-6-3H8l-6 3Z M8 5v12 M16 5v12",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3Z M8.5 8.5h.01 M12 12h.01 M15.5 15.5h.01",
  log: "M9 6h12 M9 12h12 M9 18h12 M4 6h.01 M4 12h.01 M4 18h.01",
  undo: "M8 4 3 9l5 5 M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5 M21 9H10a5.5 5.5 0 0 0 0 11h4",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1Z M12 6v14",
  pin: "M8 3h8 M9.5 3v6L6 15h12l-3.5-6V3 M12 15v7",
  close: "M6 6l12 12 M18 6 6 18",
  down: "m6 9 6 6 6-6",
  up: "m6 15 6-6 6 6",
  copy: "M9 9h11v11H9Z M5 15H4V4h11v1",
  share: "M12 15V3 M8 7l4-4 4 4 M5 12v8h14v-8",
  success: "m4 13 5 5L20 6",
  failure: "M6 6l12 12 M18 6 6 18",
  near: "M4 13c3-5 5-3 8-1s5 4 8-1",
};

/** @param {string} name One that has no picture draws nothing. */
export const icon = (name) =>
  PATHS[name]
    ? html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`
    : nothing;
