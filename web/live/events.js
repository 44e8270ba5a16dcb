// A message as Nostr events: signed, encrypted, and cut to a size. See docs/sharing.md.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";

/**
 * @typedef {import("nostr-tools/pure").Event} NostrEvent
 * @typedef {{version: string, feed: string, first: number, last: number}} Stretch
 * @typedef {Stretch & {message: string, part: number, parts: number}} Label
 */

/** An app's own data, by NIP-78. */
export const KIND = 30078;
/** Letters of a message in one event. The small size encrypts to under 4,096. */
export const SIZES = { large: 24_000, small: 2_560 };
const MOST_PARTS = 600;
const LABEL = /^(([\d.]{1,20}):([\w-]{1,40}):(\d{1,15}):(\d{1,15}):\w{8}:(\d{1,3})):(\d{1,3})$/;

/** How far this phone's clock is behind the true time, which relays hold events to. */
let behindMs = 0;

export async function checkClock() {
  const { headers } = await fetch("", { method: "HEAD", cache: "no-store" });
  const behind = Date.parse(headers.get("date") ?? "") - Date.now();
  behindMs = Math.abs(behind) > 60_000 ? behind : 0;
}

export function makeKeys() {
  const secret = generateSecretKey();
  const [table, gm] = [bytesToHex(randomBytes(32)), bytesToHex(randomBytes(32))];
  return { secret: bytesToHex(secret), public: getPublicKey(secret), table, gm };
}

/** @param {{secret: string}} channel */
export const signerOf = ({ secret }) => getPublicKey(hexToBytes(secret));

/** @param {{key: string}} channel What a relay files its events under. It gives no key away. */
export const topicOf = ({ key }) => bytesToHex(sha256(hexToBytes(key))).slice(0, 32);

/**
 * @param {{key: string, secret: string}} channel
 * @param {Stretch} stretch
 * @param {string} text
 * @param {number} size
 */
export function seal(channel, { version, feed, first, last }, text, size) {
  const parts = Math.ceil(text.length / size);
  const message = [version, feed, first, last, bytesToHex(randomBytes(4)), parts].join(":");
  return Array.from({ length: parts }, (_, part) => {
    const template = {
      kind: KIND,
      created_at: Math.floor((Date.now() + behindMs) / 1000),
      tags: [
        ["d", `${message}:${part}`],
        ["t", topicOf(channel)],
      ],
      content: encrypt(text.slice(part * size, (part + 1) * size), hexToBytes(channel.key)),
    };
    return finalizeEvent(template, hexToBytes(channel.secret));
  });
}

/**
 * What an event says of itself, unchecked. It serves only to leave unopened what is here already.
 * @param {Json} event
 * @returns {(Label & {topic: string}) | undefined}
 */
export function labelOf(event) {
  const [match, topic] = [LABEL.exec(event?.tags?.[0]?.[1]), event?.tags?.[1]?.[1]];
  if (!match || typeof event.pubkey !== "string" || !(event.content?.length < 2 * SIZES.large))
    return;
  const [, message = "", version = "", feed = "", ...numbers] = match;
  const [first = 0, last = 0, parts = 0, part = 0] = numbers.map(Number);
  if (part >= parts || parts > MOST_PARTS) return;
  return { message: event.pubkey + message, topic, version, feed, first, last, part, parts };
}

/**
 * A message's text, unless any of its events is forged, cut short or under another key.
 * @param {{key: string}} channel
 * @param {NostrEvent[]} events
 */
export function unseal({ key }, events) {
  try {
    // Decrypting is by far the quicker check, so it goes first.
    const text = events.map(({ content }) => decrypt(content, hexToBytes(key))).join("");
    return events.every(verifyEvent) ? text : undefined;
  } catch {
    return undefined;
  }
}
