import { html, nothing } from "lit-html";
import { act, isWaiting } from "../binder.js";
import { avatar, icon } from "./icons.js";

/** @typedef {import("./draw.js").At} At */

/**
 * @param {Py.Button} button
 * @param {At} at
 */
export function Button(button, { dialog, submit }) {
  const { label, does, style, note, tag, shortcut } = button;
  const submits = !!submit && JSON.stringify(does) === JSON.stringify(submit);
  const [isMain, isSquare] = [style === "roll", style === "square"];
  const busy = isMain && does && "repeats" in does ? isWaiting(does, dialog) : nothing;
  const words = html`<span><bdi>${label}</bdi>${note ? html` <small>${note}</small>` : nothing}</span>${tag && !isMain ? html` <span class="tag">${tag}</span>` : nothing}`;
  return html`<button
    type=${submits ? "submit" : "button"}
    class=${isMain ? "primary roll" : style}
    aria-label=${isMain || isSquare ? label : nothing}
    title=${isSquare ? label : nothing}
    data-tag=${(isMain && tag) || nothing}
    aria-keyshortcuts=${shortcut || nothing}
    aria-busy=${busy}
    ?disabled=${!does}
    @click=${() => submits || act(does, dialog)}
  >${avatar(button.avatar)}${icon(button.icon)}${isSquare ? nothing : words}</button>`;
}

/** @param {Py.Link} link */
export const Link = ({ label, href }) =>
  html`<a class="button" href=${href} target="_blank">${label}</a>`;
