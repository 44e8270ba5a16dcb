"""Reading a backup a piece at a time, so that memory stays flat however long the campaign."""

import codecs
import json
import re
from dataclasses import dataclass, field
from json.encoder import encode_basestring_ascii
from typing import Any, Literal

from rollwise.errors import NewerError, RollwiseError
from rollwise.games import character_kind
from rollwise.records import DECODER, DEEPEST, as_json, dump, load, too_deep
from rollwise.scenes import PreparedScene
from rollwise.storage.contents import BACKUP
from rollwise.storage.migrations import FORMAT, read
from rollwise.storage.schema import MOST_CHARACTERS, MOST_MERGED, Entry, Table
from rollwise.upgrades import Json

LARGEST_BACKUP = 500_000_000
_LONGEST_RECORD = 20_000_000
_LONGEST_TOKEN = 16  # A number, `false` or a pair of \u escapes, split between two pieces.
_SPACE = re.compile(r"[\s\ufeff]*")
_COMMA = re.compile(f",{_SPACE.pattern}")

EMPTY = "This file is empty."
FOREIGN = "This file is not a Rollwise backup."
NEWER = "This backup is from a newer Rollwise. Update the app, then try again."
CUT_OFF = "This backup is cut off: its end is missing. Fetch the whole file and try again."
NOT_TEXT = "This file is not a whole Rollwise backup: it is not plain UTF-8 text, or is cut off."
DAMAGED = "This backup is damaged: it is no longer valid JSON."


@dataclass(frozen=True)
class Opening:
    """The record that starts each table."""

    table: Table
    characters: int | None
    """How many should follow. None if storage could not be read."""
    unsaved: int
    """How many of the table's last commits had not reached storage."""
    scenes: int = 0


@dataclass
class Found:
    opening: Opening
    record: dict[str, Any] = field(default_factory=dict)
    """The table as it was saved."""
    characters: list[str] = field(default_factory=list)
    deleted: int = 0
    scenes: list[str] = field(default_factory=list)
    entries: int = 0
    runs: list[tuple[int, int]] = field(default_factory=list)
    """The first and last number of each unbroken run of those entries."""
    logged: list[str] = field(default_factory=list)
    """Who its log leaves at the table, which names a character whose own record is unreadable."""

    @property
    def table(self) -> Table:
        return self.opening.table

    @property
    def whole(self) -> bool:
        expected = (self.opening.characters, self.opening.scenes, self.table.entries)
        return (len(self.characters) + self.deleted, len(self.scenes), self.entries) == expected

    def has_entry(self, number: int) -> bool:
        return any(first <= number <= last for first, last in self.runs)

    @property
    def lost(self) -> tuple[str, ...]:
        named = (
            self.logged if len(self.characters) + self.deleted != self.opening.characters else ()
        )
        lost = dict.fromkeys((*self.table.lost, *named))
        return tuple(who for who in lost if who not in self.characters)


@dataclass
class Reading:
    """How far the reading has come. The page hands it back with the next piece."""

    expects: Literal["[", "header", ",", "record", "end"] = "["
    rest: str = ""
    split: str = ""
    """In hex, the first bytes of a letter that ends in the next piece."""
    tables: list[Found] = field(default_factory=list)
    skipping: bool = False
    """Characters and entries belong to the table before them, so they go only if it did."""
    damaged: int = 0
    newer: int = 0

    def __post_init__(self) -> None:
        bytes.fromhex(self.split)  # So that any other text is refused as it is loaded.


@dataclass(frozen=True)
class Piece:
    reading: Reading
    records: str
    """A JSON list of `[table id, kind, {kind: record}]`, cut from the text as far as it can be."""


def read_backup(piece: bytes, size: int, last: bool, reading: Reading | None = None) -> Piece:
    if size > LARGEST_BACKUP:
        raise RollwiseError(f"A backup can be up to {LARGEST_BACKUP // 1_000_000} MB.")
    reading = reading or Reading()
    text, records = reading.rest + _decoded(piece, reading, last=last), []
    if too_deep(reading.rest.encode(errors="replace") + piece):
        nested = f"This backup is nested more than {DEEPEST} deep, so it cannot be one of ours."
        raise RollwiseError(nested if _begun(reading) else FOREIGN)
    place = _skip_space(text, 0)
    while place < len(text):
        if reading.expects in ("header", "record"):
            if not (reached := _next_value(text, place, reading)):
                break
            value, end = reached
            if kind := _take(value, reading):
                records.append(_passed_on(reading.tables[-1], kind, value, text[place:end]))
            # Most often a comma comes next, and taking it here saves a turn.
            comma = _COMMA.match(text, end)
            place = comma.end() if comma else _skip_space(text, end)
            reading.expects = "record" if comma else ","
        else:
            _take_mark(text[place], reading)
            place = _skip_space(text, place + 1)
    reading.rest = text[place:]
    if any(len(found.characters) > MOST_MERGED for found in reading.tables):
        raise RollwiseError(f"A table in this backup has over {MOST_CHARACTERS} characters.")
    if last and reading.expects != "end":
        raise RollwiseError(_unfinished(reading))
    return Piece(reading, f"[{','.join(records)}]")


