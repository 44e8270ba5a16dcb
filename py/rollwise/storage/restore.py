"""What restoring a backup would do to each table. Work that the backup lacks is never lost."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import NewerError, RollwiseError
from rollwise.games import GAMES, character_kind
from rollwise.names import unused_name
from rollwise.records import dump
from rollwise.scenes import PreparedScene
from rollwise.storage.backup import Found, Reading
from rollwise.storage.contents import Stored
from rollwise.storage.migrations import Kind, is_deleted, marked, read, readable
from rollwise.storage.schema import MOST_CHARACTERS, Table
from rollwise.wording import counted, listed

_AS_A_COPY = "Add the backup's as a separate copy"


@dataclass(frozen=True)
class Only:
    characters: list[str]
    entries: list[int]
    scenes: list[str]


@dataclass(frozen=True)
class Step:
    source: str
    """The table's id in the backup."""
    text: str
    table: Any = None
    """The record to write, if any. Its characters and log go with it."""
    built_on: str = ""
    choice: str = ""
    """Where writing it is optional, the words beside the tick box."""
    only: Only | None = None
    """Where it mends a table, the records to write. All its others stay."""
    merges: bool = False
    """`table` is then the backup's own record, to merge with the one here."""


@dataclass(frozen=True)
class Restoration:
    steps: list[Step]
    remarks: list[str]


def plan_restore(reading: Reading, here: dict[str, Stored]) -> Restoration:
    remarks = [] if reading.tables else ["This backup has no tables."]
    if reading.damaged:
        remarks.append(f"{counted(reading.damaged, 'damaged record')} will be left out.")
    if reading.newer:
        remarks.append(
            f"{counted(reading.newer, 'record')} from a newer Rollwise will be left out. "
            "Update the app and restore this file again to get the rest."
        )
    return Restoration([step for found in reading.tables for step in _steps(found, here)], remarks)


def _steps(found: Found, here: dict[str, Stored]) -> Iterator[Step]:
    saved, about = _as_saved(found), _about(found)
    tables = {key: readable("table", each.table, Table) for key, each in here.items()}
    copy = _copy(saved, [table.name for table in tables.values() if table])

    def step(text: str, table: Table | None = None, built_on: str = "", choice: str = "") -> Step:
        return Step(
            saved.id,
            f"{about} {text}",
            table and _record(table, found.record),
            built_on,
            choice,
        )

    mine = tables.get(saved.id)
    mends = [
        mend
        for key in (saved.id, copy.id)
        if (table := tables.get(key)) and (mend := _mend(found, table, here[key]))
    ]
    if saved.id not in here:
        yield step("will be added.", saved)
    elif mine and mine.stamp == saved.stamp:
        again = (saved, mine.stamp, "Write it again, to mend any damage") if found.whole else ()
        yield from () if mends else [step("is already here.", *again)]
    elif mine and found.whole and _includes(saved, mine) and not mine.sharing:
        yield step("is newer than yours, and will update it.", saved, mine.stamp)
    elif mine and _may_merge(saved, mine) and not _includes(mine, saved):
        text = f"{about} has changes that yours lacks, and the two will be merged."
        record = found.record | {"edits": saved.edits if found.whole else {}}
        yield Step(saved.id, text, record, choice="Merge it", merges=True)
        if copy.id not in here:
            yield Step(saved.id, "", _record(copy, found.record), choice=_AS_A_COPY)
    elif copy.id in here:
        yield step("is already here as a copy.")
    elif mine and _includes(mine, saved):
        yield step("is older than yours, which stays.", copy, choice=_AS_A_COPY)
    else:
        yield step("differs from yours, which stays. It is added as a copy.", copy)
    yield from mends


def _mend(found: Found, mine: Table, here: Stored) -> Step | None:
    """Brings back what is lost or damaged here, from a backup that this table carried on from."""
    saved = _as_saved(found)
    same = mine.stamp == saved.stamp
    if not (same or _includes(mine, saved)):
        return None
    # Anyone else who is missing was deleted on purpose.
    lost = [
        who for who in found.characters if who not in here.characters and (same or who in mine.lost)
    ]
    room = MOST_CHARACTERS - sum(not is_deleted(each) for each in here.characters.values())
    damaged = [
        who for who in found.characters if _is_damaged("character", here.characters.get(who), mine)
    ]
    characters = damaged + lost[: max(room, 0)]
    # Another copy numbers its entries in the order that they reached it.
    same_numbers = same or not mine.merged or found.table.writer == mine.writer
    entries = [n for n in here.gaps if same_numbers and found.has_entry(n)]
    scenes = [
        key
        for key in found.scenes
        if key not in here.scenes or _is_damaged("scene", here.scenes[key], mine)
    ]
    if not (characters or entries or scenes):
        return None
    back = [counted(len(characters), "character")] if characters else []
    back += [counted(len(scenes), "scene")] if scenes else []
    back += [counted(len(entries), "entry", "entries")] if entries else []
    text = f"{mine.name} gets back {listed(back)} that it had lost. The rest of it stays."
    table = replace(mine, lost=tuple(who for who in mine.lost if who not in characters))
    return Step(
        saved.id,
        text,
        _record(table, here.table),
        mine.stamp,
        only=Only(characters, entries, scenes),
    )


def _is_damaged(kind: Kind, record: object, table: Table) -> bool:
    shape: type = PreparedScene if kind == "scene" else character_kind(table.game)
    try:
        read(kind, record, shape, table.game)
    except RollwiseError as error:
        return record is not None and not is_deleted(record) and not isinstance(error, NewerError)
    return False


def _record(table: Table, was: object) -> object:
    cells = {"cells": was["cells"]} if isinstance(was, dict) and "cells" in was else {}
    return marked(dump(table) | cells, table.game, was)


def _about(found: Found) -> str:
    holds = [
        counted(len(found.characters), "character"),
        counted(found.entries, "entry", "entries"),
    ]
    return f"{found.table.name} ({', '.join(holds)}{'' if found.whole else ', incomplete'})"


def _as_saved(found: Found) -> Table:
    """The phone that it came from may count on, so no count here may pass for one of its own."""
    table, unsaved = found.table, found.opening.unsaved
    edits = dict(table.edits)
    if unsaved > 0:
        edits[table.writer] = edits.get(table.writer, 0) - unsaved
        edits[f"unsaved {table.stamp}"] = unsaved
    # It is a new device, with a feed of its own, and connects to nothing until it is told to.
    sharing = table.sharing and replace(table.sharing, live=False, feed="")
    return replace(table, edits=edits, writer="", lost=found.lost, sharing=sharing)


def _may_merge(table: Table, other: Table) -> bool:
    """Timestamps must cover all that has happened since the two were one."""
    related = table.edits.keys() & other.edits.keys() or (table.sharing and other.sharing)
    is_known = table.game in GAMES or not table.game
    return bool(
        related and is_known and table.clock and other.clock and table.origin == other.origin
    )


def _includes(table: Table, other: Table) -> bool:
    """Format 1 wiped the edits of a table that it restored in part, so they are not enough."""
    edits = all(table.edits.get(writer, 0) >= count for writer, count in other.edits.items())
    return edits and bool(other.edits) and table.entries >= other.entries


def _copy(table: Table, taken: list[str]) -> Table:
    """The same backup always gives the same id, so restoring twice makes no duplicate."""
    name = unused_name(table.name, taken, "from backup")
    return replace(
        table,
        id=f"{table.id}x{table.stamp}",
        name=name,
        sharing=None,
        call=None,
        call_consequences={},
    )
