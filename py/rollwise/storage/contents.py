"""Everything that this phone has saved, and writing it out as a backup."""

from dataclasses import dataclass, field
from typing import Any

from rollwise.records import as_json
from rollwise.storage.migrations import FORMAT

BACKUP = "rollwise-backup"


@dataclass(frozen=True)
class Stored:
    """One table as this phone has it, whether or not it can be read."""

    table: Any
    characters: dict[str, Any] = field(default_factory=dict)
    gaps: list[int] = field(default_factory=list)
    """The numbers that its log lacks."""
    whole_party: bool = True
    """False if storage could not be read, and these are only the characters that were in memory."""
    unsaved: int = 0
    """How many of its last commits have not reached storage."""
    scenes: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Contents:
    tables: dict[str, Stored]
    fault: str = ""
    """The name of the error, if storage could not be read."""


def backup_file(contents: Contents, now: str) -> dict[str, Any]:
    """A file in parts: text, or a log for the page to copy in, so that Python never holds one."""
    parts: list[object] = ["[" + as_json({"format": BACKUP, "version": FORMAT, "made": now})]
    for key, stored in contents.tables.items():
        count = len(stored.characters) if stored.whole_party else None
        records: list[object] = [
            {
                "table": stored.table,
                "characters": count,
                "unsaved": stored.unsaved,
                "scenes": len(stored.scenes),
            }
        ]
        records += ({"character": each} for each in stored.characters.values())
        records += ({"scene": each} for each in stored.scenes.values())
        parts.append("".join(f",\n{as_json(record)}" for record in records))
        # Another tab may be playing on. What it adds belongs to a later backup.
        last = stored.table.get("entries") if isinstance(stored.table, dict) else None
        parts.append({"log": key, "last": last, "before": ',\n{"entry":', "after": "}"})
    # A share sheet takes .txt but not .json.
    name = f"rollwise-backup-{now[:10]}.txt"
    return {"name": name, "type": "text/plain", "parts": [*parts, "\n]\n"]}
