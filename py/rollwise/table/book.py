"""The records that one call works on.

Python keeps nothing between calls, so a call can be repeated after a crash, or on top of another
tab's work. The page lends the records that a call asks for, and saves the `Commit` that it makes.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.game import Character, Game
from rollwise.games import game_named
from rollwise.records import dump, dump_lean, load
from rollwise.storage.patches import difference, patched
from rollwise.storage.schema import Change, Entry, Table

Record = Literal["table", "character", "entry"]
Key = tuple[Record, str]
TABLE: Key = ("table", "")


@dataclass(frozen=True)
class Lent:
    """What the page sends with a call."""

    table: Any = field(default_factory=lambda: dump(Table()))
    party: str = ""
    """Every character's id, with spaces between: a list of 200 would slow each tap."""
    characters: dict[str, Any] = field(default_factory=dict)
    entries: dict[str, Any] = field(default_factory=dict)
    now: str = ""
    stamp: str = ""
    """Unique to this call. New ids are made from it."""
    rolled: tuple[int, ...] = ()
    """The faces of a call that was shown but not saved, and is now made again."""


@dataclass(frozen=True)
class Commit:
    """What the page saves, in one transaction. A character that is None is deleted."""

    built_on: str
    table: Any
    characters: dict[str, Any]
    entries: list[Any]
    rolled: list[int]


class NotLentError(Exception):
    """The call needs more records. The page adds them and calls again."""

    def __init__(self, keys: Sequence[Key]) -> None:
        self.characters = [name for record, name in keys if record == "character"]
        self.entries = [name for record, name in keys if record == "entry"]


class Book:
    def __init__(self, lent: Lent) -> None:
        self.now, self.stamp = lent.now, lent.stamp
        self.party = lent.party.split()
        self._replayed = list(lent.rolled)
        self._rolled: list[int] = []
        self._before: dict[Key, Any] = {
            TABLE: lent.table,
            **{("character", who): record for who, record in lent.characters.items()},
            **{("entry", number): record for number, record in lent.entries.items()},
        }
        self._after: dict[Key, Any] = {}
        self._loaded: dict[str, Character[Any]] = {}

    @cached_property
    def table(self) -> Table:
        return load(
            self.record(TABLE),
            Table,
            "This table's record is damaged, and is kept as it is. Restore a backup, or open "
            "another table.",
        )

    @property
    def game(self) -> Game:
        if not self.table.game:
            raise RollwiseError("Start a table first, so that there is a party.")
        return game_named(self.table.game)

    @property
    def scene(self) -> str:
        return self.table.scene.id

    @property
    def rules(self) -> Mapping[str, int]:
        return self.table.rules

    def borrow(self, keys: Iterable[Key]) -> None:
        missing = [key for key in keys if key not in self._before and key not in self._after]
        if missing:
            raise NotLentError(missing)

    def record(self, key: Key) -> object:
        self.borrow([key])
        return self._after[key] if key in self._after else self._before[key]

    def cast(self, ids: Sequence[str]) -> list[Character[Any]]:
        self.borrow(("character", who) for who in ids)
        return [self.character(who) for who in ids]

    def character(self, who: str) -> Character[Any]:
        if who not in self._loaded:
            if who not in self.party:
                raise RollwiseError("That character is no longer at this table.", "who")
            damaged = "This sheet is damaged, and is kept as it is. A backup can bring it back."
            self._loaded[who] = load(
                self.record(("character", who)), self.game.sheets.kind, damaged
            )
        return self._loaded[who]

    def readable(self, who: str) -> Character[Any] | None:
        """None if the character is gone, or the sheet is damaged."""
        try:
            return self.character(who)
        except RollwiseError:
            return None

    def everyone(self) -> list[Character[Any]]:
        self.borrow(("character", who) for who in self.party)
        return [character for who in self.party if (character := self.readable(who))]

    def entry(self, number: int) -> Entry:
        damaged = f"Entry {number} of the log is missing or damaged."
        return load(self.record(("entry", str(number))), Entry, damaged)

    def roll(self, die: Die) -> int:
        face = die.require(self._replayed.pop(0)) if self._replayed else die.roll()
        self._rolled.append(face)
        return face

    def new_id(self) -> str:
        return f"{self.stamp}{len(self._after)}"

    def begin(self, table: Table) -> None:
        """Turn to a table that does not exist yet."""
        self.party, self._before, self._after = [], {TABLE: dump(table)}, {}
        self.put_table(table)

    def put_table(self, table: Table) -> None:
        self._after[TABLE] = dump(table)
        self.table = table

    def put_character(self, character: Character[Any]) -> None:
        if character == self._loaded.get(character.id):
            return  # Most rolls leave the sheet as it was.
        if character.id not in self.party:
            self.party.append(character.id)
            self._before["character", character.id] = None
        self._after["character", character.id] = dump(character)
        self._loaded[character.id] = character

    def remove_character(self, who: str) -> None:
        self.borrow([("character", who)])
        self._after["character", who] = None

    def put_entry(self, entry: Entry) -> None:
        self._after["entry", str(entry.number)] = dump_lean(entry)

    def patch(self, change: Change, patch: object) -> None:
        key = (change.record, change.id)
        self._after[key] = patched(self.record(key), patch)
        if key == TABLE:
            vars(self).pop("table", None)  # Forget the cached one.

    def original(self, who: str) -> object:
        """A character's record as it was lent."""
        return self._before["character", who]

    def changes(self) -> tuple[Change, ...]:
        return tuple(
            Change(*key, difference(after, before), difference(before, after))
            for key, after in self._after.items()
            if after != (before := self._before.get(key))
        )

    def commit(self) -> Commit | None:
        if not self.changes():
            return None
        table = self.table
        writer = table.writer or self.stamp
        edits = {**table.edits, writer: table.edits.get(writer, 0) + 1}
        saved = replace(table, stamp=self.stamp, changed=self.now, edits=edits, writer=writer)
        written = self._after.items()
        return Commit(
            built_on=table.stamp,
            table=dump(saved),
            characters={who: record for (kind, who), record in written if kind == "character"},
            entries=[record for (kind, _), record in written if kind == "entry"],
            rolled=self._rolled,
        )
