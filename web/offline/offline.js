import { python } from "../python/python.js";
import { startsOffline } from "../python/spawn.js";
import { Watched } from "../python/watched.js";

/**
 * @typedef {object} Status
 * @property {"unavailable" | "saving" | "ready" | "failed"} phase
 * @property {boolean} update Whether a newer version is on the device, whole.
 */

const build = document.querySelector("meta[name=build]")?.getAttribute("content");
const { serviceWorker } = navigator;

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
    const save = () => {
      if (document.hidden && this.status.phase === "ready") return;
      if (["ready", "failed"].includes(python.status.phase)) this.#save();
    };
    python.watch(save);
    addEventListener("online", save);
    document.addEventListener("visibilitychange", save);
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
  #hear(report) {
    const update = startsOffline() && report.build !== build;
    this.report({ phase: report.complete ? "ready" : "failed", update });
  }
}

export const offline = new Offline();