def _decoded(piece: bytes, reading: Reading, *, last: bool) -> str:
    data = bytes.fromhex(reading.split) + piece
    try:
        text, used = codecs.utf_8_decode(data, "strict", last)
    except UnicodeDecodeError as error:
        raise RollwiseError(NOT_TEXT) from error
    reading.split = data[used:].hex()
    return text


def _passed_on(found: Found, kind: str, holder: Any, text: str) -> str:
    if holder[kind].pop("position", None) is not None:  # A restored table starts a new feed.
        text = as_json(holder)
    return f'[{encode_basestring_ascii(found.table.id)},"{kind}",{text}]'


def _skip_space(text: str, place: int) -> int:
    space = _SPACE.match(text, place)
    return space.end() if space else place


def _begun(reading: Reading) -> bool:
    return reading.expects not in ("[", "header")


def _broken(reading: Reading) -> RollwiseError:
    return RollwiseError(DAMAGED if _begun(reading) else FOREIGN)


def _unfinished(reading: Reading) -> str:
    if reading.expects == "[":
        return EMPTY
    return CUT_OFF if _begun(reading) or reading.rest[:1] in ("", "{") else FOREIGN


def _take_mark(mark: str, reading: Reading) -> None:
    match reading.expects, mark:
        case "[", "[":
            reading.expects = "header"
        case ",", ",":
            reading.expects = "record"
        case ",", "]":
            reading.expects = "end"
        case _:
            raise _broken(reading)


def _next_value(text: str, place: int, reading: Reading) -> tuple[Json, int] | None:
    """None if the value runs on into the next piece."""
    if text[place] != "{":
        raise _broken(reading)
    try:
        return DECODER.raw_decode(text, place)
    except json.JSONDecodeError as error:
        runs_on = error.msg.startswith("Unterminated") or error.pos > len(text) - _LONGEST_TOKEN
        if runs_on and len(text) - place < _LONGEST_RECORD:
            return None
        raise _broken(reading) from error
    except ValueError as error:
        raise _broken(reading) from error


def _take(value: Json, reading: Reading) -> str:
    """The kind of record that it is, if it is one to restore."""
    if reading.expects == "header":
        _check_header(value)
        return ""
    try:
        return _take_record(value, reading)
    except NewerError:
        reading.newer += 1
    except RollwiseError:
        # A backup holds even what the app could not read. That must not cost all the rest.
        reading.damaged += 1
    return ""


def _check_header(header: object) -> None:
    match header:
        case {"format": str(name), "version": int(version)} if name == BACKUP and version >= 1:
            if version > FORMAT:
                raise RollwiseError(NEWER)
        case _:
            raise RollwiseError(FOREIGN)


def _take_record(value: Json, reading: Reading) -> str:
    if "entry" in value and _in_a_table(reading):
        found = reading.tables[-1]
        _count(read("entry", value["entry"], Entry, found.table.game), found)
        return "entry"
    match value:
        case {"table": record, **rest}:
            reading.skipping = True
            table = dump(read("table", record, Table))
            opening = load({"table": table, **rest}, Opening, DAMAGED)
            if any(found.table.id == opening.table.id for found in reading.tables):
                raise RollwiseError(DAMAGED)
            reading.tables.append(Found(opening, record))
            reading.skipping = False
            return ""
        case {"character": {"deleted": True, "id": str()} as record} if _in_a_table(reading):
            found, kind = reading.tables[-1], "character"
            found.deleted += 1
        case {"character": record} if _in_a_table(reading):
            found, kind = reading.tables[-1], "character"
            game = found.table.game
            found.characters.append(read("character", record, character_kind(game), game).id)
        case {"scene": record} if _in_a_table(reading):
            found, kind = reading.tables[-1], "scene"
            found.scenes.append(read("scene", record, PreparedScene, found.table.game).id)
        case _:
            raise RollwiseError(DAMAGED)
    return kind


def _in_a_table(reading: Reading) -> bool:
    return bool(reading.tables) and not reading.skipping


def _count(entry: Entry, found: Found) -> None:
    number = entry.number
    first, last = found.runs[-1] if found.runs else (0, -1)
    if number > found.table.entries or (number <= last and found.has_entry(number)):
        raise RollwiseError(DAMAGED)
    found.entries += 1
    if number == last + 1:
        found.runs[-1] = (first, number)
    else:
        found.runs.append((number, number))
    for change in () if entry.undone else entry.changes:
        if change.record == "character" and None in (change.before, change.after):
            found.logged = [who for who in found.logged if who != change.id]
            found.logged += [] if change.after is None else [change.id]
