// The frame: header, notices, the screen with its dock, the links, and any dialogs.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { act, close, go } from "../binder.js";
import { offline } from "../runtime/offline.js";
import { python } from "../runtime/python.js";
import { unsaved } from "../storage/tables.js";
import { dock as docked } from "./dock.js";
import { at } from "./draw.js";
import { avatar, icon } from "./icons.js";
import { tagsOf } from "./remarks.js";
import { toast } from "./toast.js";

const { words } = MANIFEST;
const onPage = at(0);
const { draw } = onPage;

/** @param {ReturnType<typeof import("../binder.js").current>} view */
export function page({ page, screen, dialogs: open, live, busy }) {
  const { key, header, links, accent } = page;
  const { main = [], dock, left = [], right = [] } = page.screen ?? {};
  // Only Python can work a dialog, and one would hide the way to start it again.
  const dialogs = python.status.phase === "failed" ? [] : open;
  const leaving = live && screen !== links.field.value;
  paint(accent);
  closeFrom(dialogs.length);
  return html`<div class="app ${dock ? "docked" : ""}" ?data-busy=${busy}>
      ${top(header)}
      <aside class="banners" aria-label=${words.notices}>${ownNotices(busy && live)}${draw(page.banners)}</aside>
      ${keyed(key, html`<main class="stack" ?inert=${leaving} ${ref(startAtTop)}>${draw(main)}</main>`)}
      <section class="foot" aria-label=${dock ? words.dock : words.message}>
        ${toast(!dialogs.length)}${keyed(key, dock ? docked(dock, onPage, leaving) : nothing)}
      </section>
      <nav aria-label=${links.label}>
        ${links.options.map((option, place) => link(option, screen, place))}
      </nav>
      ${pane("left", left)}${pane("right", right)}
    </div>
    ${repeat(
      dialogs,
      ({ key }) => key,
      (each) => dialog(each, each === dialogs.at(-1)),
    )}`;
}

/**
 * With very large text it is the page that scrolls, and that outlasts a screen.
 * @param {Element | undefined} screen
 */
function startAtTop(screen) {
  // Reading the position any sooner would lay out a page that is half drawn.
  if (screen) requestAnimationFrame(() => scrollY && scrollTo(0, 0));
}

/** @param {Py.Page["accent"]} accent */
function paint(accent) {
  const { style } = document.documentElement;
  style.setProperty("--game-light", accent?.[0] ?? "");
  style.setProperty("--game-dark", accent?.[1] ?? "");
}

/** @param {Py.Header} header */
const top = ({ name, about, menu, steps, tools, mark, avatar: face, tags, faces }) => html`<header>
  <h1>
    <button type="button" class="table-name" aria-haspopup="dialog" @click=${() => act(menu, 0)}>
      ${avatar(face)}
      <span>
        <span><b><bdi>${name}</bdi></b>${icon("down")}</span>
        <small>${mark ? html`<em class="mark ${mark.tone}">${mark.text}</em> · ` : nothing}${tagsOf(tags)}${about}</small>
      </span>
    </button>
  </h1>
  ${draw(faces ? [faces] : [])}
  <div class="steps">${draw(steps)}</div>
  ${draw(tools)}
</header>`;

/**
 * Those that must work when Python does not.
 * @param {boolean} saving
 */
function ownNotices(saving) {
  const { phase, message } = python.status;
  const failed = html`<div class="banner warning">
    <p role="alert">${message}</p>
    <button type="button" @click=${() => python.retry()}>${words.retry}</button>
  </div>`;
  const update = offline.status.update && !unsaved.length;
  return [
    phase === "failed" ? failed : nothing,
    update
      ? html`<div ?inert=${saving && phase === "ready"}>${draw([MANIFEST.update])}</div>`
      : nothing,
  ];
}

/**
 * @param {"left" | "right"} side
 * @param {Py.Widget[]} widgets
 */
const pane = (side, widgets) =>
  html`<aside class="pane ${side} stack" aria-label=${words[side]} tabindex=${widgets.length ? 0 : nothing}>${draw(widgets)}</aside>`;

/**
 * @param {Py.Option} option
 * @param {string} screen
 * @param {number} place
 */
function link({ value, label }, screen, place) {
  /** @param {Event} event */
  const follow = (event) => {
    event.preventDefault();
    go(value);
  };
  return html`<a href="#${value}" aria-keyshortcuts=${place + 1} aria-current=${value === screen ? "page" : "false"} @click=${follow}>
    ${icon(value)}${label}
  </a>`;
}

/** @type {WeakSet<EventTarget>} Dialogs that the page has closed, rather than the player. */
const dismissed = new WeakSet();

/**
 * A dialog gives the focus back only if it is closed before it is removed.
 * @param {number} depth
 */
function closeFrom(depth) {
  for (const gone of [...document.querySelectorAll("dialog")].slice(depth).reverse()) {
    dismissed.add(gone);
    gone.close();
  }
}

/** @param {Element | undefined} element */
function showModal(element) {
  if (!(element instanceof HTMLDialogElement)) return;
  // It is not in the page until this drawing ends.
  queueMicrotask(() => {
    if (!element.isConnected) return;
    element.showModal();
    // A field that takes the focus may be low down.
    element.querySelector(".dialog-body")?.scrollTo(0, 0);
  });
}

/**
 * @param {Py.Dialog} dialog
 * @param {boolean} onTop
 */
function dialog({ key, title, children, submit, avatar: face, tools }, onTop) {
  const here = at(key, submit);
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    act(submit, key);
  };
  return html`<dialog
    aria-label=${title}
    ${ref(showModal)}
    @close=${(/** @type {Event} */ { target }) => target && !dismissed.has(target) && close(key)}
    @click=${(/** @type {Event} */ event) => event.target === event.currentTarget && close(key)}
  >
    ${toast(onTop)}
    <div class="dialog-top">
      ${avatar(face)}<h2 dir="auto">${title}</h2>${here.draw(tools)}
      <button type="button" class="square" aria-label=${words.close} title=${words.close} @click=${() => close(key)}>
        ${icon("close")}
      </button>
    </div>
    <div class="dialog-body stack" tabindex="0" role="group" aria-label=${words.contents}>
      <form class="stack" @submit=${onSubmit}>${here.draw(children)}</form>
    </div>
  </dialog>`;
}
