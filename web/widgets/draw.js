// Draws any list of widgets, each with the renderer for its kind.
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import * as buttons from "./buttons.js";
import { Choice } from "./choice.js";
import * as device from "./device.js";
import * as fields from "./fields.js";
import * as groups from "./groups.js";
import * as odds from "./odds.js";
import * as rows from "./rows.js";
import * as tracks from "./tracks.js";

/**
 * Where a widget is being drawn.
 * @typedef {{dialog: number, submit: Py.Call | null, draw: (widgets: Py.Widget[]) => unknown}} At
 */

/** @type {{[Kind in Py.Widget["kind"]]: (widget: Extract<Py.Widget, {kind: Kind}>, at: At) => unknown}} */
const RENDERERS = {
  Choice,
  ...buttons,
  ...device,
  ...fields,
  ...groups,
  ...odds,
  ...rows,
  ...tracks,
};

/** No tap on its way changes these, so each is drawn once. */
const STILL = new Set(["Row", "Log", "TurnOrder", "Bar", "Meter", "Chart", "Text"]);

/**
 * What a widget is known by from one page to the next, so that it keeps its focus and its caret.
 * @param {Py.Widget | undefined} widget
 * @returns {string}
 */
function identity(widget) {
  if (!widget) return "";
  if ("field" in widget) return `${widget.kind} ${widget.field.path} ${widget.label}`;
  switch (widget.kind) {
    case "Group":
      return `${widget.layout} ${widget.key || widget.label || identity(widget.children?.at(-1))}`;
    case "Button":
      // One that is pressed must not turn into another character's before it is let go.
      return `Button ${(!widget.avatar && widget.does?.name) || widget.label}`;
    case "Fold":
      return widget.summary;
    case "Tool":
      return widget.label;
    default:
      return widget.kind;
  }
}

/**
 * @param {number} dialog
 * @param {Py.Call | null} submit What the Enter key does there.
 * @returns {At}
 */
export function at(dialog, submit = null) {
  /** @param {Py.Widget[]} widgets */
  function draw(widgets) {
    const seen = new Map();
    const key = (/** @type {Py.Widget} */ widget) => {
      const name = identity(widget);
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return `${name} ${seen.get(name)}`;
    };
    return repeat(widgets, key, (widget) => {
      const drawn = () => RENDERERS[widget.kind](/** @type {never} */ (widget), here);
      return STILL.has(widget.kind) ? guard([widget], drawn) : drawn();
    });
  }
  const here = { dialog, submit, draw };
  return here;
}
