"""What a table needs from a game. A new game fills in one `Game`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, Protocol, TypeVar

from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.names import read_note, require_name
from rollwise.outcomes import Card, Forecast, Offer, Prompt, Topic, Verdict
from rollwise.upgrades import Upgrade

Sheet = TypeVar("Sheet")
SheetForm = TypeVar("SheetForm")
Form = TypeVar("Form")
Tried = TypeVar("Tried", bound="Attempt")

ANYONE = "Anyone"


@dataclass(frozen=True)
class Character(Generic[Sheet]):
    id: str
    name: str
    sheet: Sheet
    npc: bool = False
    notes: str = ""
    as_of: str = ""
    """When another phone sent this sheet."""

    def __post_init__(self) -> None:
        if not self.id.isalnum():
            raise RollwiseError("A character's id is letters and digits.", "id")
        require_name(self.name)
        read_note(self.notes, "notes")


class TableView(Protocol[Sheet]):
    """The table, as far as a check can see it."""

    @property
    def scene(self) -> str: ...

    @property
    def rules(self) -> Mapping[str, int]: ...

    @property
    def anyone(self) -> Mapping[str, int]: ...

    @property
    def party(self) -> Sequence[str]: ...

    def cast(self, ids: Sequence[str], /) -> list[Character[Sheet]]: ...

    def present(self, ids: Sequence[str], /) -> list[Character[Sheet]]: ...

    def everyone(self) -> list[Character[Sheet]]: ...


class Attempt(Protocol):
    """One roller's check, frozen. The log keeps it, so that it can be amended or re-rolled.

    One that can succeed or fail also has a `chance`.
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
    next_form: Any
    """The form after the roll, less what was for that attempt alone, such as Ki or helpers."""
    paid: Sequence[Character[Any]] = ()
    """The sheets as they are once the roll is made, whatever it shows."""
    anyone: Mapping[str, int] = field(default_factory=dict)
    """The same, for the counts that the table keeps for Anyone."""


@dataclass(frozen=True)
class TableRule:
    key: str
    name: str
    explanation: str
    default: int
    choices: tuple[tuple[int, str], ...] = ()
    """With none, any number up to `most`."""
    most: int = 0


@dataclass(frozen=True, kw_only=True)
class Sheets(Generic[Sheet, SheetForm]):
    """How a game keeps its characters."""

    kind: type[Character[Sheet]]
    form: type[SheetForm]
    read: Callable[[SheetForm, Sheet | None], Sheet]
    write: Callable[[Sheet], SheetForm]
    facts: Callable[[Sheet], dict[str, str]]
    """Everything on a sheet by name, from which the log tells what changed."""
    card: Callable[[Character[Sheet], TableView[Sheet]], Card]
    act: Callable[[Sheet, str], tuple[Sheet, str]]
    """Carries out an action from a card, and names it for the log."""
    rest: Offer
    examples: Mapping[str, SheetForm]
    reconcile: Callable[[Sheet, Sheet, str], Sheet] | None = None
    """Adds to a sheet that arrives what the one here knows of this scene."""


@dataclass(frozen=True, kw_only=True)
class Checks(Generic[Sheet, Form, Tried]):
    """How a game makes its rolls."""

    form: type[Form]
    attempt: type[Tried]
    plan: Callable[[Form, TableView[Sheet]], Plan]
    refresh: Callable[[Form, TableView[Sheet], Sequence[str]], Form]
    """Brings a form up to date with the table, and with the party that the GM is putting it to."""
    revise: Callable[[Form, Form], Form]
    """Given a form before and after a choice, clears whatever that choice has made stale."""
    ends_with: Mapping[str, Sequence[str]]
    """By path: a change to this field starts another check, without these from the last roll."""
    pin: Callable[[Form, TableView[Sheet]], Form]
    """The form as a pin keeps it: tied to what it was picked from, and spending nothing."""
    amend: Callable[[Tried, int], Tried]
    easier: Callable[[Tried], int]
    """The amendment that makes it one notch easier, which is a minus in some games."""
    settle: Callable[[Sheet, Tried, int, bool], Sheet]
    """Applies what follows from a face. The flag says that this face was settled once before."""
    call: Callable[[Form, TableView[Sheet], Sequence[str]], tuple[Form, str]]
    """A check as the GM puts it to a party, free of any one character, and its name."""
    hand_to: Callable[[Form, str], Form]
    shift: Callable[[Form, int], tuple[dict[str, str], str]]
    """The change, by path, that moves the difficulty as `amend` would, and its new name."""
    follow_up: Callable[[Roller[Tried], int, TableView[Sheet]], Prompt | None] | None = None
    compare: Callable[[Sequence[Roller[Tried]], Sequence[int]], str] | None = None
    chance_to_beat: Callable[[Tried, int], Fraction] | None = None
    """The chance of outscoring a margin that a rival has already made."""
    pay_for_reroll: Callable[[Sheet], Sheet] | None = None
    reroll_price: str = ""
    advise_party: Callable[[Form, TableView[Sheet], Sequence[str]], list[Prompt]] | None = None


@dataclass(frozen=True, kw_only=True)
class Game:
    title: str
    die: str
    credit: str
    example_table: str
    sheets: Sheets[Any, Any]
    checks: Checks[Any, Any, Any]
    words: Mapping[str, Any]
    """The names that the game's forms are drawn from."""
    reference: Sequence[Topic]
    table_rules: Sequence[TableRule] = ()
    upgrades: Sequence[Upgrade] = ()
    """One for each time that its saved records have changed shape, oldest first."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1
