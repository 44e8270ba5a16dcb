"""The records that one call works on.

Python keeps nothing between calls, so a call can be repeated after a crash, or on top of another
tab's work. The page sends the records that a call asks for, and saves the `Commit` that it makes.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from rollwise.characters import Character, Roster, RosterLine
from rollwise.conditions import Tag
from rollwise.dice import Die
from rollwise.errors import NewerError, RollwiseError
from rollwise.game import Game
from rollwise.games import game_named
from rollwise.records import as_json, dump, dump_lean, load, load_part
from rollwise.scenes import PreparedScene
from rollwise.storage.cells import Cells
from rollwise.storage.migrations import is_deleted, loaded, marked, read, upgraded
from rollwise.storage.packs import entries_in
from rollwise.storage.patches import difference
from rollwise.storage.schema import Change, Entry, Record, Table
from rollwise.storage.timestamps import GM, new_device, timestamp
from rollwise.table.inputs import Command, Inputs, Needs, RecordsNeededError
from rollwise.table.roster import read_roster
from rollwise.table.sheet_cache import character_in, record_in
from rollwise.times import milliseconds

Value = TypeVar("Value")
Key = tuple[Record, str]
TABLE: Key = ("table", "")


def _needs(keys: Sequence[Key]) -> Needs:
    return Needs(
        *(
            [name for record, name in keys if record == kind]
            for kind in ("character", "scene", "entry")
        )
    )


def _readable(record: object, shape: type) -> object:
    """A game's slip, such as a fraction in a whole number's place, must never be saved."""
    load(record, shape, "The game made a record that does not fit its types, so it was not saved.")
    return record


class Transaction:
    def __init__(self, inputs: Inputs, attached: bytes = b"") -> None:
        self.now, self.stamp = inputs.now, inputs.stamp
        self.command: Command | None = None
        self._inputs = inputs
        self._used: set[Key] = set()
        self._asked: set[str] = set()
        packed: dict[Key, Any] = {
            ("entry", str(number)): record for number, record in entries_in(inputs.packs, attached)
        }
        self._unasked = set(packed)
        """The entries that came in packs, or with the answer to a query."""
        self._parsed: dict[Key, Any] = {}
        self._given: dict[Key, Any] = {
            TABLE: inputs.table,
            **{("character", who): text for who, text in inputs.characters.items()},
            **{("scene", key): record for key, record in inputs.scenes.items()},
            **packed,
            **{("entry", number): record for number, record in inputs.entries.items()},
        }
        self.roll_back()

    def roll_back(self) -> None:
        """Forget every change so far."""
        self._replayed = list(self._inputs.rolled)
        self.rolled: list[int] = []
        self.is_new = False
        """The table is one that this call has begun."""
        for cached in ("table", "party", "roster"):
            vars(self).pop(cached, None)
        self._before: dict[Key, Any] = {}
        """What was given, in today's format, once it has been looked at."""
        self._unreadable: dict[Key, RollwiseError] = {}
        self._loaded: dict[str, Character[Any]] = {}
        self._entries: dict[int, Entry] = {}
        self._scenes: dict[str, PreparedScene] = {}
        self.written: dict[Key, Any] = {}
        """The records that this call has put. A character or scene that is None is deleted."""
        self.merged: dict[Key, Cells] = {}
        """The cells of those that have taken in changes from elsewhere."""
        self.sets: dict[str, set[str]] = {}
        """By character or scene, the paths of the counts that this call sets rather than moves."""
        self.turned: dict[str, bool] = {}
        """The steps that it undoes or redoes, by timestamp."""
        self.passed_on: set[Key] = set()
        """The records to send, even if this phone has not changed them."""

    @cached_property
    def table(self) -> Table:
        damaged = "is damaged, and is kept as it is."
        return self._load(TABLE, Table, "This table's record", damaged)

    @cached_property
    def party(self) -> dict[str, None]:
        """The ids, as a set that keeps its order."""
        return self._roster()[0].copy()

    @cached_property
    def roster(self) -> Roster:
        return self._roster()[1]

    def _roster(self) -> tuple[dict[str, None], Roster]:
        return read_roster(self._inputs.roster, npcs=self.phone == GM)

    @property
    def phone(self) -> str:
        """Which player's phone this is, or `GM`."""
        try:
            return self.table.sharing.phone if self.table.sharing else GM
        except RollwiseError:
            return GM

    def plays(self, who: str) -> bool:
        """Whether this phone may roll for a character, and change their sheet."""
        if self.phone == GM or not who:
            return True
        line = self.roster.line(who)
        return line is not None and line.player == self.phone

    @property
    def device(self) -> str:
        return self.table.writer or new_device(self.phone, self.stamp)

    @property
    def timestamp(self) -> str:
        return timestamp(max(milliseconds(self.now), self.table.clock + 1), self.device)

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

    def need(self, keys: Iterable[Key], queries: Iterable[Sequence[object]] = ()) -> None:
        """Asking for many at once saves the page a turn for each."""
        self._used.update(keys := list(keys))
        missing = [key for key in keys if key not in self._given and key not in self.written]
        missing = [] if self.is_new else missing
        self._asked.update(asked := list(map(as_json, queries)))
        unasked = [key for key in asked if key not in self._inputs.queries]
        if missing or unasked:
            raise RecordsNeededError(replace(_needs(missing), queries=unasked))

    def used(self) -> Needs:
        """What this call read. The next is likely to want the same, and can be sent it unasked."""
        return replace(_needs(sorted(self._used - self._unasked)), queries=sorted(self._asked))

    def query(self, name: str, *arguments: object) -> Any:
        self.need((), [asked := [name, *arguments]])
        return self._inputs.queries[as_json(asked)]

    def newest(self, who: str, most: int) -> list[int]:
        """The numbers of the latest entries, or of the latest about one character."""
        return self.entries_from("log", who, most)

    def entries_from(self, query: str, *arguments: object) -> list[int]:
        """The numbers of the entries that a query gives, which can then be read."""
        found = load(
            self.query(query, *arguments), list[tuple[int, Any]], "The log cannot be read."
        )
        records: dict[Key, Any] = {("entry", str(number)): record for number, record in found}
        self._given |= records
        self._unasked.update(records)
        return [number for number, _ in found]

    def saved(self, key: Key) -> Any:
        """A record as storage has it, with what is kept beside it for merging."""
        if self.is_new:
            return marked(self._before[key], self.table.game) if key == TABLE else None
        self.need([key])
        return self._as_given(key)

    def _as_given(self, key: Key) -> Any:
        if key[0] != "character" or key not in self._given:
            return self._given.get(key)
        if key not in self._parsed:
            self._parsed[key] = record_in(self._given[key])
        return self._parsed[key]

    def record(self, key: Key) -> object:
        self.need([key])
        return self.written[key] if key in self.written else self.original(key)

    def original(self, key: Key) -> object:
        """A record as it was before this call, or None if there was none."""
        if key not in self._before:
            game, record = (
                "" if key == TABLE else self.table.game,
                None if self.is_new else self._as_given(key),
            )
            try:
                self._before[key] = None if is_deleted(record) else upgraded(key[0], record, game)
            except RollwiseError as error:
                self._before[key], self._unreadable[key] = record, error
        return self._before[key]

    def _load(self, key: Key, shape: type[Value], what: str, damaged: str) -> Value:
        record = self.record(key)
        try:
            if key in self._unreadable and key not in self.written:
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
            key: Key = ("character", who)
            self.need([key])
            kind = self.game.sheets.kind
            known = key not in self.written and character_in(self._given[key], self.table.game)
            self._loaded[who] = known or self._load(key, kind, "This sheet", damaged)
        return self._loaded[who]

    def character_before(self, who: str) -> Character[Any] | None:
        """As they were before this call, if they were here and could be read."""
        key: Key = ("character", who)
        record = self.original(key)
        if record and (known := character_in(self._given.get(key, "null"), self.table.game)):
            return known
        try:
            return load(record, self.game.sheets.kind, "")
        except RollwiseError:
            return None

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
        return self.present(list(self.party))

    def tags(self, ids: Sequence[str]) -> dict[str, list[Tag]]:
        sheets = {each.id: self.game.sheets.tags(each, self) for each in self.present(ids)}
        return {who: sheets.get(who, []) for who in ids}

    def prepared(self, key: str) -> PreparedScene:
        if self.record(("scene", key)) is None:
            raise RollwiseError("That scene has been deleted.")
        damaged = "is damaged, and is kept as it is. A backup can bring it back."
        return self._load(("scene", key), PreparedScene, "This scene", damaged)

    @property
    def present_scene(self) -> PreparedScene:
        """It is blank unless the GM has put something in it, and on a player's phone."""
        key = self.table.scene.key
        if key not in self._scenes:
            self._scenes[key] = PreparedScene(key)
            if self.table.game and self.phone == GM:
                with suppress(RollwiseError):
                    self._scenes[key] = self.prepared(key)
        return self._scenes[key]

    @property
    def scene_name(self) -> str:
        view = self.table.players_view
        return (
            self.present_scene.name if self.phone == GM else view.name * (view.scene == self.scene)
        )

    @property
    def in_scene(self) -> Sequence[RosterLine]:
        npcs, turns = self.present_scene.npcs, self.table.turns
        here = self.roster.among([*npcs, *(turns.ids if turns else ())])
        return self.roster.players + tuple(each for each in here if each.npc)

    def entry(self, number: int) -> Entry:
        if number not in self._entries:
            what, damaged = f"Entry {number} of the log", "is missing or damaged."
            self._entries[number] = self._load(("entry", str(number)), Entry, what, damaged)
        return self._entries[number]

    def load_entries(self, numbers: Iterable[int]) -> None:
        """Readies many for `entry`, by a shorter way. Any that is not sound is left to it."""
        keys: dict[int, Key] = {number: ("entry", str(number)) for number in numbers}
        self.need(keys.values())
        for number, key in keys.items():
            if number not in self._entries and key not in self.written and not self.is_new:
                try:
                    self._entries[number] = read("entry", self._given[key], Entry, self.table.game)
                except RollwiseError:
                    continue

    def readable_entry(self, number: int) -> Entry | None:
        try:
            return self.entry(number)
        except RollwiseError:
            return None

    def parts_of_entries(self, numbers: Sequence[int], shape: type[Value]) -> Iterator[Value]:
        """Just the fields that `shape` has, of each in which they can be read."""
        keys: list[Key] = [("entry", str(number)) for number in numbers]
        self.need(keys)
        for key in keys:
            try:
                record = upgraded("entry", self._given[key], self.table.game)
            except RollwiseError:
                continue
            if part := load_part(record, shape):
                yield part

    def roll(self, die: Die) -> int:
        face = die.require(self._replayed.pop(0)) if self._replayed else die.roll()
        self.rolled.append(face)
        return face

    def new_id(self) -> str:
        """A player's start with their phone's id, which shows others who made the character."""
        return f"{self.phone}{self.stamp}{len(self.written)}"

    def begin(self, table: Table) -> None:
        """Turn to a table that does not exist yet."""
        self.roll_back()
        self.party, self.roster = {}, Roster()
        self._before, self.is_new = {TABLE: dump(table)}, True
        self.put_table(table)

    def put_table(self, table: Table) -> None:
        self.written[TABLE] = dump(table)
        self.table = table

    def put_character(self, character: Character[Any], sets: Collection[str] = ()) -> None:
        """A change to a track adds to what other phones did meanwhile, unless this `sets` it."""
        if sets:
            self.sets.setdefault(character.id, set()).update(sets)
        elif character == self._loaded.get(character.id):
            return  # Most rolls leave the sheet as it was.
        if character.id not in self.party:
            self.party[character.id] = None
            self._before["character", character.id] = None
        record = _readable(dump(character), self.game.sheets.kind)
        self.written["character", character.id] = record
        self._loaded[character.id] = character

    def put_scene(self, scene: PreparedScene, sets: Collection[str] = ()) -> None:
        if sets:
            self.sets.setdefault(scene.id, set()).update(sets)
        self.need([("scene", scene.id)])
        self.put(("scene", scene.id), _readable(dump(scene), PreparedScene))

    def remove(self, key: Key) -> None:
        try:
            (self.character if key[0] == "character" else self.prepared)(key[1])
        except RollwiseError:
            self._before[key] = self.saved(key)  # So that Undo puts it back just as it was.
        self.written[key] = None
        self._scenes.clear()

    def put_entry(self, entry: Entry) -> None:
        self.written["entry", str(entry.number)] = _readable(dump_lean(entry), Entry)
        self._entries.pop(entry.number, None)

    def put(self, key: Key, record: object) -> None:
        """Put a record as JSON, as undoing and merging do."""
        self.original(key)
        if record is not None and isinstance(self._unreadable.get(key), NewerError):
            raise NewerError("Something that this step changed")
        self.written[key] = record
        self._loaded.pop(key[1], None)
        self._scenes.clear()
        if key[0] == "entry":
            self._entries.pop(int(key[1]), None)
        if key == TABLE:
            vars(self).pop("table", None)  # Forget the cached one.

    def changes(self) -> tuple[Change, ...]:
        return tuple(
            Change(*key, difference(after, before), difference(before, after))
            for key, after in self.written.items()
            if after != (before := self.original(key)) or key[1] in self.sets
        )

    @property
    def has_changed(self) -> bool:
        changed = (after != self.original(key) for key, after in self.written.items())
        return bool(self.is_new or self.merged or self.sets or self.passed_on) or any(changed)
