// The JSON that Python sends. Each shape mirrors the dataclass of the same name.

type Template = import("lit-html").TemplateResult | typeof import("lit-html").nothing;
/** A form's values. Only Python knows what they mean. */
// biome-ignore lint/suspicious/noExplicitAny: forms are bound by path, and checked in Python
type Values = Record<string, any>;
type Tone = "plain" | "success" | "failure" | "near" | "lucky" | "unlucky";

type Slice = { label: string; chance: string; share: number; tone: Tone };
type Forecast = {
  target: string;
  chance: string;
  sums: string[];
  bar: Slice[];
  odds: Slice[];
  advice: string[];
  hints: Record<string, string>;
};
type Die = { sides: number; lowest?: number };
type Asked = { roller: string; name: string; die: Die };
type Offer = { label: string; form: Values | null; action: string };
type Prompt = { text: string; offers: Offer[] };
type Meter = { name: string; reading: string; down: string; up: string };
type Card = { summary: string; meters: Meter[]; prompts: Prompt[] };
type Topic = { key: string; title: string; paragraphs: string[] };
type TableRule = { key: string; name: string; explanation: string; choices: [number, string][] };

type Scene = { number: number; id: string };
type Pin = { id: string; name: string; game: string; form: Values };
type Table = {
  id: string;
  name: string;
  game: string;
  scene: Scene;
  pins: Pin[];
  entries: number;
  latest: number;
  redo: number[];
  stamp: string;
  changed: string;
};
type Character = { id: string; name: string; npc: boolean; as_of: string; sheet: Values };
type Verdict = {
  text: string;
  tone: Tone;
  working: string;
  sum?: string;
  meaning?: string[];
  dropped?: number[];
};
type Throw = {
  name: string;
  title: string;
  faces: { die: Die; shown: string }[];
  verdict: Verdict;
  entered?: boolean;
};
type Entry = {
  number: number;
  stamp: string;
  at: string;
  scene: Scene;
  title: string;
  who?: string[];
  lines?: string[];
  game?: string;
  group?: boolean;
  throws?: Throw[];
  headline?: string;
  secret?: boolean;
  replaced?: string;
  undone?: boolean;
  note?: string;
};
type Commit = {
  built_on: string;
  table: Table;
  characters: Record<string, Character | null>;
  entries: Entry[];
  rolled: number[];
};
/** A table with its party, as of one commit. */
type Seated = { table: Table; party: Map<string, Character> };

type Rolled = { number: number; next_form: Values | null };
type Reroll = { label: string; place: number; dice: Asked[] };
type Handover = { title: string; code: string; link: string; qr: string };
type Received = {
  title: string;
  lines: string[];
  game: string;
  who: string;
  form: Values | null;
  ask_first: boolean;
};
type RestoreStep = {
  source: string;
  text: string;
  table: Table | null;
  built_on: string;
  choice: string;
};
type BackupRecord = [string, "character", Character] | [string, "entry", Entry];
type Finding = {
  title: string;
  verdict: { kind: string; text: string };
  bars: { label: string; seen: number; expected: number; text: string }[];
};
type PartyOdds = {
  title: string;
  chances: Record<string, Slice>;
  barred: Record<string, string>;
  at_least_one: Slice;
  everyone: Slice;
  nobody: Slice;
  advice: Prompt[];
  dice: Asked[];
};

/** What each call answers. */
interface Calls {
  tidy_number: string;
  add_dice: string;
  preview: { title: string; forecast: Forecast };
  dice_needed: Asked[];
  roll: Rolled;
  read_face: string;
  next_steps: { number: number; line: string; offers: Offer[]; rerolls: Reroll[]; easier: number };
  amend: Rolled;
  reroll: Rolled;
  reveal: Rolled;
  party_odds: PartyOdds;
  roll_for_party: Rolled;
  aim: { text: string; form: Values };
  pin: string;
  unpin: null;
  pin_notes: Record<string, string>;
  undo: string;
  redo: string;
  annotate: null;
  start_table: null;
  start_example: null;
  table_form: Values;
  edit_table: null;
  new_scene: string;
  character_form: Values;
  add_character: string;
  edit_character: string;
  duplicate_character: string;
  delete_character: string;
  act: string;
  cards: Record<string, Card>;
  share_characters: Handover;
  share_check: Handover;
  receive: Received;
  export: string;
  read_backup: { reading: object; records: BackupRecord[] };
  plan_restore: { steps: RestoreStep[]; remarks: string[] };
  tally: object;
  judge_dice: { title: string; findings: Finding[] }[];
}

type GameTerms = {
  title: string;
  die: string;
  credit: string;
  words: Values;
  reference: Topic[];
  tableRules: TableRule[];
  rest: Offer;
  form: Values;
  character: Values;
};

/** From `rollwise.terms`, put in by the build. */
declare const TERMS: {
  version: string;
  format: number;
  backup: string;
  longestCode: number;
  quickTable: Table;
  games: Record<string, GameTerms>;
  tray: { key: string; form: Values; tappable: string[] };
};

/** What a screen draws: the part that scrolls, and the part that stays under the thumb. */
type View = { main: Template; dock?: Template; topic?: string };
