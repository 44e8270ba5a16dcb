// All that is loaded only once a table is shared: its relays, and the jobs that need its keys.
import { open, runAt, sharingNow } from "../storage/open-table.js";
import { checkClock, KIND, makeKeys, SIZES, seal, topicOf } from "./events.js";
import { Inbox } from "./inbox.js";
import { compose } from "./outbox.js";
import { Relay } from "./relay.js";
import { Socket } from "./socket.js";

export { makeKeys };

/**
 * @param {string[]} urls
 * @param {() => void} onChange
 */
export function connect(urls, onChange) {
  const inbox = new Inbox(open.id, sharingNow(), false);
  checkClock().catch(() => {});
  for (const url of sharingNow().old_relays) tellOfMove(open.id, url).catch(() => {});
  return { inbox, relays: urls.map((url) => new Relay(url, inbox, onChange)) };
}

/**
 * Leaves the table's own record, with its new relays, where the players still are.
 * @param {string} table
 * @param {string} relay
 */
const tellOfMove = (table, relay) =>
  withSocket(relay, async (socket) => {
    for (const [channel, { due, closed }] of Object.entries(sharingNow().channels)) {
      const stretch = () => {
        const last = sharingNow().table_position;
        return { channel, first: last - 1, last, size: SIZES.small };
      };
      const sealed = due && !closed ? await compose(table, stretch) : undefined;
      for (const event of sealed?.events ?? []) if (await socket.publish(event)) return;
    }
    await runAt(table, "moved", () => ({ relay }));
  });

/**
 * @template Result
 * @param {string} url
 * @param {(socket: Socket) => Promise<Result>} work
 */
async function withSocket(url, work) {
  const socket = new Socket(url);
  try {
    await socket.opened;
    return await work(socket);
  } finally {
    socket.close();
  }
}

/**
 * The first few that take an event, and give it back.
 * @param {string[]} urls
 * @param {number} wanted
 * @returns {Promise<string[]>}
 */
export async function tryRelays(urls, wanted) {
  await checkClock().catch(() => {});
  const { secret, table: key } = makeKeys();
  const stretch = { version: "0", feed: "trial", first: 0, last: 0 };
  const events = seal({ key, secret }, stretch, "trial", SIZES.small);
  /** @param {Socket} socket */
  async function works(socket) {
    for (const event of events) await socket.publish(event);
    const found = await socket.read({ kinds: [KIND], "#t": [topicOf({ key })] });
    return found.some((event) => event?.id === events[0]?.id);
  }
  /** @type {string[]} */
  const working = [];
  return new Promise((resolve) => {
    const trials = urls.map(async (url) => {
      if (await withSocket(url, works)) working.push(url);
      if (working.length === wanted) resolve([...working]);
    });
    Promise.allSettled(trials).then(() => resolve(working));
  });
}

/**
 * The table, its characters and the latest steps, or `all` of them.
 * @param {{channel: string, size: number, all: boolean}} asked
 */
export async function sealCode({ channel, size, all }) {
  const table = open.id;
  const events = [];
  for (let last = sharingNow().position, whole = true; last > 0; whole = false) {
    const stretch = { channel, first: 0, last, size: all ? SIZES.large : size, whole };
    const sealed = await compose(table, () => stretch);
    events.push(...(sealed?.events ?? []));
    last = all && sealed ? sealed.first : 0;
  }
  return events;
}

/**
 * @param {string} table
 * @param {import("../storage/unread.js").Unread[]} messages
 */
export const takeKept = (table, messages) =>
  new Inbox(table, sharingNow(), true).drain(
    messages.map(({ version, ...opened }) => ({ ...opened, fresh: false })),
  );

/** @param {Json[]} events */
export async function takeCode(events) {
  const inbox = new Inbox(open.id, sharingNow(), true);
  const isOurs = (/** @type {Json} */ event) => inbox.channels.has(event?.tags?.[1]?.[1]);
  if (!events.every(isOurs)) inbox.outcome.unread = "damaged";
  for (const event of events) inbox.add(event, "", false);
  await inbox.drain();
  return inbox.outcome;
}
