import { connection, servedAt } from "../live/live.js";
import { offline } from "../runtime/offline.js";
import { keptAt } from "../storage/kept.js";
import { open } from "../storage/open-table.js";
import { unsavedEntries } from "../storage/tables.js";

/** @type {Py.Device["can"] | undefined} */
let can;

// Only Safari on iPhones and iPads has `standalone`. It is false in a tab.
const standalone = "standalone" in navigator ? navigator.standalone : undefined;

/** As in styles/laptop.css. */
export const wide = matchMedia("(min-width: 62em) and (min-height: 30em)");

function abilities() {
  const file = new File([""], "file.txt", { type: "text/plain" });
  /** @type {[Py.Device["can"][0], unknown][]} */
  const all = [
    ["copy", navigator.clipboard],
    ["share", navigator.canShare?.({ text: "text" })],
    ["share files", navigator.canShare?.({ files: [file] })],
    ["download", !standalone], // Not in an installed iPhone app: WebKit bugs 236943 and 275288.
    ["stay awake", navigator.wakeLock],
  ];
  return all.flatMap(([name, able]) => (able ? name : []));
}

/**
 * @param {string[]} drawn
 * @param {Record<string, string>} [toKeep]
 * @returns {Py.Device}
 */
export function describeDevice(drawn, toKeep) {
  can ??= abilities();
  const address = location.origin + location.pathname;
  return {
    table: open.id,
    kept: keptAt(open.id, toKeep),
    address,
    served_at: servedAt && (servedAt.startsWith("http") ? servedAt : address),
    connection: connection(),
    offline: offline.status.phase,
    storage_fault: open.fault,
    unsaved: [...unsavedEntries(open.id).keys()],
    dropped: open.dropped,
    can,
    iphone_tab: standalone === false && navigator.maxTouchPoints > 0,
    wide: wide.matches,
    drawn,
  };
}
