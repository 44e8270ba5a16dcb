import { makeSnapshot, spawn, startsOffline } from "./spawn.js";
import { Watchdog } from "./watchdog.js";
import { Watched } from "./watched.js";

/**
 * @typedef {object} Status
 * @property {"downloading" | "starting" | "ready" | "failed"} phase
 * @property {number} share How much of the first download has arrived, from 0 to 1.
 * @property {string} message What went wrong, and what to do.
 *
 * @typedef {object} Call
 * @property {PythonRequest} asked
 * @property {boolean} repeated
 * @property {(answer: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** Seconds of silence before a worker is given up. Second tries allow for a slow phone. */
const PATIENCE = { resume: 10, start: 30, call: 5, repeatedCall: 60 };

/**
 * The page's door to Python. Calls are stateless, so one that was cut short is simply made again.
 * @extends {Watched<Status>}
 */
class Python extends Watched {
  /** @type {Call[]} The first is the one in progress. */
  #queue = [];
  /** @type {ReturnType<typeof spawn> | undefined} */
  #worker;
  #afresh = false;
  /** @type {Promise<void> | undefined} Settles once there is a good snapshot. */
  #snapshot;
  #watchdog = new Watchdog(() => {
    this.#recover(this.status.phase === "downloading" ? "download" : "python", "No answer");
  });

  constructor() {
    super({ phase: "starting", share: 0, message: "" });
    this.#start("resume");
  }

  /**
   * Answers come in order. A call waits while Python starts or has failed.
   * @param {object} request
   * @param {Uint8Array} [attached]
   * @returns {Promise<any>}
   */
  call(request, attached) {
    return new Promise((resolve, reject) => {
      const asked = { json: JSON.stringify(request), attached };
      this.#queue.push({ asked, repeated: false, resolve, reject });
      if (this.#queue.length === 1 && this.status.phase === "ready") this.#next();
    });
  }

  retry() {
    if (this.status.phase === "failed") this.#start("afresh");
  }

  /** Make later launches quick, unless this one already was. */
  prepareNextLaunch() {
    this.#snapshot ??= makeSnapshot();
    return this.#snapshot;
  }

  /** @param {"resume" | "afresh"} start */
  #start(start) {
    this.#afresh = start === "afresh";
    this.#worker = spawn(start, (news) => this.#hear(news));
    const downloading = !startsOffline() && this.status.share < 1;
    this.#watchdog.wait(downloading || this.#afresh ? PATIENCE.start : PATIENCE.resume);
    this.report({ phase: downloading ? "downloading" : "starting", message: "" });
  }

  /** @param {PythonNews} news */
  #hear(news) {
    switch (news.type) {
      case "progress":
        if (this.status.phase === "ready") break;
        this.#watchdog.wait(PATIENCE.start);
        this.report({ phase: news.share < 1 ? "downloading" : "starting", share: news.share });
        break;
      case "ready":
        this.#snapshot = news.warm ? Promise.resolve() : undefined;
        this.report({ phase: "ready", share: 1 });
        this.#next();
        break;
      case "answer":
        this.#queue.shift()?.resolve(JSON.parse(news.json));
        this.#next();
        break;
      case "fault":
        this.#recover(news.cause, news.detail);
    }
  }

  #next() {
    const [call] = this.#queue;
    if (call) {
      this.#watchdog.wait(call.repeated ? PATIENCE.repeatedCall : PATIENCE.call);
      this.#worker?.ask(call.asked);
    } else {
      this.#watchdog.rest();
    }
  }

  /**
   * @param {"download" | "python"} cause
   * @param {string} detail
   */
  #recover(cause, detail) {
    console.warn(`Python stopped: ${detail}`);
    this.#watchdog.rest();
    this.#worker?.stop();

    const [call] = this.#queue;
    if (this.status.phase !== "ready") {
      if (this.#afresh) return this.report({ phase: "failed", message: MANIFEST.words[cause] });
    } else if (call?.repeated) {
      this.#queue.shift();
      call.reject(new Error(MANIFEST.words.call));
    } else if (call) {
      call.repeated = true;
    }
    this.#start("afresh");
  }
}

export const python = new Python();
