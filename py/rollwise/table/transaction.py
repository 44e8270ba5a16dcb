"""The records that one call works on.

Python keeps nothing between calls, so a call can be repeated after a crash, or on top of another
tab's work. The page sends the records that a call asks for, and saves the `Commit` that it makes.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, TypeVar

from rollwise.dice import Die
from rollwise.errors import NewerError, RollwiseError
from rollwise.game import Character, Game
from rollwise.games import game_named
from rollwise.records import as_json, dump, dump_lean, load
from rollwise.storage.migrations import loaded, marked, upgraded
from rollwise.storage.patches import difference, patched
from rollwise.storage.schema import Change, Entry, Table
from rollwise.table.roster import read_roster

Value = TypeVar("Value")
Record = Literal["table", "character", "entry"]
Key = tuple[Record, str]
TABLE: Key = ("table", "")


def blank_table() -> Any:
    return marked(dump(Table()), "")


@dataclass(frozen=True)
class Inputs:
    """What the page sends with a call."""

    table: Any = field(default_factory=blank_table)
    roster: str = "[]"
    """Each character's id, name and NPC mark. As text, it is read only when it changes."""
    characters: dict[str, Any] = field(default_factory=dict)
    entries: dict[str, Any] = field(default_factory=dict)
    queries: dict[str, Any] = field(default_factory=dict)
    """The answers to questions that only storage can answer, by their JSON."""
    now: str = ""
    stamp: str = ""
    """Unique to this call. New ids are made from it."""
    rolled: tuple[int, ...] = ()
    """The faces of a call that was shown but not saved, and is now made again."""


@dataclass(frozen=True)
class Command:
    call: str
    args: dict[str, Any]


@dataclass(frozen=True)
class Commit:
    """What the page saves, in one transaction. A character that is None is deleted."""

    built_on: str
    table: Any
    characters: dict[str, Any]
    entries: list[Any]
    rolled: list[int]
    command: Command | None
    """What it takes to make this step again, on top of another tab's."""


@dataclass(frozen=True)
class Needs:
    characters: list[str] = field(default_factory=list)
    entries: list[str] = field(default_factory=list)
    queries: list[str] = field(default_factory=list)


def _needs(keys: Sequence[Key]) -> Needs:
    return Needs(
        *([name for record, name in keys if record == kind] for kind in ("character", "entry"))
    )


def _readable(record: object, shape: type) -> object:
    """A game's slip, such as a fraction in a whole number's place, must never be saved."""
    load(record, shape, "The game made a record that does not fit its types, so it was not saved.")
    return record


class RecordsNeededError(Exception):
    """The call needs more records. The page adds them and calls again."""

    def __init__(self, needs: Needs) -> None:
        self.needs = needs


