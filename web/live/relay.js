// Keeps one relay read, and holding this phone's feed. A relay may be slow, or forget anything.
import { keep, kept } from "../storage/kept.js";
import { open } from "../storage/open-table.js";
import { unsaved } from "../storage/tables.js";
import { KIND, labelOf, SIZES, signerOf, topicOf } from "./events.js";
import { compose, lacking } from "./outbox.js";
import { joined } from "./ranges.js";
import { Socket } from "./socket.js";

/** @typedef {import("./ranges.js").Ranges} Ranges */

const PAGE = 100;
const MOST_PAGES = 200;
const WAITS_MS = {
  reconnect: [500, 1000, 2000, 5000, 15_000],
  refused: [3000, 6000, 12_000, 20_000],
};
/** On a relay that limits the table's rate, the old log must leave room for play. */
const OLD_LOG_MS = 60_000;

/**
 * @param {number[]} waits
 * @param {number} failures
 */
const waitAfter = (waits, failures) =>
  (waits[Math.min(failures, waits.length - 1)] ?? 0) * (0.75 + Math.random() / 2);

export class Relay {
  /** @type {Py.Connection["phase"]} */
  phase = "catching up";
  /** @type {Py.Connection["trouble"]} */
  trouble = "";
  /** @type {Socket | undefined} */
  #socket;
  #size = SIZES.large;
  #isLimited = false;
  #oldLogAt = 0;
  #hasReadBack = false;
  #stopped = false;
  /** Ends the present wait: for something to send, or to connect again. */
  #nudge = () => {};

  /**
   * @param {string} url
   * @param {import("./inbox.js").Inbox} inbox
   * @param {() => void} onChange
   */
  constructor(url, inbox, onChange) {
    this.url = url;
    this.inbox = inbox;
    this.onChange = onChange;
    const { table, sharing } = inbox;
    this.channels = new Map(
      Object.entries(sharing.channels).map(([name, each]) => [topicOf(each), name]),
    );
    this.keptAs = `${table}:held ${url.replaceAll(":", "")}`;
    const { topics, held } = JSON.parse(kept(this.keptAs) || "{}");
    this.topics = [
      sharing.feed,
      MANIFEST.versions[open.loaded.table.game],
      ...this.channels.keys(),
    ].join();
    /** @type {Record<string, Ranges>} What it has of this phone's feed, by channel. */
    this.held = topics === this.topics ? held : {};
    this.#run();
  }

