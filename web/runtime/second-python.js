// A second worker, for the length of a job that can be shared out.
import { python } from "./python.js";
import { spawn } from "./spawn.js";

/**
 * It takes one call at a time. Until it is ready, and after any fault, the first worker answers.
 * @returns {{call: typeof python.call, stop: () => void}}
 */
export function startSecondPython() {
  let ready = false;
  /** @type {{request: object, attached?: Uint8Array, resolve: (answer: unknown) => void} | undefined} */
  let asked;

  const worker = spawn("resume", (news) => {
    if (news.type === "progress") return;
    ready = news.type !== "fault";
    if (!ready) worker.stop();
    asked?.resolve(
      news.type === "answer" ? JSON.parse(news.json) : python.call(asked.request, asked.attached),
    );
    asked = undefined;
  });

  return {
    call(request, attached) {
      if (!ready) return python.call(request, attached);
      return new Promise((resolve) => {
        asked = { request, attached, resolve };
        worker.ask({ json: JSON.stringify(request), attached });
      });
    },
    stop: worker.stop,
  };
}
