"""What restoring a backup would do to each table. Work that the backup lacks is never lost."""

from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.records import load
from rollwise.storage.backup import Found, Reading
from rollwise.storage.schema import Table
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
    return Restoration([_step(found, here) for found in reading.tables], remarks)


def _step(found: Found, here: dict[str, Any]) -> Step:
    saved, about = _as_saved(found), _about(found)
    # With no edits to its name, a table that is not whole gives way to any backup that is.
    written = saved if found.whole else replace(saved, edits={})
    if saved.id not in here:
        return Step(saved.id, f"{about} will be added.", written)
    mine, copy = _readable(here[saved.id]), _copy(written)
    if mine and mine.stamp == saved.stamp:
        again = "Write it again, to mend any damage" if found.whole else ""
        return Step(
            saved.id, f"{about} is already here.", saved if again else None, mine.stamp, again
        )
    if mine and found.whole and _includes(saved, mine):
        return Step(
            saved.id, f"{about} is newer than yours, and will update it.", saved, mine.stamp
        )
    if copy.id in here:
        return Step(saved.id, f"{about} is already here as a copy.")
    if mine and _includes(mine, saved):
        older = f"{about} is older than yours, which stays."
        return Step(saved.id, older, copy, choice="Add the backup's as a copy")
    return Step(saved.id, f"{about} differs from yours, which stays. It is added as a copy.", copy)


def _about(found: Found) -> str:
    holds = [counted(found.characters, "character"), counted(found.entries, "entry", "entries")]
    return f"{found.table.name} ({', '.join(holds)}{'' if found.whole else ', incomplete'})"


def _as_saved(found: Found) -> Table:
    """The phone that it came from may count on, so no count here may pass for one of its own."""
    table, unsaved = found.table, found.opening.unsaved
    edits = dict(table.edits)
    if unsaved > 0:
        edits[table.writer] = edits.get(table.writer, 0) - unsaved
        edits[f"unsaved {table.stamp}"] = unsaved
    return replace(table, edits=edits, writer="")


def _readable(record: object) -> Table | None:
    try:
        return load(record, Table, "")
    except RollwiseError:
        return None


def _includes(table: Table, other: Table) -> bool:
    return all(table.edits.get(writer, 0) >= count for writer, count in other.edits.items())


def _copy(table: Table) -> Table:
    """The same backup always gives the same copy, so restoring twice makes no duplicate."""
    suffix = " (from backup)"
    name = table.name[: LONGEST_NAME - len(suffix)] + suffix
    return replace(table, id=f"{table.id}x{table.stamp}", name=name)
