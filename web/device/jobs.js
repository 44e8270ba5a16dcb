// What only a browser can do, by the names that Python asks for it.
import { relaysFor, session, unsent } from "../live/live.js";
import { redraw } from "../redraw.js";
import { offline } from "../runtime/offline.js";
import { python } from "../runtime/python.js";
import { forgetTable } from "../storage/kept.js";
import { announce, inTurn, open, refresh } from "../storage/open-table.js";
import { checkBackup, restore } from "../storage/restore.js";
import { erase, unsaved } from "../storage/tables.js";
import { joinParts, walkLog } from "../storage/whole-log.js";
import { renewWakeLock } from "./awake.js";
import { onTop } from "./navigation.js";

export const work = {
  /** How far the long job in hand has got. */
  share: 0,
  /** The file that the player picked last. */
  picked: new File([], ""),
  /** The file that the app made last. */
  made: new File([], ""),
};
let longJobs = 0;
/** Drawing it more often would slow the job. */
const PROGRESS_MS = 200;
const LONGEST_GOODBYE_MS = 3000;

/** The name of the error that ends a job with nothing to report. */
const cancelled = () => new DOMException("", "Cancelled");

/**
 * Starts a long job, which stops once a newer one has begun or its dialog has closed.
 * @param {() => boolean} wanted
 */
function progress(wanted) {
  const mine = ++longJobs;
  let shownAt = 0;
  work.share = 0;
  return (/** @type {number} */ share) => {
    if (mine !== longJobs || !wanted()) throw cancelled();
    if (share <= work.share || performance.now() - shownAt < PROGRESS_MS) return;
    [work.share, shownAt] = [Math.min(share, 1), performance.now()];
    redraw();
  };
}

/** @param {{name?: string, text?: string}} given A small file may come with the job itself. */
const fileFrom = ({ name, text = "" }) =>
  name ? new File([text], name, { type: "text/plain" }) : work.made;

/** @param {ShareData} data */
const share = (data) =>
  navigator.share(data).catch((error) => {
    throw error.name === "AbortError" ? cancelled() : error;
  });

/** @type {Record<string, (args: Json, wanted: () => boolean) => unknown>} */
export const jobs = {
  copy: ({ text }) => navigator.clipboard.writeText(text),
  share,
  share_file: (given) => share({ files: [fileFrom(given)] }),
  download(given) {
    const file = fileFrom(given);
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  read_file: ({ most }) => work.picked.slice(0, most).text(),
  scan: async ({ video, signal }, wanted) =>
    (await import("./scanner.js")).scan(video, signal, progress(wanted)),

  async write_file({ name, type, parts }, wanted) {
    const { texts, partial } = await inTurn(() => joinParts(parts, progress(wanted)));
    work.made = new File(texts, name, { type });
    return { partial };
  },
  async walk_log(job, wanted) {
    const { texts, partial, so_far } = await walkLog(job, progress(wanted));
    if (!job.file) return { partial, so_far };
    work.made = new File(texts, job.file.name, job.file);
    return { partial };
  },
  check_backup: ({ call }, wanted) => checkBackup(work.picked, call, progress(wanted)),
  // Once begun, a restore is finished even if its dialog is closed.
  restore: ({ steps, merger }) =>
    restore(
      steps,
      merger,
      progress(() => true),
    ).finally(() => void refresh()),
  async erase_table({ table }) {
    await inTurn(() => erase(table));
    forgetTable(table);
    announce();
    refresh();
  },

  make_keys: async () => (await session()).makeKeys(),
  try_relays: async ({ relays, wanted }) => (await session()).tryRelays(relaysFor(relays), wanted),
  async seal_code(asked) {
    if (unsaved.length) throw new DOMException("", "UnsavedError");
    return (await session()).sealCode(asked);
  },
  take_code: async ({ events }) => (await session()).takeCode(events),
  async wait_until_sent() {
    const end = open.loaded.table.sharing?.live ? Date.now() + LONGEST_GOODBYE_MS : 0;
    while (unsent() && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, 50));
  },
  wait_a_turn() {},

  async ask_to_keep() {
    await navigator.storage?.persist?.().catch(() => false);
    return (await navigator.storage?.persisted?.()) ?? false;
  },
  retry_storage: refresh,
  forget_dropped() {
    open.dropped = [];
    open.onChange();
  },
  retry_python: () => python.retry(),
  reload: () => offline.applyUpdate(),
  renew_wake_lock: renewWakeLock,

  scroll_to_top: () => document.querySelector("main")?.scrollTo(0, 0),
  focus({ name }) {
    const field = onTop().querySelector(`input[name="${CSS.escape(name)}"]`);
    if (field instanceof HTMLElement) field.focus();
  },
  show_error() {
    const error = onTop().querySelector(".error");
    error?.closest("details")?.setAttribute("open", "");
    error?.scrollIntoView({ block: "center" });
  },
};
