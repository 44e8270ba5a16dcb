"""The saved format: see docs/saved-data.md.

It takes in every dataclass that these records hold, with its defaults: `Die`, `Verdict`, and each
game's sheet, attempt and form. tests/storage/test_released.py fails if any of them changes.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.game import Helper
from rollwise.games import GAMES
from rollwise.names import read_note, require_name
from rollwise.outcomes import Verdict
from rollwise.parsing import require_whole
from rollwise.scenes import Consequences
from rollwise.storage.sharing import Sharing
from rollwise.storage.timestamps import LAST_CLOCK, timestamp
from rollwise.storage.turns import PlayersView, Turns

MOST_CHARACTERS = 200
MOST_MERGED = MOST_CHARACTERS + 50
"""Phones that are out of touch may each add the last character."""
MOST_PINS = 50

Record = Literal["table", "character", "scene", "entry"]
Audience = Literal["table", "gm", "phone"]
"""Everyone at the table, the GM's devices, or one phone and its backups."""


@dataclass(frozen=True)
class Scene:
    number: int
    id: str
    """Tells the GM's scene 3 from a player's own."""
    prepared: str = ""
    """The scene that it was started from, which can be played more than once."""

    @property
    def key(self) -> str:
        """Of its `PreparedScene`, if it has one."""
        return self.prepared or self.id


OPENING_SCENE = Scene(1, "opening")


@dataclass(frozen=True)
class Pin:
    place: int
    name: str
    """As it was pinned, for when it cannot be rolled."""
    game: str
    form: Any
    label: str = ""
    """The player's own name for it."""


@dataclass(frozen=True)
class Side:
    """Those whom a call puts one check to."""

    title: str
    form: Any
    names: dict[str, str]
    """By id. A player's phone knows no more of an NPC than this."""


@dataclass(frozen=True)
class CalledCheck:
    id: str
    side: Side
    opponent: Side | None = None

    @property
    def sides(self) -> tuple[Side, ...]:
        return (self.side, self.opponent) if self.opponent else (self.side,)


@dataclass(frozen=True)
class Table:
    id: str = "quick"
    name: str = "Quick rolls"
    game: str = ""
    """Empty for the table that is there from the start: it has no party, and plays any game."""
    rules: dict[str, int] = field(default_factory=dict)
    scene: Scene = OPENING_SCENE
    anyone: dict[str, int] = field(default_factory=dict)
    """What a game has counted in this scene for Anyone, who has no sheet to keep it on."""
    pins: dict[str, Pin] = field(default_factory=dict)
    entries: int = 0
    latest: int = 0
    """The entry that Undo would take back."""
    redo: tuple[int, ...] = ()
    stamp: str = ""
    """Names the last commit. Storage takes a commit only if it was built on this one."""
    changed: str = ""
    edits: dict[str, int] = field(default_factory=dict)
    """Commits by each copy of the table: a version vector, to compare it with a backup."""
    writer: str = ""
    """This copy's key in `edits`."""
    lost: tuple[str, ...] = ()
    """The characters that a damaged backup could not bring, for a sound one to bring back."""
    clock: int = 0
    """Past every timestamp that this copy has seen. It is 0 until format 2 first changes it."""
    origin: str = ""
    """Its last commit in format 1, which had no timestamps. Copies merge only if they share it."""
    untimed: int = 0
    """How many of its entries are from then."""
    merged: bool = False
    """Entries may come from elsewhere, so their numbers no longer give their order."""
    answered: tuple[str, ...] = ()
    """The latest of its own entries' `answers`, to watch for on other phones."""
    call: CalledCheck | None = None
    call_consequences: dict[str, Consequences] = field(default_factory=dict)
    """By the call's id, if it is of a prepared check. Players never have them."""
    turns: Turns | None = None
    players_view: PlayersView = field(default_factory=PlayersView)
    relays: tuple[str, ...] = ()
    sharing: Sharing | None = None

    def __post_init__(self) -> None:
        require_whole(self.clock, "clock", least=0, most=LAST_CLOCK)
        require_name(self.name)
        require_rules(self.rules)


def require_rules(rules: dict[str, int]) -> None:
    """Any others belong to a game that this copy does not have, and are kept for it."""
    for rule in (rule for game in GAMES.values() for rule in game.table_rules if rule.key in rules):
        allowed = [choice for choice, _ in rule.choices] or [0, rule.most]
        require_whole(rules[rule.key], f"rules.{rule.key}", least=min(allowed), most=max(allowed))


