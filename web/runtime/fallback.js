// Speaks for the app when that cannot start. It is built apart, as ES5, so that any browser can
// parse it, and nothing waits for it.
import { isSupported } from "./support.js";

/** @param {string} message */
function say(message) {
  document.body.innerHTML = '<p role="alert"></p>';
  document.body.style.padding = "1.5em";
  document.body.children[0].textContent = message;
}

/** The HTTP cache may hold a bad copy of a script, which the service worker will replace. */
function fetchAfresh() {
  say("Rollwise did not download whole. Check your connection, then reload this page.");
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  navigator.serviceWorker.register("service-worker.js").catch(console.warn);
}

if (isSupported()) {
  addEventListener("load", () => "started" in document.documentElement.dataset || fetchAfresh());
} else {
  say(
    `This browser cannot run Rollwise. It needs ${OLDEST_BROWSERS}, or later, with ` +
      "WebAssembly turned on. Anything that you have saved here is untouched.",
  );
}
