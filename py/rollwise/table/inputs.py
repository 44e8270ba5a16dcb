"""What the page sends with a call, and how a call asks it for more."""

from dataclasses import dataclass, field
from typing import Any

from rollwise.records import dump
from rollwise.storage.migrations import marked
from rollwise.storage.packs import Pack
from rollwise.storage.schema import Table


def blank_table() -> Any:
    return marked(dump(Table()), "")


@dataclass(frozen=True)
class Inputs:
    """What the page sends with a call."""

    table: Any = field(default_factory=blank_table)
    roster: str = "[]"
    """Each character's `RosterLine`. As text, it is read only when it changes."""
    characters: dict[str, str] = field(default_factory=dict)
    """As text too."""
    scenes: dict[str, Any] = field(default_factory=dict)
    entries: dict[str, Any] = field(default_factory=dict)
    packs: tuple[Pack, ...] = ()
    """More entries, which are attached to the request."""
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
class Needs:
    characters: list[str] = field(default_factory=list)
    scenes: list[str] = field(default_factory=list)
    entries: list[str] = field(default_factory=list)
    queries: list[str] = field(default_factory=list)


class RecordsNeededError(Exception):
    """The call needs more records. The page adds them and calls again."""

    def __init__(self, needs: Needs) -> None:
        self.needs = needs
