import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { offline } from "./offline/offline.js";
import { backupReminder, banners } from "./parts/banners.js";
import { header } from "./parts/header.js";
import { coverSecretsLeftBehind } from "./parts/rolling.js";
import { python } from "./python/python.js";
import * as check from "./screens/check.js";
import { refresh, session } from "./store/session.js";
import { renewWakeLock } from "./ui/awake.js";
import { ignoreBounces } from "./ui/bounce.js";
import { dialogs } from "./ui/dialogs.js";
import { requireText } from "./ui/guarded.js";
import { icon } from "./ui/icons.js";
import { goTo, place, startNavigation } from "./ui/navigation.js";
import { drawWith, redraw } from "./ui/redraw.js";
import { complain, toast } from "./ui/toast.js";

/** If storage is slower than this, the form is drawn without waiting for the last table. */
const STORAGE_GRACE_MS = 500;
const DAMAGED =
  "This table's record is damaged, and is kept as it is. Tap its name above to open another " +
  "table, or to restore a backup under Saved data.";

const SCREENS = /** @type {const} */ ([
  { key: "check", name: "Check", load: async () => check },
  { key: "party", name: "Party", load: () => import("./screens/party.js") },
  { key: "gm", name: "GM", load: () => import("./screens/gm.js") },
  { key: "dice", name: "Dice", load: () => import("./screens/dice.js") },
  { key: "log", name: "Log", load: () => import("./screens/log.js") },
]);

/** @type {Map<string, () => View>} Only Check is needed at launch. */
const views = new Map([["check", check.view]]);

/** @returns {View} */
function currentView() {
  const { screen } = place;
  const view = views.get(screen);
  if (!view) {
    SCREENS.find(({ key }) => key === screen)
      ?.load()
      .then((module) => views.set(screen, module.view) && redraw(), complain);
    return { main: nothing };
  }
  try {
    requireText(session.seated.table.name);
    return view();
  } catch (error) {
    console.warn(error);
    return { main: html`<p class="error" role="alert">${DAMAGED}</p>` };
  }
}

/** @param {typeof SCREENS[number]} screen */
function link({ key, name }) {
  /** @param {Event} event */
  const follow = (event) => {
    event.preventDefault();
    goTo(key);
  };
  return html`<a href="#${key}" aria-current=${place.screen === key ? "page" : "false"} @click=${follow}>
    ${icon(key)}${name}
  </a>`;
}

function draw() {
  coverSecretsLeftBehind();
  const { main, dock, topic } = currentView();
  const { screen } = place;
  render(
    html`<div class="app ${dock ? "docked" : ""}">
        ${header(topic)}
        <aside class="banners" aria-label="Notices">${banners()}${dock ? nothing : backupReminder()}</aside>
        ${keyed(`${session.id} ${screen}`, html`<main class="stack">${main}</main>`)}
        ${keyed(screen, dock ? html`<section class="dock" aria-label="Odds and result">${dock}</section>` : nothing)}
        <nav aria-label="Screens">${SCREENS.map(link)}${toast(place.dialogs.length === 0)}</nav>
      </div>
      ${dialogs()}`,
    document.body,
  );
}

/** @param {string} fragment */
function openLink(fragment) {
  // The app's own fragments are lower case, and Python says what is wrong with any other.
  if (/[A-Z0-9]/.test(fragment)) {
    import("./dialogs/receive.js").then(({ openReceive }) => openReceive(fragment), complain);
  }
}

Promise.race([refresh(), new Promise((resolve) => setTimeout(resolve, STORAGE_GRACE_MS))]).then(
  () => {
    startNavigation(openLink);
    ignoreBounces();
    drawWith(draw);
    queueMicrotask(() => performance.mark("rollwise:form"));
    python.watch(redraw);
    offline.watch(redraw);
    renewWakeLock();
    document.addEventListener("visibilitychange", renewWakeLock);
  },
);
