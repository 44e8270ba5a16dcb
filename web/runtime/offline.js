import { python } from "./python.js";
import { startsOffline } from "./spawn.js";
import { Watched } from "./watched.js";

/**
 * @typedef {object} Status
 * @property {"unavailable" | "saving" | "ready" | "failed"} phase
 * @property {boolean} update Whether a newer version is on the device, whole.
 */

const build = document.querySelector("meta[name=build]")?.getAttribute("content");
const { serviceWorker } = navigator;

/** Time left to the first odds, once Python is ready, before any other work begins. */
const FIRST_ODDS_MS = 200;

/**
 * Keeps the app on the device. A page runs the version that it opened with until it is reloaded.
 * @extends {Watched<Status>}
 */
class Offline extends Watched {
  constructor() {
    super({ phase: "unavailable", update: false });
    if (!serviceWorker) return;
    this.report({ phase: startsOffline() ? "ready" : "saving" });

    serviceWorker.onmessage = ({ data }) => this.#hear(data);
    serviceWorker.oncontrollerchange = () => serviceWorker.controller?.postMessage(build);

    // Saving waits for Python, so that it neither slows the launch nor downloads anything twice.
    const settled = () => ["ready", "failed"].includes(python.status.phase);
    const save = () => settled() && this.#save();
    python.watch(() => settled() && setTimeout(save, FIRST_ODDS_MS));
    addEventListener("online", save);
    document.addEventListener("visibilitychange", () => document.hidden || save());
  }

  applyUpdate() {
    location.reload();
  }

  async #save() {
    try {
      const registration = await serviceWorker.register("service-worker.js");
      const { active, installing } = registration;
      if (active) {
        active.postMessage(build);
        await registration.update();
      } else if (installing) {
        this.report({ phase: "saving" });
        installing.onstatechange = () => {
          if (installing.state === "redundant" && !registration.active) this.#fail();
        };
      }
    } catch {
      // Being offline is no failure for an app that is already on the device.
      if (!startsOffline() && this.status.phase !== "ready") this.#fail();
    }
  }

  #fail() {
    this.report({ phase: "failed" });
  }

  /** @param {OfflineReport} report */
  async #hear({ build: latest, complete }) {
    this.report({ update: startsOffline() && latest !== build });
    if (complete && latest === build && python.status.phase === "ready") {
      await python.prepareNextLaunch();
    }
    this.report({ phase: complete ? "ready" : "failed" });
  }
}

export const offline = new Offline();
