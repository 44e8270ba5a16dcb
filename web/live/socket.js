// One connection to a relay, by NIP-01. Once it has closed, everything asked of it fails.

/** @typedef {import("./events.js").NostrEvent} NostrEvent */

const PATIENCE_MS = 10_000;
const LONGEST_FRAME = 100_000;

export class Socket {
  #socket;
  /** @type {Map<string, (type: string, ...rest: Json[]) => void>} By subscription or event. */
  #listeners = new Map();
  #requests = 0;

  /** @param {string} url */
  constructor(url) {
    this.#socket = new WebSocket(url);
    /** @type {() => void} */
    let end = () => {};
    /** @type {Promise<never>} */
    this.closed = new Promise((_, reject) => {
      end = () => reject(new Error(`${url} has closed`));
    });
    this.closed.catch(() => {});
    // A dead socket may never say that it has closed, so this does not wait for it.
    this.close = () => {
      this.#socket.close();
      end();
    };
    this.#socket.onclose = end;
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.opened = this.#inTime(
      new Promise((resolve) => this.#socket.addEventListener("open", resolve)),
    );
  }

  /** @param {unknown} data */
  #hear(data) {
    if (typeof data !== "string" || data.length > LONGEST_FRAME) return;
    try {
      const [type, name, ...rest] = JSON.parse(data);
      this.#listeners.get(name)?.(type, ...rest);
    } catch {
      // It was not one of the protocol's.
    }
  }

  /**
   * @template Result
   * @param {Promise<Result>} answer
   * @returns {Promise<Result>}
   */
  #inTime(answer) {
    const timer = setTimeout(this.close, PATIENCE_MS);
    return Promise.race([answer, this.closed]).finally(() => clearTimeout(timer));
  }

  /**
   * The events that the relay has. With `onLater`, it goes on to tell of each new one.
   * @param {object} filter
   * @param {(event: Json) => void} [onLater]
   * @returns {Promise<Json[]>}
   */
  read(filter, onLater) {
    const name = `r${++this.#requests}`;
    /** @type {Json[] | undefined} */
    let stored = [];
    const answer = new Promise((resolve) => {
      this.#listeners.set(name, (type, event) => {
        if (type === "EVENT") stored ? stored.push(event) : onLater?.(event);
        else if (type === "CLOSED") this.close();
        else if (type === "EOSE") {
          resolve(stored);
          stored = undefined;
          if (onLater) return;
          this.#listeners.delete(name);
          this.#socket.send(JSON.stringify(["CLOSE", name]));
        }
      });
    });
    this.#socket.send(JSON.stringify(["REQ", name, filter]));
    return this.#inTime(answer);
  }

  /**
   * Gives the relay's reason if it refuses the event, and otherwise nothing.
   * @param {NostrEvent} event
   * @returns {Promise<string>}
   */
  publish(event) {
    // Some relays refuse an event without saying which, so only one is sent at a time.
    const names = [event.id, ""];
    const answer = new Promise((resolve) => {
      /** @type {(type: string, taken: unknown, why: unknown) => void} */
      const hear = (_, taken, why) => resolve(taken ? "" : String(why || "refused"));
      for (const name of names) this.#listeners.set(name, hear);
    });
    this.#socket.send(JSON.stringify(["EVENT", event]));
    return this.#inTime(answer).finally(() => this.#listeners.delete(event.id));
  }
}
