"""What a table needs from a game. A new game fills in one `Game`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Generic, Protocol, TypeVar

from rollwise.characters import Character, Roster, RosterLine
from rollwise.conditions import Condition, Tag
from rollwise.dice import Die
from rollwise.fields import Fields
from rollwise.outcomes import Contest, Forecast, Offer, Prompt, Topic, Verdict
from rollwise.parsing import read_number
from rollwise.parts import Part
from rollwise.scenes import ExampleScene
from rollwise.tracks import Level, Track
from rollwise.upgrades import Upgrade
from rollwise.widgets import Children
from rollwise.wording import counted, number, signed

Sheet = TypeVar("Sheet")
SheetForm = TypeVar("SheetForm")
Form = TypeVar("Form")
Tried = TypeVar("Tried", bound="Attempt")


class TableView(Protocol[Sheet]):
    """The table, as far as a check can see it."""

    @property
    def scene(self) -> str: ...

    @property
    def rules(self) -> Mapping[str, int]: ...

    @property
    def anyone(self) -> Mapping[str, int]: ...

    @property
    def party(self) -> Collection[str]: ...

    @property
    def roster(self) -> Roster:
        """The party as it is listed: players first, and then by name."""

    @property
    def in_scene(self) -> Sequence[RosterLine]:
        """The same, less the NPCs of other scenes."""

    @property
    def stamp(self) -> str:
        """Unique to the step in hand."""

    def tags(self, ids: Sequence[str], /) -> dict[str, list[Tag]]: ...
    def cast(self, ids: Sequence[str], /) -> list[Character[Sheet]]: ...

    def present(self, ids: Sequence[str], /) -> list[Character[Sheet]]: ...

    def everyone(self) -> list[Character[Sheet]]: ...


class Attempt(Protocol):
    """One roller's check, frozen. The log keeps it, so that it can be amended or re-rolled.

    Its chance is counted from every way that its dice can fall, unless it has a `chance` itself.
    If some faces call for more dice, it also has `dice_for(faces)`: its `dice`, and then those.
    """

    @property
    def title(self) -> str: ...

    @property
    def dice(self) -> tuple[Die, ...]: ...

    def judge(self, faces: Sequence[int], /) -> Verdict: ...


@dataclass(frozen=True)
class Helper:
    who: str
    name: str


@dataclass(frozen=True)
class Roller(Generic[Tried]):
    """Who makes an attempt. `who` is empty for numbers entered on the spot."""

    who: str
    name: str
    attempt: Tried
    helpers: tuple[Helper, ...] = ()


@dataclass(frozen=True)
class Plan:
    """A form, read and ready to roll."""

    title: str
    rollers: Sequence[Roller[Any]]
    forecast: Callable[[], Forecast]
    """Left uncalled where only the chance is wanted, as for a whole party."""
    next_form: Any = None
    """The form after the roll, less what was for that attempt alone, such as Ki or helpers.

    With None it stays as it is.
    """
    paid: Sequence[Character[Any]] = ()
    """The sheets as they are once the roll is made, whatever it shows."""
    anyone: Mapping[str, int] = field(default_factory=dict)
    """The same, for the counts that the table keeps for Anyone."""
    target: str = ""
    """The forecast's own, given here to save working out the rest for each of a party."""


@dataclass(frozen=True)
class TableRule:
    key: str
    name: str
    explanation: str
    default: int
    choices: tuple[tuple[int, str], ...] = ()
    """With none, any number up to `most`."""
    most: int = 0


def _unchanged(value: Any, *_: object) -> Any:
    return value


def _nothing(*_: object) -> tuple[()]:
    return ()


def _add_to_modifier(attempt: Any, by: int) -> Any:
    return replace(attempt, modifier=attempt.modifier + by)


def _shift_modifier(form: Any, by: int) -> tuple[dict[str, str], str]:
    modifier = read_number(form.modifier, "modifier") + by
    return {"modifier": str(modifier)}, f"Modifier {signed(modifier)}"


@dataclass(frozen=True)
class OpenList(Generic[Sheet]):
    """Rows of a sheet that the players name themselves, and so may spell in two ways."""

    plural: str
    names: Callable[[Sheet], Sequence[str]]
    merge: Callable[[Sheet, str, str], Sheet]
    """Makes the row with the first name one with the second."""


