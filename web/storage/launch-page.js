// What is drawn, and takes taps, while Python starts: the last page, or a blank one from the build.
import { PREFIX } from "../address.js";
import { keptAt } from "./kept.js";
import { open } from "./open-table.js";

const NAME = `${PREFIX}launch:page`;
const build = document.querySelector("meta[name=build]")?.getAttribute("content");

/** @type {{build: string, table: string, stamp: string, page: Py.Page} | undefined} */
let last;
try {
  last = JSON.parse(localStorage.getItem(NAME) ?? "");
} catch {
  // There is none, or storage is refused.
}

/** Until storage has been read, the table is taken to be as it was. */
const isCurrent = () =>
  !!last &&
  last.build === build &&
  last.table === open.id &&
  (!open.revision || last.stamp === open.loaded.table?.stamp);

/**
 * @param {string} screen
 * @param {string} [game] One that has been tapped since the launch.
 * @returns {Py.Page}
 */
export function launchPage(screen, game) {
  if (last && isCurrent() && screen === last.page.links.field.value && !game) return last.page;
  const kept = keptAt(open.id);
  const untouched = open.id === MANIFEST.quick_table.id && !Object.keys(kept).join().includes(":");
  const blanks = untouched ? MANIFEST.blanks.filter((each) => each.screen === screen) : [];
  const blank = blanks.find((each) => each.game === (game ?? kept.game)) ?? blanks[0];
  return blank?.page ?? MANIFEST.waiting;
}

/** @param {() => Promise<Py.Page>} draw */
export async function keepLaunchPage(draw) {
  if (isCurrent()) return;
  try {
    const [table, stamp] = [open.id, open.loaded.table?.stamp];
    last = { build: build ?? "", table, stamp, page: await draw() };
    localStorage.setItem(NAME, JSON.stringify(last));
  } catch {
    // The next launch will wait for Python.
  }
}

export function forgetLaunchPage() {
  try {
    if (last) localStorage.removeItem(NAME);
  } catch {
    // Storage is refused.
  }
  last = undefined;
}