  /** The stretches that it lacks. */
  get due() {
    return lacking((channel) => this.held[channel] ?? [], this.#size);
  }

  sendAnyDue() {
    if (this.phase === "live") this.#nudge();
  }

  /** A phone that has slept may hold a dead socket that still looks open. */
  reconnect() {
    this.#socket?.close();
    setTimeout(() => this.#nudge());
  }

  stop() {
    this.#stopped = true;
    this.reconnect();
  }

  /** @param {Partial<Pick<Relay, "phase" | "trouble">>} news */
  #report(news) {
    Object.assign(this, news);
    if (!this.#stopped) this.onChange();
  }

  /** @param {number} ms */
  #nudged(ms) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.#nudge = () => resolve(clearTimeout(timer));
    });
  }

  async #run() {
    for (let failures = 0; !this.#stopped; failures++) {
      const began = performance.now();
      try {
        const socket = new Socket(this.url);
        this.#socket = socket;
        await socket.opened;
        this.#report({ phase: "catching up" });
        await this.#read(socket);
        this.#report({ phase: "live" });
        await this.#send(socket);
      } catch {
        this.#socket?.close();
      }
      if (performance.now() - began > 30_000) failures = 0;
      this.#report({ phase: "offline", trouble: "" });
      if (!this.#stopped) await this.#nudged(waitAfter(WAITS_MS.reconnect, failures));
    }
  }

  /**
   * Reads back to the start, or until it is well into what this phone has.
   * @param {Socket} socket
   */
  async #read(socket) {
    const { inbox, url } = this;
    const drain = () => inbox.drain().then(this.onChange, console.warn);
    const filter = { kinds: [KIND], "#t": [...this.channels.keys()], limit: PAGE };
    /** @type {Map<string, Json>} */
    const events = new Map();
    let page = await socket.read(filter, (event) => inbox.add(event, url, true) && drain());
    for (let [pages, old] = [1, 0]; pages < MOST_PAGES; pages++) {
      const unseen = page.filter((event) => labelOf(event) && !events.has(event.id));
      for (const event of unseen) events.set(event.id, event);
      old += unseen.filter((event) => !inbox.add(event, url, false)).length;
      drain();
      if (old >= PAGE && (this.#hasReadBack || !inbox.hasGaps)) break;
      // The events of one second may fill a page, and must not be taken for the last.
      const oldest = Math.min(...page.map((event) => Number(event?.created_at) || Infinity));
      const until = unseen.length ? oldest : oldest - 1;
      page = Number.isFinite(until) ? await socket.read({ ...filter, until }) : [];
      if (page.length) continue;
      this.#hold(this.#ownAmong([...events.values()]));
      break;
    }
    this.#hasReadBack = true;
  }

  /** @param {Json[]} events */
  #ownAmong(events) {
    const { sharing } = this.inbox;
    const signers = new Set([...new Set(Object.values(sharing.channels))].map(signerOf));
    /** @type {Record<string, Ranges>} */
    const held = {};
    const counts = new Map();
    for (const label of events.filter(({ pubkey }) => signers.has(pubkey)).map(labelOf)) {
      const channel = label && this.channels.get(label.topic);
      const version = MANIFEST.versions[open.loaded.table.game];
      if (!label || !channel || label.feed !== sharing.feed || label.version !== version) continue;
      counts.set(label.message, (counts.get(label.message) ?? 0) + 1);
      if (counts.get(label.message) < label.parts) continue;
      const isClosed = sharing.channels[channel]?.closed;
      if (isClosed && label.first < label.last) continue; // It is from before the new invite.
      const first = isClosed ? 0 : label.first;
      held[channel] = joined([...(held[channel] ?? []), [first, label.last]]);
    }
    return held;
  }

  /** @param {Record<string, Ranges>} held */
  #hold(held) {
    this.held = held;
    if (!this.#stopped) keep(this.keptAs, JSON.stringify({ topics: this.topics, held }));
  }

  /** @param {Socket} socket */
  async #send(socket) {
    // A step that storage has not taken may yet be made again differently, so it waits.
    const next = () =>
      this.due.find(({ isOld }) => !unsaved.length && !(isOld && Date.now() < this.#oldLogAt));
    for (let refusals = 0; ; ) {
      const wanted = next();
      const sealed = wanted && (await compose(this.inbox.table, next));
      if (!sealed) {
        await Promise.race([this.#nudged(OLD_LOG_MS), socket.closed]);
      } else if (await this.#publish(socket, sealed.events, () => refusals++)) {
        const { channel, first, last } = sealed;
        this.#hold({
          ...this.held,
          [channel]: joined([...(this.held[channel] ?? []), [first, last]]),
        });
        if (wanted.isOld && this.#isLimited) this.#oldLogAt = Date.now() + OLD_LOG_MS;
        refusals = 0;
        this.#report({ trouble: "" });
      }
    }
  }

  /**
   * Gives false if the message is better composed again: smaller, or with the steps made since.
   * @param {Socket} socket
   * @param {import("./events.js").NostrEvent[]} events
   * @param {() => number} countRefusal
   */
  async #publish(socket, events, countRefusal) {
    for (let place = 0; place < events.length; ) {
      const event = /** @type {import("./events.js").NostrEvent} */ (events[place]);
      const [size, isLarge] = [this.#size, event.content.length > 4096];
      if (isLarge) this.#size = SIZES.small; // In case it hangs up in place of saying so.
      const why = await socket.publish(event);
      const trouble = !why || /^duplicate/.test(why) ? "" : troubleOf(why);
      if (trouble === "refused" && isLarge) return false;
      this.#size = size;
      if (!trouble) {
        place += 1;
        continue;
      }
      this.#isLimited ||= trouble === "slow";
      this.#report({ trouble });
      const wait = waitAfter(WAITS_MS.refused, countRefusal());
      await Promise.race([new Promise((resolve) => setTimeout(resolve, wait)), socket.closed]);
      if (!place) return false;
    }
    return true;
  }
}

/**
 * @param {string} why
 * @returns {Py.Connection["trouble"]}
 */
function troubleOf(why) {
  if (/rate.?limit|slow down/i.test(why)) return "slow";
  return /future|too old|created_at|timestamp/i.test(why) ? "clock" : "refused";
}