@dataclass(frozen=True, kw_only=True)
class Sheets(Generic[Sheet, SheetForm]):
    """How a game keeps its characters."""

    kind: type[Character[Sheet]]
    form: type[SheetForm]
    """A sheet as it is typed. Every field has a default, which makes a new character's."""
    read: Callable[[SheetForm, Sheet | None], Sheet]
    """From the form, and the sheet as it was if there was one."""
    write: Callable[[Sheet], SheetForm]
    editor: Callable[[SheetForm, Fields, bool], Children]
    """Draws the form. The flag says that the character is new."""
    facts: Callable[[Sheet], dict[str, str]]
    """Everything on a sheet but its tracks, by name, from which the log tells what changed."""
    examples: Mapping[str, SheetForm]
    tracks: Sequence[Track] = ()
    npc_form: SheetForm | None = None
    """A new NPC's form, in which numbers can be left for a `MissingNumbersError` to ask for."""
    conditions: Callable[[Character[Sheet], TableView[Sheet]], Iterable[Tag]] = _nothing
    """Those that the rules set."""
    stats: Callable[[Sheet], Mapping[str, str]] | None = None
    """Their names by key. With it the GM's conditions have modifiers: see `Character.modifiers`."""
    easier: int = 1
    """The modifier of a condition that makes checks one notch easier."""
    counts: Mapping[str, str] = field(default_factory=dict)
    """Other numbers that add up across phones as tracks do, by path.

    With each is the path of a field whose change starts it again from 0, or nothing.
    """
    open_list: OpenList[Sheet] | None = None
    summary: Callable[[Sheet], str] | None = None
    """A line for the character's card. With None, it is the first few facts."""
    prompts: Callable[[Character[Sheet], TableView[Sheet]], Sequence[Prompt]] = _nothing
    actions: Mapping[str, tuple[str, Callable[[Sheet], Sheet]]] = field(default_factory=dict)
    """What an offer can do to a sheet, with its name in the log."""
    rest: Offer | None = None
    reconcile: Callable[[Sheet, Sheet, str], Sheet] = _unchanged
    """Adds to a sheet from a format 1 code what the one here knows of this scene."""

    def levels(self, character: Character[Sheet]) -> list[Level]:
        """The game's tracks, and then the character's own."""
        own = (each.level(character.counts.get(each.id, 0)) for each in character.tracks)
        return [*(each.level(character.sheet) for each in self.tracks), *own]

    def all_facts(self, character: Character[Sheet]) -> dict[str, str]:
        sheet = character.sheet
        own = {each.name: number(character.counts.get(each.id, 0)) for each in character.tracks}
        left = {each.full_name or each.name: number(each.left(sheet)) for each in self.tracks}
        rolls = {f"{each.name} roll": each.dice for each in character.rolls}
        return (
            left | {f"{name} left": each for name, each in own.items()} | self.facts(sheet) | rolls
        )

    def tags(self, character: Character[Sheet], table: TableView[Sheet]) -> list[Tag]:
        """The conditions that the rules have set, and then the GM's."""
        added = character.conditions_in(table.scene).values()
        own = [*self.conditions(character, table), *(self.tag(character, each) for each in added)]
        return [Tag("Hidden"), *own] if character.hidden else own

    def tag(self, character: Character[Sheet], condition: Condition) -> Tag:
        by, stat = condition.modifier, condition.stat
        change = signed(by) if self.easier > 0 else f"{abs(by)} {'harder' if by > 0 else 'easier'}"
        name = self.stats(character.sheet).get(stat, stat) if self.stats and stat else ""
        details = [f"{name} {change}".strip()] * bool(by)
        details += [counted(condition.rounds, "round")] * bool(condition.rounds)
        return Tag(condition.name, " · ".join(details))


Draw = Callable[[Form, Fields, TableView[Sheet]], Children]


