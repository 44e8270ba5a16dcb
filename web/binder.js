// Sends each tap to Python, and holds the page that comes back. Until it does, the tap is laid
// over the page that is on screen, so typing and pressing answer at once and no key is lost.
import { callAt } from "./bridge.js";
import { describeDevice, wide } from "./device/describe.js";
import { jobs } from "./device/jobs.js";
import { noteUse, readAhead } from "./likely.js";
import { redraw } from "./redraw.js";
import { callShow, saveAndAskAhead } from "./show.js";
import { keep } from "./storage/kept.js";
import { forgetLaunchPage, keepLaunchPage, launchPage } from "./storage/launch-page.js";
import { indexAhead } from "./storage/log-index.js";
import { inTurn, open, read, refresh } from "./storage/open-table.js";
import { hush, say } from "./widgets/toast.js";

/** @typedef {Partial<Py.Event> & {shows?: Record<string, unknown>}} Tap */
/** @typedef {import("./show.js").Ahead} Ahead */

/** Longer than the gap within a run of taps, as work that has begun holds up the next. */
const IDLE_MS = 800;

/** @type {Tap[]} Those that Python has not answered, oldest first. */
const taps = [];
/** @type {Py.Place | null} */
let place = null;
/** @type {Py.Page | undefined} */
let page;
/** @type {Map<string, Py.Widget[]>} The last children of each group that Python may leave out. */
export const steady = new Map();
/** The keys of those, and of the screen, that were drawn since the table last changed. */
let drawn = { revision: -1, keys: /** @type {string[]} */ ([]) };
let outdated = true;
let asking = false;
let jobsRunning = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

export function start() {
  open.onChange = askAgain;
  wide.addEventListener("change", () => {
    drawn.keys = [];
    forgetLaunchPage();
    askAgain();
  });
  document.addEventListener("visibilitychange", () => document.hidden && inTurn(workAhead));
  refresh();
  askAgain();
}

export function askAgain() {
  outdated = true;
  if (asking) return;
  ask(); // First, so that Python works while the page is drawn.
  redraw();
}

/** @param {Tap} tap */
function send(tap) {
  taps.push(tap);
  askAgain();
  redraw();
}

/**
 * What a field shows: the latest change to it that is on its way, or else what Python gave.
 * @param {Pick<Py.Field, "form" | "path" | "value">} field
 */
export function valueIn({ form, path, value }) {
  const tap = taps.findLast((each) => each.form === form && each.shows && path in each.shows);
  return tap ? tap.shows?.[path] : value;
}

/**
 * @param {Pick<Py.Field, "form" | "path">} field
 * @param {unknown} value What the field shows from now on.
 * @param {Record<string, unknown> | null} [changes] What is set, if it is not just that.
 */
export const change = ({ form, path }, value, changes) =>
  send({ form, changes: changes ?? { [path]: value }, shows: { ...changes, [path]: value } });

/**
 * @param {Py.Call | Py.Job | null | undefined} does
 * @param {number} dialog The one that it comes from, or 0.
 */
export function act(does, dialog) {
  if (!does) return;
  if (!("repeats" in does)) run(does, dialog);
  else if (does.repeats || !isWaiting(does, dialog)) send({ call: does, dialog });
}

/**
 * @param {Py.Call} call
 * @param {number} dialog
 */
export const isWaiting = (call, dialog) =>
  taps.some((tap) => tap.dialog === dialog && JSON.stringify(tap.call) === JSON.stringify(call));

/**
 * @param {string} name
 * @param {object} [args]
 */
const callOf = (name, args = {}) => ({ name, args, repeats: false });

/** @param {number} dialog */
export const close = (dialog) => act(callOf("close"), dialog);

/** @param {string} fragment */
export const followLink = (fragment) => fragment && act(callOf("open_link", { fragment }), 0);

/** @param {string} screen */
export const go = (screen) => change(MANIFEST.waiting.links.field, screen);

/**
 * Does one of the browser's own jobs, and tells Python how it went.
 * @param {Py.Job} job
 * @param {number} dialog
 * @param {object} [extra] What the widget adds to its arguments.
 */
export async function run({ name, args, after }, dialog, extra) {
  const wanted = () => !dialog || current().dialogs.some(({ key }) => key === dialog);
  jobsRunning += 1;
  try {
    const result = await jobs[name]?.({ ...args, ...extra }, wanted);
    if (!after) return;
    const given = result === undefined ? after.args : { ...after.args, result };
    send({ call: { ...after, args: given }, dialog, ends_job: true });
  } catch (error) {
    const { name: cause = "", message = "" } = /** @type {Error} */ (error ?? {});
    if (cause === "Cancelled") return;
    send({ call: callOf("job_failed", { job: name, cause, message }), dialog, ends_job: true });
  } finally {
    jobsRunning -= 1;
  }
}

