// Has Python compose stretches of this phone's feed, and seals them.
import { open, runAt, sharingNow } from "../storage/open-table.js";
import { SIZES, seal } from "./events.js";
import { newestGap } from "./ranges.js";

/**
 * @typedef {import("./ranges.js").Ranges} Ranges
 * @typedef {{channel: string, first: number, last: number, size: number, whole?: boolean}} Asked
 * @typedef {Asked & {events: import("./events.js").NostrEvent[]}} Sealed
 */

/** Every so many positions a message repeats them all, so a phone that wakes has few to check. */
const BLOCK = 16;

/**
 * What a relay lacks of this phone's feed, with the newest steps first. Ahead even of those goes
 * word that an invite has ended, or its phones would wait for the whole log to be sent again.
 * @param {(channel: string) => Ranges} held
 * @param {number} size
 * @returns {(Asked & {isOld: boolean})[]}
 */
export function lacking(held, size) {
  const { channels, position, history } = sharingNow();
  const gaps = Object.entries(channels).flatMap(([channel, { due, closed }]) => {
    // A record that is due may since have moved to a later position, so it goes up to the last.
    const gap =
      newestGap(held(channel), 0, due) && newestGap(held(channel), 0, closed ? due : position);
    if (!gap) return [];
    const [start, last] = gap;
    const block = Math.floor(last / BLOCK) * BLOCK;
    const repeats = size === SIZES.large && last === position && start < block && history < start;
    const first = repeats ? Math.max(Math.min(start, block - BLOCK), history) : start;
    const isOld = !closed && (last <= history || last < due - 4 * BLOCK);
    return { channel, first, last, size, isOld, rank: closed ? -1 : +isOld };
  });
  return gaps.sort((a, b) => a.rank - b.rank);
}

/** @type {{asked: string, sealed: Sealed} | undefined} Each relay is likely to want the same. */
let latest;

/**
 * @param {string} table
 * @param {() => Asked | undefined} choose Called in turn, so that nothing changes in between.
 * @returns {Promise<Sealed | undefined>}
 */
export async function compose(table, choose) {
  /** @type {{asked?: Asked, sharing?: Py.Sharing, name?: string}} */
  const chosen = {};
  /** @type {Py.Composed | undefined} */
  const composed = await runAt(table, "compose", () => {
    const [asked, sharing] = [choose(), sharingNow()];
    const { channel = "", first, last, size, whole } = asked ?? {};
    const args = { channel, first, last, size, whole };
    // An event is dated, and relays refuse one that has waited long.
    const minute = Math.floor(Date.now() / 60_000);
    const { feed, position, channels } = sharing;
    const name = JSON.stringify([args, channels[channel]?.key, feed, position, minute]);
    Object.assign(chosen, { asked, sharing, name });
    return asked && name !== latest?.asked ? args : undefined;
  });
  const { asked, sharing, name = "" } = chosen;
  if (!asked || !sharing) return undefined;
  if (composed && name !== latest?.asked) {
    const { text, first, last } = composed;
    const channel = /** @type {Py.Channel} */ (sharing.channels[asked.channel]);
    const version = MANIFEST.versions[open.loaded.table.game] ?? "";
    const stretch = { version, feed: sharing.feed, first: channel.closed ? last : first, last };
    const events = seal(channel, stretch, text, Math.max(asked.size, SIZES.small));
    latest = { asked: name, sealed: { ...asked, first, events } };
  }
  return latest?.sealed;
}
