// Guesses which records Python will ask for. A wrong guess costs only time, and a right one saves
// a whole call.
import { open } from "./storage/open-table.js";
import { askStorage, isSmall, remembered } from "./storage/queries.js";
import { readEntry } from "./storage/tables.js";

/** @type {Map<string, Py.Needs>} What each screen read when it was last drawn. */
const byScreen = new Map();
/** @type {Py.Needs | undefined} What the last page read, if it left the screen out. */
let byDialogs;
/** @type {Py.Needs | undefined} What the last screen read, to go by for one not yet seen. */
let byLast;
let table = "";
/** So many sheets cost less to send than one more call would. */
const ALWAYS_SENT = 12;
const USUAL = MANIFEST.usual;

/**
 * @param {Loaded} loaded
 * @param {string} screen
 * @param {boolean} drawsAnew Only then is a query that costs a read sure to be wanted again.
 * @returns {Py.Needs}
 */
export function likelyAt(loaded, screen, drawsAnew) {
  if (table !== open.id) forget();
  const drawn = byScreen.get(screen) ?? onFirstVisit(screen);
  const both = (/** @type {"characters" | "scenes" | "entries"} */ kind) => [
    ...new Set([
      ...(byDialogs && !drawsAnew ? [] : (drawn[kind] ?? [])),
      ...(byDialogs?.[kind] ?? []),
    ]),
  ];
  const [{ party }, latest] = [loaded, loaded.table?.latest];
  return {
    characters: [
      ...new Set([...(party.size > ALWAYS_SENT ? [] : party.keys()), ...both("characters")]),
    ],
    scenes: both("scenes"),
    entries: [...new Set([...both("entries"), ...(latest > 0 ? [String(latest)] : [])])],
    queries: drawn.queries.filter((key) => drawsAnew || (isSmall(key) && remembered(loaded, key))),
  };
}

/** @param {string} screen */
function onFirstVisit(screen) {
  const asLast = byLast?.queries.filter(isSmall) ?? [];
  return {
    ...byLast,
    entries: USUAL.entries.filter((number) => open.entries.has(Number(number))),
    queries: [...new Set([...(USUAL.queries[screen] ?? []), ...asLast])],
  };
}

/** Reads what the screens usually need into memory, unless taps would wait on failing storage. */
export async function readAhead() {
  if (open.isReadAhead || open.fault) return;
  open.isReadAhead = true;
  for (const key of Object.values(USUAL.queries).flat()) {
    if (!remembered(open.loaded, key)) await askStorage(open.loaded, key).catch(() => {});
  }
  for (const number of USUAL.entries.map(Number)) {
    const entry = open.entries.get(number) ?? (await readEntry(open.id, number).catch(() => null));
    if (entry) open.entries.set(number, entry);
  }
}

/**
 * @param {string} screen
 * @param {Py.Page} page
 * @param {Py.Needs} used
 */
export function noteUse(screen, page, used) {
  if (table !== open.id) forget();
  if (page.screen) {
    byScreen.set(screen, used);
    byLast = used;
  }
  byDialogs = page.screen ? undefined : used;
}

function forget() {
  byScreen.clear();
  [byDialogs, byLast, table] = [undefined, undefined, open.id];
}
