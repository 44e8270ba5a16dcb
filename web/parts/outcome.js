// A log entry's dice and verdicts, drawn the same way beside the Roll button and in the log.
import { html, nothing } from "lit-html";
import { icon } from "../ui/icons.js";
import { die } from "./die.js";

/** @param {Told} entry */
export function outcome(entry) {
  const { throws } = entry;
  const lines = entry.lines.map((line) => html`<p class="line">${line}</p>`);
  if (entry.covered) {
    return html`<div class="throw">
        ${die({ die: entry.covered, shown: "?" })}
        <div><p class="verdict">Secret roll</p><p class="working">${entry.names.join(", ")}</p></div>
      </div>
      ${lines}`;
  }
  return html`${entry.headline ? html`<p class="headline">${entry.headline}</p>` : nothing}
    <div class=${throws.length > 1 ? `throws several ${entry.group ? "party" : ""}` : "throws"}>${throws.map((each) => thrown(each, throws.length > 1))}</div>
    ${lines}`;
}

/**
 * @param {Throw} each
 * @param {boolean} amongOthers Then the name leads.
 */
function thrown({ name, faces, verdict, entered }, amongOthers) {
  const { tone } = verdict;
  const mark = tone === "success" || tone === "failure" || tone === "near" ? icon(tone) : nothing;
  return html`<div class="throw ${faces.length > 1 ? "handful" : ""}">
    <div class="faces">${faces.map((face, place) => die(face, verdict.dropped?.includes(place)))}</div>
    <div>
      <p class="said">${amongOthers ? html`<b><bdi>${name}</bdi></b>` : nothing} <span class="verdict ${tone}">${mark}${verdict.text}</span></p>
      <p class="working">${amongOthers ? nothing : html`<bdi>${name}</bdi>: `}${verdict.working}${entered ? " · entered" : ""}</p>
    </div>
    ${(verdict.meaning ?? []).map((line) => html`<p class="meaning">${line}</p>`)}
    ${verdict.sum ? html`<p class="sum">${verdict.sum}</p>` : nothing}
  </div>`;
}

/**
 * The classes that strike through whatever no longer stands.
 * @param {Told} entry
 */
export const standing = ({ status, undone }) => (undone ? "struck undone" : status && "struck");