@dataclass(frozen=True, kw_only=True)
class Checks(Generic[Sheet, Form, Tried]):
    """How a game makes its rolls.

    The defaults suit a form with a `who` and a typed `modifier`, and an attempt with a `modifier`
    where a plus is easier.
    """

    form: type[Form]
    """A check as it is picked and typed. Every field has a default."""
    attempt: type[Tried]
    plan: Callable[[Form, TableView[Sheet]], Plan]
    fields: Draw[Form, Sheet]
    settle: Callable[[Sheet, Tried, Sequence[int], bool], Sheet] = _unchanged
    """Applies what follows from the faces. The flag says that they were settled once before."""
    settle_late: Callable[[Sheet, Tried, Sequence[int], bool], Sheet] | None = None
    """The same for a secret roll as it is revealed, where what has happened since matters."""

    who_path: str = "who"
    topic: Callable[[Form], str] = lambda _: ""
    """The key of the part of the reference that explains a form."""
    picks: Draw[Form, Sheet] | None = None
    """The part of `fields` that is the sheet itself, to read and roll from. With None, all is."""
    beside_meters: Draw[Form, Sheet] = _nothing
    refresh: Callable[[Form, TableView[Sheet], Sequence[str]], Form] = _unchanged
    """Brings a form up to date with the table, and with the party that the GM is putting it to."""
    revise: Callable[[Form, Form], Form] = lambda _before, after: after
    """Given a form before and after a choice, clears whatever that choice has made stale."""
    ends_with: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By path: a change to this field starts another check, without these from the last roll."""
    pin: Callable[[Form, TableView[Sheet]], Form] = _unchanged
    """The form as a pin keeps it: tied to what it was picked from, and spending nothing."""

    amend: Callable[[Tried, int], Tried] = _add_to_modifier
    amends: str = "Add to the roll"
    easier: Callable[[Tried], int] = lambda _: 1
    """The amendment that makes it one notch easier, which is a minus in some games."""
    follow_up: Callable[[Roller[Tried], Sequence[int], TableView[Sheet]], Prompt | None] | None = (
        None
    )
    compare: Callable[[Sequence[Roller[Tried]], Sequence[Sequence[int]]], Contest] | None = None
    chance_to_beat: Callable[[Tried, int], Fraction] | None = None
    """The chance of outscoring a margin that a rival has already made."""
    pay_for_reroll: Callable[[Sheet], Sheet] | None = None
    reroll_price: str = ""

    call: Callable[[Form, TableView[Sheet], Sequence[str]], tuple[Form, str]] | None = None
    """A check as the GM puts it to a party, and its name. With None, it is Anyone's."""
    party_fields: Draw[Form, Sheet] | None = None
    """The GM's form. With None, it is Anyone's."""
    party_options: Draw[Form, Sheet] = _nothing
    """The rest of it, as `tool`s."""
    answer_fields: Draw[Form, Sheet] = _nothing
    """What a player may still choose when the GM has called a check, such as what to spend."""
    oppose: Callable[[Form, bool], Form] | None = None
    """A called check as one side of a contest, for `compare`. The flag says that it defends."""
    shift: Callable[[Form, int], tuple[dict[str, str], str]] = _shift_modifier
    """The change, by path, that moves the difficulty as `amend` would, and its new name."""
    advise_party: Callable[[Form, TableView[Sheet], Sequence[str]], Sequence[Prompt]] = _nothing


@dataclass(frozen=True)
class Initiative:
    """How a game puts characters in turn order, highest first."""

    dice: str = ""
    """With none, the GM names them."""
    adds: Callable[[Character[Any]], Sequence[Part]] = _nothing
    tie_break: Die | None = None
    """With none, those who tie go in the order that they are listed."""
    about: str = ""


@dataclass(frozen=True, kw_only=True)
class Game:
    title: str
    die: str
    credit: str
    example_table: str
    sheets: Sheets[Any, Any]
    checks: Checks[Any, Any, Any]
    reference: Sequence[Topic]
    accent: tuple[str, str] | None = None
    """Its colour on a light page, and on a dark one."""
    table_rules: Sequence[TableRule] = ()
    initiative: Initiative = field(default_factory=Initiative)
    example_scene: ExampleScene | None = None
    upgrades: Sequence[Upgrade] = ()
    """One for each time that its saved records have changed shape, oldest first."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1
