import { render } from "lit-html";
import { askAgain, close, current, followLink, go, start } from "./binder.js";
import { renewWakeLock } from "./device/awake.js";
import { ignoreBounces } from "./device/bounce.js";
import { followPage, startNavigation } from "./device/navigation.js";
import { takeShortcuts } from "./device/shortcuts.js";
import { followTable } from "./live/live.js";
import { drawWith, redraw } from "./redraw.js";
import { offline } from "./runtime/offline.js";
import { python } from "./runtime/python.js";
import { page } from "./widgets/page.js";

const marked = new Set();

/** @param {string} name */
function markOnce(name) {
  if (!marked.has(name)) performance.mark(name);
  marked.add(name);
}

function draw() {
  const view = current();
  render(page(view), document.body);
  followPage(view.screen, view.dialogs.length, view.busy);
  if (view.page.key) markOnce("rollwise:form");
  if (view.live) markOnce("rollwise:ready");
  if (view.live && !view.busy) followTable(askAgain);
}

start();
startNavigation({
  onFragment: followLink,
  onBack(screen, depth) {
    const view = current();
    const closing = view.dialogs[depth];
    if (screen !== view.screen) go(screen);
    else if (closing) close(closing.key);
    redraw();
  },
});
ignoreBounces();
takeShortcuts();
drawWith(draw);
python.watch(redraw);
offline.watch(askAgain);
renewWakeLock();
document.addEventListener("visibilitychange", renewWakeLock);
