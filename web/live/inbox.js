// Gathers events into messages, and hands Python those that this phone lacks.
import { open, runAt } from "../storage/open-table.js";
import { compareVersion, keepUnread } from "../storage/unread.js";
import { labelOf, topicOf, unseal } from "./events.js";
import { joined, newestGap } from "./ranges.js";

/**
 * @typedef {import("./events.js").NostrEvent} NostrEvent
 * @typedef {import("./events.js").Stretch & {channel: string, signer: string, fresh: boolean,
 *   events: NostrEvent[], missing: number}} Message
 * @typedef {{channel: string, signer: string, fresh: boolean, text: string}} Opened
 */

/** Letters for each call: few enough that a tap never waits long behind one. */
const BATCH = 16_000;
const MOST_FROM_ONE = { batch: 20, minute: 300 };
const MOST_WAITING = 20_000;
const HELD = { most: 50, tries: 20 };

export class Inbox {
  /** @type {Map<string, Message>} */
  #waiting = new Map();
  /** @type {Map<string, import("./ranges.js").Ranges>} What has been opened, even if in vain. */
  #opened = new Map();
  /** @type {Map<Opened, number>} Those to offer again, and how often each has been. */
  #held = new Map();
  #rate = { minute: 0, counts: new Map() };
  /** @type {Opened[]} Those that were kept from before the app was updated. */
  #kept = [];
  #queue = Promise.resolve();
  /** @type {Py.Merged} */
  outcome = { changes: 0, held: [], unread: "" };

  /**
   * @param {string} table
   * @param {Py.Sharing} sharing
   * @param {boolean} byHand
   */
  constructor(table, sharing, byHand) {
    this.table = table;
    this.sharing = sharing;
    this.byHand = byHand;
    const listening = Object.entries(sharing.channels).filter(([, { closed }]) => !closed);
    this.channels = new Map(listening.map(([name, channel]) => [topicOf(channel), name]));
  }

  /** Whether it is working through more than has only just been sent. */
  get isBehind() {
    return [...this.#waiting.values()].some(({ fresh, missing }) => !fresh && !missing);
  }

  /** Whether any feed has a stretch that has not come. */
  get hasGaps() {
    const feeds = new Map(Object.entries(this.#heard).map(([feed, { ranges }]) => [feed, ranges]));
    for (const { channel, feed, first, last } of this.#waiting.values()) {
      const name = `${channel} ${feed}`;
      feeds.set(name, joined([...(feeds.get(name) ?? []), [first, last]]));
    }
    return [...feeds.values()].some((ranges) => newestGap(ranges, 0, ranges.at(-1)?.[1] ?? 0));
  }

  get #heard() {
    return open.loaded.table?.sharing?.heard ?? {};
  }

  /**
   * Gives false for an event that holds nothing new.
   * @param {Json} event
   * @param {string} source Each relay's copy stands alone, so that a bad one spoils no other.
   * @param {boolean} fresh
   */
  add(event, source, fresh) {
    const label = labelOf(event);
    const channel = label && this.channels.get(label.topic);
    if (!label || !channel) return true;
    const name = source + label.message;
    /** @type {Message} */
    const message = this.#waiting.get(name) ?? {
      ...label,
      channel,
      fresh,
      signer: event.pubkey,
      events: [],
      missing: label.parts,
    };
    if (!this.#isNews(message)) return false;
    if (this.#waiting.size >= MOST_WAITING || (fresh && this.#isFlood(event.pubkey))) return true;
    if (!message.events[label.part]) message.missing -= 1;
    message.events[label.part] = event;
    this.#waiting.set(name, message);
    return true;
  }

  /** @param {Message} message */
  #isNews({ channel, signer, version, feed, first, last }) {
    const { gm, phone, feed: own } = this.sharing;
    // The GM's devices tell each other all that they tell the players, on a channel of their own.
    if (feed === own || (!phone && signer === gm && channel !== "gm")) return false;
    const known = [
      this.#heard[`${channel} ${feed}`]?.ranges,
      this.#opened.get(channel + signer + version + feed),
    ];
    // A notice that the invite has changed takes up no positions.
    return first === last || known.every((ranges) => newestGap(ranges ?? [], first, last));
  }

  /** @param {string} signer */
  #isFlood(signer) {
    const minute = Math.floor(performance.now() / 60_000);
    if (minute !== this.#rate.minute) this.#rate = { minute, counts: new Map() };
    const count = (this.#rate.counts.get(signer) ?? 0) + 1;
    this.#rate.counts.set(signer, count);
    return signer !== this.sharing.gm && count > MOST_FROM_ONE.minute;
  }

  /**
   * Resolves once all that is waiting has been merged.
   * @param {Opened[]} kept
   */
  drain(kept = []) {
    this.#kept.push(...kept);
    const turn = this.#queue.then(() => this.#mergeAll());
    this.#queue = turn.catch(() => {});
    return turn;
  }

  async #mergeAll() {
    for (let progress = false; open.id === this.table || this.#kept.length; ) {
      let batch = this.#nextBatch();
      if (!batch.length && progress) [batch, progress] = [[...this.#held.keys()], false];
      if (!batch.length) return;
      /** @type {Py.Merged} */
      const merged = await runAt(this.table, "merge", () => ({
        messages: batch,
        pass_on: this.byHand,
      }));
      for (const [place, each] of batch.entries()) {
        const tries = (this.#held.get(each) ?? 0) + 1;
        if (merged.held.includes(place) && tries < HELD.tries) this.#held.set(each, tries);
        else this.#held.delete(each);
      }
      for (const oldest of [...this.#held.keys()].slice(0, -HELD.most)) this.#held.delete(oldest);
      progress ||= merged.held.length < batch.length;
      const { changes, unread } = this.outcome;
      this.outcome = {
        changes: changes + merged.changes,
        held: merged.held,
        unread: unread || merged.unread,
      };
    }
  }

  /** The newest go first, so that play can start while the log is still coming. */
  #nextBatch() {
    const whole = [...this.#waiting].filter(([, { missing }]) => !missing);
    whole.sort(([, a], [, b]) => +b.fresh - +a.fresh || b.last - a.last || a.first - b.first);
    /** @type {Opened[]} */
    const batch = this.#kept.splice(0, MOST_FROM_ONE.batch);
    let room = BATCH;
    for (const [name, message] of whole) {
      const { channel, signer, fresh } = message;
      if (room <= 0) break;
      if (batch.filter((each) => each.signer === signer).length >= MOST_FROM_ONE.batch) continue;
      this.#waiting.delete(name);
      const text = this.#isNews(message) && this.#open(message);
      if (!text) continue;
      batch.push({ channel, signer, fresh, text });
      room -= text.length;
    }
    return batch;
  }

  /** @param {Message} message */
  #open({ channel, signer, version, feed, first, last, events }) {
    const text = unseal(/** @type {Py.Channel} */ (this.sharing.channels[channel]), events);
    if (!text) {
      this.outcome.unread ||= "damaged";
      return undefined;
    }
    const name = channel + signer + version + feed;
    const [isFirst, age] = [
      !this.#opened.has(name),
      compareVersion(version, open.loaded.table.game),
    ];
    const ranges = [...(this.#opened.get(name) ?? []), [age < 0 ? 0 : first, last]];
    this.#opened.set(name, joined(/** @type {import("./ranges.js").Ranges} */ (ranges)));
    if (age > 0) {
      const unread = { channel, signer, version, text };
      keepUnread(this.table, [name, first, last].join(), unread).catch(console.warn);
    }
    // Of another version's, one is enough for Python to say who should update.
    return !age || isFirst ? text : undefined;
  }
}
