"""What restoring a backup would do to each table. Work that the backup lacks is never lost."""

import json
import zlib
from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.records import load
from rollwise.table.backup import Found, Reading
from rollwise.table.saved import Table
from rollwise.typed import LONGEST_NAME
from rollwise.wording import counted


@dataclass(frozen=True)
class Step:
    source: str
    """The table's id in the backup."""
    text: str
    table: Table | None = None
    """The record to write, if any. Its characters and log go with it."""
    built_on: str = ""
    choice: str = ""
    """Where writing it is optional, the words beside the tick box."""


@dataclass(frozen=True)
class Restoration:
    steps: list[Step]
    remarks: list[str]


def plan_restore(reading: Reading, here: dict[str, Any]) -> Restoration:
    remarks = [] if reading.tables else ["This backup has no tables."]
    if reading.damaged:
        remarks.append(f"{counted(reading.damaged, 'damaged record')} will be left out.")
    whole = not reading.damaged
    return Restoration([_step(found, here, whole) for found in reading.tables], remarks)


def _step(found: Found, here: dict[str, Any], whole: bool) -> Step:
    # A restored table counts its edits under a new name, as the old one may be counting on.
    saved = replace(found.table, writer="")
    holds = (
        f"{counted(found.characters, 'character')}, {counted(found.entries, 'entry', 'entries')}"
    )
    about = f"{saved.name} ({holds})"
    if saved.id not in here:
        return Step(saved.id, f"{about} will be added.", saved)
    mine, copy = _readable(here[saved.id]), _copy(saved)
    if mine and whole and _includes(saved, mine) and saved.edits != mine.edits:
        return Step(
            saved.id, f"{about} is newer than yours, and will update it.", saved, mine.stamp
        )
    if copy.id in here:
        return Step(saved.id, f"{about} is already here as a copy.")
    if mine and _includes(mine, saved):
        how = "is already here" if saved.edits == mine.edits else "is older than yours, which stays"
        return Step(saved.id, f"{about} {how}.", copy, choice="Add the backup's as a copy")
    return Step(saved.id, f"{about} differs from yours, which stays. It is added as a copy.", copy)


def _readable(record: object) -> Table | None:
    try:
        return load(record, Table, "")
    except RollwiseError:
        return None


def _includes(table: Table, other: Table) -> bool:
    return all(table.edits.get(writer, 0) >= count for writer, count in other.edits.items())


def _copy(table: Table) -> Table:
    """The same backup always gives the same copy, so restoring twice makes no duplicate."""
    version = zlib.crc32(json.dumps(table.edits, sort_keys=True).encode())
    suffix = " (from backup)"
    name = table.name[: LONGEST_NAME - len(suffix)] + suffix
    return replace(table, id=f"{table.id}x{version:x}", name=name)