/** The page to draw, with where the player has asked to be. */
export function current() {
  const leaving = taps.findLast((tap) => tap.changes && "screen" in tap.changes);
  const screen = leaving?.changes?.screen ?? page?.links.field.value ?? "check";
  const game = taps.findLast((tap) => tap.changes?.game)?.changes?.game;
  const dialogs = leaving ? [] : (page?.dialogs ?? []);
  const closing = dialogs.findIndex(({ key }) => isWaiting(callOf("close"), key));
  return {
    page: page ?? launchPage(screen, game),
    live: !!page,
    busy: asking,
    screen: /** @type {string} */ (screen),
    dialogs: closing < 0 ? dialogs : dialogs.slice(0, closing),
  };
}

async function ask() {
  asking = true;
  clearTimeout(idleTimer);
  while (outdated || taps.length) await inTurn(answerSome);
  asking = false;
  redraw();
  if (!open.isReadAhead) requestAnimationFrame(() => setTimeout(inTurn, 0, readAhead));
  idleTimer = setTimeout(inTurn, IDLE_MS, workAhead);
}

/** Changes go together, but a call goes last, as what it saves must be there for the next. */
async function answerSome() {
  const count = taps.findIndex((tap) => tap.call) + 1 || taps.length;
  const isPlayers = taps.slice(0, count).some((tap) => !tap.ends_job);
  try {
    let { shown, ahead } = await show(taps.slice(0, count).map(({ shows, ...event }) => event));
    const [started, { said }] = [shown.jobs, shown];
    if (shown.open) await read(shown.open);
    if (!shown.page) ({ shown } = await show([], ahead));
    if (shown.page) take(shown.page);
    if (said) say(said);
    else if (isPlayers) hush();
    // After the page is drawn, since a job may look for something in it.
    setTimeout(() => started.map(({ job, dialog }) => run(job, dialog)));
  } catch (error) {
    outdated = false;
    say(/** @type {Error} */ (error).message);
  }
  taps.splice(0, count);
  if (outdated || taps.length) redraw(); // Otherwise `ask` is about to.
}

/**
 * @param {Partial<Py.Event>[]} events
 * @param {Ahead} [ahead] It is used only if it was asked just what would be asked now.
 * @returns {Promise<{shown: Py.Shown, ahead?: Ahead}>}
 */
async function show(events, ahead) {
  for (let again = null; ; ahead = undefined) {
    outdated = false;
    if (drawn.revision !== open.revision) drawn = { revision: open.revision, keys: [] };
    /** @type {import("./show.js").Asked} */
    const args = { place, events, again, device: describeDevice(drawn.keys) };
    const asked = ahead && JSON.stringify(ahead.args) === JSON.stringify(args) && ahead.answer;
    const { value, commit, used } = await (asked || callShow(args, open));
    ahead = commit ? saveAndAskAhead(commit, value) : undefined;
    // If another tab got there first, nothing has been shown, so it is worked out again on top.
    if (!commit || (await ahead?.saving)) {
      if (commit || Object.keys(value.kept).length) forgetLaunchPage();
      for (const [name, text] of Object.entries(value.kept)) keep(name, text);
      place = value.place;
      if (value.page) noteUse(value.place.screen, value.page, used);
      return { shown: value, ahead };
    }
    again = commit.command;
  }
}

/** @param {Py.Page} next */
function take(next) {
  page = { ...next, screen: next.screen ?? page?.screen ?? null };
  if (!next.screen) return;
  const { main, left, right } = next.screen;
  const groups = [...main, ...left, ...right].flatMap((each) =>
    each.kind === "Group" && each.key ? each : [],
  );
  const held = new Map(steady);
  steady.clear();
  for (const { key, children } of groups) steady.set(key, children ?? held.get(key) ?? []);
  drawn.keys = [next.key, ...steady.keys()];
}

async function workAhead() {
  if (asking || !page) return;
  const since = idleTimer;
  const isIdle = () => !asking && !jobsRunning && idleTimer === since;
  if (open.loaded.table) indexAhead(open.loaded.table, { isIdle });
  await keepLaunchPage(async () => {
    const args = { device: describeDevice([]) };
    return (await callAt("launch_page", args, open.loaded, { entries: open.entries })).value;
  });
}
