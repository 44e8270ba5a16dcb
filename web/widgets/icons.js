import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import {
  ArrowUpDown,
  BookMarked,
  BookOpen,
  Check,
  ChevronDown,
  Copy,
  Crosshair,
  Crown,
  createElement,
  Diamond,
  Dices,
  Diff,
  Download,
  Ellipsis,
  EqualApproximately,
  EyeOff,
  Flag,
  HeartHandshake,
  Megaphone,
  NotebookPen,
  Pencil,
  Pin,
  Plus,
  QrCode,
  Redo2,
  Scale,
  ScrollText,
  Search,
  Share,
  Shield,
  Skull,
  Sparkles,
  Swords,
  Trophy,
  Undo2,
  UserRound,
  Users,
  WandSparkles,
  X,
  Zap,
} from "lucide";

/** @type {Record<Exclude<Py.Button["icon"], "">, import("lucide").IconNode>} */
const ICONS = {
  add: Plus,
  aim: Crosshair,
  anyone: UserRound,
  boost: Zap,
  call: Megaphone,
  check: Diamond,
  close: X,
  copy: Copy,
  defend: Shield,
  dice: Dices,
  down: ChevronDown,
  edit: Pencil,
  example: WandSparkles,
  export: Download,
  failure: X,
  fairness: Scale,
  gm: Crown,
  helpers: HeartHandshake,
  invite: QrCode,
  log: ScrollText,
  lucky: Sparkles,
  modifier: Diff,
  more: Ellipsis,
  near: EqualApproximately,
  note: NotebookPen,
  party: Users,
  pin: Pin,
  recap: BookMarked,
  redo: Redo2,
  rules: BookOpen,
  scene: Flag,
  search: Search,
  secret: EyeOff,
  share: Share,
  success: Check,
  swap: ArrowUpDown,
  undo: Undo2,
  unlucky: Skull,
  versus: Swords,
  winner: Trophy,
};

const UNSPOKEN = { class: "icon", "aria-hidden": "true" };

/** @param {Py.Button["icon"]} name */
export const icon = (name) => (name ? html`${guard([name], () => copyOf(name))}` : nothing);

/** @type {Partial<Record<keyof typeof ICONS, SVGElement>>} */
const made = {};

/** @param {keyof typeof ICONS} name */
function copyOf(name) {
  made[name] ??= createElement(ICONS[name], UNSPOKEN);
  return made[name].cloneNode(true);
}

/** @param {Py.Avatar | null} face */
export const avatar = (face) =>
  face
    ? html`<span class="avatar ${face.colour.toLowerCase()} ${face.npc ? "npc" : ""}" aria-hidden="true" data-initial=${face.initial}></span>`
    : nothing;