class Transaction:
    def __init__(self, inputs: Inputs) -> None:
        self.now, self.stamp = inputs.now, inputs.stamp
        self.command: Command | None = None
        self._inputs = inputs
        self._used: set[Key] = set()
        self._given: dict[Key, Any] = {
            TABLE: inputs.table,
            **{("character", who): record for who, record in inputs.characters.items()},
            **{("entry", number): record for number, record in inputs.entries.items()},
        }
        self.roll_back()

    def roll_back(self) -> None:
        """Forget every change so far."""
        party, self.roster = read_roster(self._inputs.roster)
        self.party = list(party)
        self._replayed = list(self._inputs.rolled)
        self._rolled: list[int] = []
        vars(self).pop("table", None)
        self._before: dict[Key, Any] = {}
        """What was given, in today's format, once it has been looked at."""
        self._unreadable: dict[Key, RollwiseError] = {}
        self._after: dict[Key, Any] = {}
        self._loaded: dict[str, Character[Any]] = {}

    @cached_property
    def table(self) -> Table:
        damaged = "is damaged, and is kept as it is."
        return self._load(TABLE, Table, "This table's record", damaged)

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

    @property
    def anyone(self) -> Mapping[str, int]:
        return self.table.anyone

    def need(self, keys: Iterable[Key]) -> None:
        self._used.update(keys := list(keys))
        missing = [key for key in keys if key not in self._given and key not in self._after]
        if missing:
            raise RecordsNeededError(_needs(missing))

    def used(self) -> Needs:
        """What this call read. The next is likely to want the same, and can be sent it unasked."""
        return _needs(sorted(self._used))

    def query(self, name: str, *arguments: object) -> Any:
        if (key := as_json([name, *arguments])) not in self._inputs.queries:
            raise RecordsNeededError(Needs(queries=[key]))
        return self._inputs.queries[key]

    def newest(self, who: str, most: int) -> list[int]:
        """The numbers of the latest entries, or of the latest about one character."""
        entries = load(
            self.query("log", who, most), list[tuple[int, Any]], "The log cannot be read."
        )
        self._given |= {("entry", str(number)): record for number, record in entries}
        return [number for number, _ in entries]

    def record(self, key: Key) -> object:
        self.need([key])
        return self._after[key] if key in self._after else self.original(key)

    def original(self, key: Key) -> object:
        """A record as it was before this call, or None if there was none."""
        if key not in self._before:
            game, record = "" if key == TABLE else self.table.game, self._given.get(key)
            try:
                self._before[key] = upgraded(key[0], record, game)
            except RollwiseError as error:
                self._before[key], self._unreadable[key] = record, error
        return self._before[key]

    def _load(self, key: Key, shape: type[Value], what: str, damaged: str) -> Value:
        record = self.record(key)
        try:
            if key in self._unreadable and key not in self._after:
                raise self._unreadable[key]
            return loaded(record, shape)
        except NewerError as error:
            raise NewerError(what) from error
        except RollwiseError as error:
            raise RollwiseError(f"{what} {damaged}") from error

    def cast(self, ids: Sequence[str]) -> list[Character[Any]]:
        self.need(("character", who) for who in ids)
        return [self.character(who) for who in ids]

    def character(self, who: str) -> Character[Any]:
        if who not in self._loaded:
            if who not in self.party:
                raise RollwiseError("That character is no longer at this table.", "who")
            damaged = "is damaged, and is kept as it is. A backup can bring it back."
            kind = self.game.sheets.kind
            self._loaded[who] = self._load(("character", who), kind, "This sheet", damaged)
        return self._loaded[who]

    def readable(self, who: str) -> Character[Any] | None:
        """None if the character is gone, or the sheet is damaged."""
        try:
            return self.character(who)
        except RollwiseError:
            return None

    def present(self, ids: Sequence[str]) -> list[Character[Any]]:
        """Those of `ids` who are at the table and can be read."""
        self.need(("character", who) for who in ids if who in self.party)
        return [character for who in ids if (character := self.readable(who))]

    def everyone(self) -> list[Character[Any]]:
        return self.present(self.party)

    def entry(self, number: int) -> Entry:
        what = f"Entry {number} of the log"
        return self._load(("entry", str(number)), Entry, what, "is missing or damaged.")

    def readable_entry(self, number: int) -> Entry | None:
        try:
            return self.entry(number)
        except RollwiseError:
            return None

    def roll(self, die: Die) -> int:
        face = die.require(self._replayed.pop(0)) if self._replayed else die.roll()
        self._rolled.append(face)
        return face

    def new_id(self) -> str:
        return f"{self.stamp}{len(self._after)}"

    def begin(self, table: Table) -> None:
        """Turn to a table that does not exist yet."""
        self.party, self._before, self._after = [], {TABLE: dump(table)}, {}
        self._unreadable.clear()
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
        record = _readable(dump(character), self.game.sheets.kind)
        self._after["character", character.id] = record
        self._loaded[character.id] = character

    def remove_character(self, who: str) -> None:
        self.need([("character", who)])
        self._after["character", who] = None

    def put_entry(self, entry: Entry) -> None:
        self._after["entry", str(entry.number)] = _readable(dump_lean(entry), Entry)

    def patch(self, change: Change, patch: object) -> None:
        key = (change.record, change.id)
        record = self.record(key)
        if patch is not None and isinstance(self._unreadable.get(key), NewerError):
            raise NewerError("Something that this step changed")
        self._after[key] = patched(record, patch)
        if key == TABLE:
            vars(self).pop("table", None)  # Forget the cached one.

    def changes(self) -> tuple[Change, ...]:
        return tuple(
            Change(*key, difference(after, before), difference(before, after))
            for key, after in self._after.items()
            if after != (before := self.original(key))
        )

    def commit(self) -> Commit | None:
        if not self.changes():
            return None
        table = self.table
        writer = table.writer or self.stamp
        edits = {**table.edits, writer: table.edits.get(writer, 0) + 1}
        saved = replace(table, stamp=self.stamp, changed=self.now, edits=edits, writer=writer)
        written = [
            (key, marked(record, table.game, self._given.get(key)))
            for key, record in self._after.items()
        ]
        return Commit(
            built_on=table.stamp,
            table=marked(dump(saved), table.game, self._given[TABLE] if table.stamp else None),
            characters={who: record for (kind, who), record in written if kind == "character"},
            entries=[record for (kind, _), record in written if kind == "entry"],
            rolled=self._rolled,
            command=self.command,
        )
