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
type Offer = { label: string; changes: Values | null; action: string };
type Prompt = { text: string; offers: Offer[] };
type Meter = { name: string; reading: string; down: string; up: string };
type Card = { summary: string; meters: Meter[]; prompts: Prompt[] };
type Topic = { key: string; title: string; paragraphs: string[] };
type TableRule = { key: string; name: string; explanation: string; choices: [number, string][] };

type Scene = { number: number; id: string };
type Pin = { name: string; game: string };
type Table = {
  id: string;
  name: string;
  game: string;
  scene: Scene;
  pins: Record<string, Pin>;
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
  title: string;
  who?: string[];
  replaced?: string;
  undone?: boolean;
};
type Told = {
  number: number;
  title: string;
  stamp: string;
  at: string;
  scene: Scene | null;
  status: string;
  undone: boolean;
  names: string[];
  headline: string;
  group: boolean;
  throws: Throw[];
  lines: string[];
  note: string | null;
  secret: boolean;
  covered: Die | null;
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

type Rolled = { told: Told; next_form: Values | null; carried: string[] };
type Preview = { title: string; forecast: Forecast };
type Draft = { opened: Values; form: Values };
type NextSteps = {
  told: Told;
  line: string;
  revealable: boolean;
  remarks: string[];
  offers: Offer[];
  rerolls: Reroll[];
  easier: number;
};
type Reroll = { label: string; place: number; dice: Asked[] };
type Handover = { title: string; code: string; link: string; qr: string; has_notes: boolean };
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
  only: { characters: string[]; entries: number[] } | null;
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
  revise: {
    form: Values;
    carried: string[];
    odds: Preview | PartyOdds | null;
    error: { message: string; field: string } | null;
  };
  entry_views: Told[];
  roll_pin: Rolled;
  sheet_draft: Draft;
  note_draft: Draft;
  backup_reminder: string;
  dice_needed: Asked[];
  roll: Rolled;
  read_face: string;
  next_steps: NextSteps;
  amend: Rolled;
  reroll: Rolled;
  reveal: Rolled;
  party_odds: PartyOdds;
  roll_for_party: Rolled;
  aim: { text: string; changes: Values };
  pin: string;
  unpin: string;
  pin_notes: { id: string; name: string; note: string }[];
  undo: string;
  redo: string;
  annotate: null;
  start_table: null;
  start_example: null;
  table_form: Values;
  edit_table: null;
  new_scene: string;
  add_character: string;
  edit_character: string;
  duplicate_character: string;
  delete_character: string;
  act: string;
  cards: Record<string, Card>;
  share_characters: Handover;
  share_check: Handover;
  receive: Received;
  export: { text: string; file_name: string; file_type: string };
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
