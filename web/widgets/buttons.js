import { html, nothing } from "lit-html";
import { act, isWaiting } from "../binder.js";
import { icon } from "./icons.js";
import { tagsOf } from "./tags.js";

/** @typedef {import("./draw.js").At} At */

/** @type {Intl.DateTimeFormat | undefined} */
let clock;

/**
 * @param {Py.Button} button
 * @param {At} at
 */
export function Button({ label, does, style, icon: name, note, tag }, { dialog, submit }) {
  const submits = !!submit && JSON.stringify(does) === JSON.stringify(submit);
  const busy = style === "roll" && does && "repeats" in does ? isWaiting(does, dialog) : nothing;
  const words = note ? html`<span>${label}</span> <small>${note}</small>` : label;
  return html`<button
    type=${submits ? "submit" : "button"}
    class=${name ? "square" : style === "roll" ? "primary roll" : style}
    aria-label=${name ? label : nothing}
    title=${name ? label : nothing}
    aria-busy=${busy}
    ?disabled=${!does}
    @click=${() => submits || act(does, dialog)}
  >${name ? icon(name) : words}${tag ? html` <span class="tag">${tag}</span>` : nothing}</button>`;
}

/**
 * @param {Py.Title} title
 * @param {At} at
 */
export function Title({ name, tags, about, link, call, time }, { dialog }) {
  const [first, ...rest] = about;
  const lines = [[first, localTime(time)].filter(Boolean).join(" · "), ...rest];
  return html`<button type="button" class="name" @click=${() => act(call, dialog)}>
    <span><b><bdi>${name}</bdi></b> ${tagsOf(tags)}</span>
    ${lines.map((line) => html`<small>${line}</small> `)}
    <span class="link">${link}</span>
  </button>`;
}

/** @param {string} time */
function localTime(time) {
  const moment = Date.parse(time);
  if (Number.isNaN(moment)) return "";
  // Made when first needed, as that takes a while.
  clock ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return clock.format(moment);
}

/** @param {Py.Link} link */
export const Link = ({ label, href }) =>
  html`<a class="button" href=${href} target="_blank">${label}</a>`;
