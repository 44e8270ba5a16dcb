// Connects the open table while it is live, and says how that stands. Any other connects to nothing.
import { keep, kept } from "../storage/kept.js";
import { open, sharingNow } from "../storage/open-table.js";
import { takeUnread } from "../storage/unread.js";

/** Long enough that a step which goes straight out is never shown as unsent. */
const GRACE_MS = 1500;

/** Where other phones reach this app, if it is served with a relay of its own. */
export const servedAt = document.querySelector("meta[name=relay]")?.getAttribute("content") ?? "";

/** @param {string[]} named */
export const relaysFor = (named) =>
  servedAt ? [new URL("relay", location.href).href.replace(/^http/, "ws")] : named;

export const session = () => import("./session.js");

/** @type {ReturnType<typeof import("./session.js").connect> | undefined} */
let current;
let settings = "";
let revision = 0;
let checkedForUnread = "";
let isLate = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let graceTimer;
let reported = "";
let onChange = () => {};

export const unsent = () =>
  Math.max((sharingNow()?.steps ?? 0) - Number(kept(`${open.id}:sent`)), 0);

/** @returns {Py.Connection} */
export function connection() {
  const relays = current?.inbox.table === open.id ? current?.relays : undefined;
  const live = relays?.filter(({ phase }) => phase === "live") ?? [];
  const isOffline = !!relays?.every(({ phase }) => phase === "offline");
  const isCurrent = live.length > 0 && !current?.inbox.isBehind;
  const phase = isOffline ? "offline" : isCurrent ? "live" : "catching up";
  const trouble = (live.every((each) => each.trouble) && live[0]?.trouble) || "";
  return { phase, unsent: isOffline || isLate ? unsent() : 0, trouble };
}

/**
 * Call it once the page has been drawn, so that neither a launch nor a tap waits for it.
 * @param {() => void} listener Told when `connection` has changed.
 */
export function followTable(listener) {
  if (revision === open.revision) return;
  [revision, onChange] = [open.revision, listener];
  update();
  for (const relay of current?.relays ?? []) relay.sendAnyDue();
  if (sharingNow() && checkedForUnread !== open.id) mergeUnread(open.id).catch(console.warn);
}

/** @param {string} table */
function mergeUnread(table) {
  checkedForUnread = table;
  return takeUnread(table, open.loaded.table.game, async (messages) =>
    (await session()).takeKept(table, messages),
  );
}

function update() {
  const sharing = sharingNow();
  const isWanted = sharing?.live && sharing.feed && open.loaded.table.game in MANIFEST.versions;
  const urls =
    isWanted && !(sharing.ended && !unsent()) ? relaysFor(open.loaded.table.relays) : undefined;
  const keys = Object.values(sharing?.channels ?? {}).map(({ key }) => key);
  const wanted = urls ? JSON.stringify([open.id, sharing?.feed, keys, urls]) : "";
  if (wanted !== settings) restart(wanted, urls);
  else if (sharing && current?.relays.some(({ due }) => due.every(({ isOld }) => isOld))) {
    if (unsent()) keep(`${open.id}:sent`, String(sharing.steps));
  }
  if (!(settings && unsent())) {
    clearTimeout(graceTimer);
    [isLate, graceTimer] = [false, undefined];
  } else {
    graceTimer ??= setTimeout(() => {
      isLate = true;
      update();
    }, GRACE_MS);
  }
  const now = settings && JSON.stringify(connection());
  if (now !== reported) onChange();
  reported = now;
}

/**
 * @param {string} wanted
 * @param {string[] | undefined} urls
 */
async function restart(wanted, urls) {
  for (const relay of current?.relays ?? []) relay.stop();
  [settings, current] = [wanted, undefined];
  if (!urls) return;
  const table = open.id;
  const loaded = await session().catch(() => undefined);
  if (settings !== wanted || open.id !== table || current) return;
  if (!loaded) {
    settings = ""; // So that the next change tries again.
    return;
  }
  current = loaded.connect(urls, update);
  update();
}

function reconnect() {
  for (const relay of current?.relays ?? []) relay.reconnect();
}

document.addEventListener("visibilitychange", () => document.hidden || reconnect());
for (const change of ["online", "offline"]) addEventListener(change, reconnect);