@dataclass(frozen=True)
class Face:
    die: Die
    value: int
    shown: str

    def __post_init__(self) -> None:
        require_whole(self.die.sides, "sides", least=1)
        self.die.require(self.value)


@dataclass(frozen=True)
class Throw:
    """One roller's part in an entry, in the words of the day: a later fix never rewrites it."""

    name: str
    title: str
    faces: tuple[Face, ...]
    verdict: Verdict
    who: str = ""
    entered: bool = False
    kept: bool = False
    """The dice are those of an earlier entry."""
    chance: float = 0
    attempt: Any = None
    helpers: tuple[Helper, ...] = ()

    def __post_init__(self) -> None:
        if not self.faces or not 0 <= self.chance <= 1:
            raise RollwiseError("A throw needs dice and a chance.")

    @property
    def values(self) -> list[int]:
        return [face.value for face in self.faces]


@dataclass(frozen=True)
class Ruling:
    text: str
    won: bool | None = None


@dataclass(frozen=True)
class Change:
    """A record before and after, as JSON merge patches. None where it did not exist."""

    record: Record
    id: str
    before: Any
    after: Any


@dataclass(frozen=True)
class Entry:
    number: int
    stamp: str
    """The commit that made it."""
    at: str
    scene: Scene
    title: str
    previous: int = 0
    """The entry that Undo reaches after this one."""
    who: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    """What `who` were called, where there are no throws to say so."""
    lines: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    game: str = ""
    group: bool = False
    throws: tuple[Throw, ...] = ()
    headline: str = ""
    secret: bool = False
    reveals: bool = False
    """It uncovers a secret roll, and so is a secret again while it is undone."""
    rolled_in: str = ""
    """The id of the scene that the dice fell in, if that was an earlier one."""
    replaced: Literal["", "amended", "re-rolled", "revealed"] = ""
    """How a later entry took this one's place."""
    undone: bool = False
    note: str = ""
    """This phone's own."""
    timestamp: str = ""
    """Names it on every phone, where its number is only this phone's. Format 1 had none."""
    audience: Audience = "table"
    gm_lines: tuple[str, ...] = ()
    own_lines: tuple[str, ...] = ()
    npcs: tuple[str, ...] = ()
    """Those of `who` that were NPCs."""
    texts: dict[str, str] = field(default_factory=dict)
    """The notes that it wrote on a sheet, by field, in case another phone's take their place."""
    comments: dict[str, str] = field(default_factory=dict)
    """Notes for the whole table, by phone."""
    answers: tuple[str, ...] = ()
    """The call that it answers, and the entries that it replaces. Each is done only once."""
    withdrawn: bool = False
    """It is undone because another phone made the same roll."""
    overspent: str = ""
    """A track that another phone had emptied first."""
    left_out: bool = False
    """What it did to a sheet was refused, as another phone played the character by then."""
    withheld: bool = False
    """The GM undid it before it was sent, so only its place is known."""
    scene_name: str = ""
    quiet: bool = False
    """It is kept only for Undo, as the passing of a turn is."""
    applies: str = ""
    """The roll whose total it takes as damage or healing."""
    consequences: Consequences | None = None
    against: str = ""
    """The other side, where this is one side of an opposed call."""
    contests: dict[str, Ruling] = field(default_factory=dict)
    """By character, how that went, once the call is over."""
    is_note: bool = False
    """It is there only to hold a note."""
    fell: dict[str, str] = field(default_factory=dict)
    """By character, the condition that it put them out with, or nothing if it brought them back."""

    def __post_init__(self) -> None:
        require_whole(self.number, "number", least=1, most=2**53)
        if self.note or self.comments or self.texts:
            for note in (self.note, *self.comments.values(), *self.texts.values()):
                read_note(note, "note")

    @property
    def id(self) -> str:
        return self.timestamp or timestamp(self.number)

    def withheld_from_players(self) -> "Entry":
        bare = Entry(self.number, self.stamp, self.at, self.scene, "A step of the GM's")
        return replace(bare, timestamp=self.timestamp, undone=True, withheld=True)

    @property
    def stands(self) -> bool:
        return not (self.undone or self.replaced)
