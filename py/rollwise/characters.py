"""A character: the game's sheet, and what every game keeps beside it."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from rollwise.conditions import Condition
from rollwise.errors import RollwiseError
from rollwise.names import read_note, require_name
from rollwise.parsing import require_whole
from rollwise.parts import Part
from rollwise.tracks import OwnTrack

Sheet = TypeVar("Sheet")

ANYONE = "Anyone"
NOTES = {"shared_notes": "Shared notes", "gm_notes": "The GM's notes", "notes": "Private notes"}
MOST_NAMED_ROLLS = 20
COLOURS = ("Sky", "Rose", "Amber", "Leaf", "Lilac", "Coral", "Mint", "Lemon")


@dataclass(frozen=True)
class NamedRoll:
    name: str
    dice: str

    def __post_init__(self) -> None:
        require_name(self.name)


@dataclass(frozen=True)
class Character(Generic[Sheet]):
    id: str
    name: str
    sheet: Sheet
    npc: bool = False
    notes: str = ""
    """Private to this phone."""
    as_of: str = ""
    """When another phone sent this sheet."""
    shared_notes: str = ""
    gm_notes: str = ""
    player: str = ""
    """The phone that plays it at a shared table."""
    played_until: dict[str, str] = field(default_factory=dict)
    """By phone, where the GM has taken it away, the timestamp up to which its changes count."""
    tracks: tuple[OwnTrack, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)
    """What is left on each of those, unless it is 0."""
    rolls: tuple[NamedRoll, ...] = ()
    conditions: dict[str, Condition] = field(default_factory=dict)
    hidden: bool = False
    """An NPC that the players know nothing of."""
    group: str = ""
    """NPCs that were made together, and have one sheet."""
    colour: str = ""
    """One of `COLOURS`. With none, an NPC is grey and a player's character goes by their id."""

    def __post_init__(self) -> None:
        if not self.id.isalnum():
            raise RollwiseError("A character's id is letters and digits.", "id")
        require_name(self.name)
        for name in NOTES:
            read_note(getattr(self, name), name)
        for left in self.counts.values():
            require_whole(left, "counts", least=0)

    def conditions_in(self, scene: str) -> dict[str, Condition]:
        return {key: each for key, each in self.conditions.items() if each.scene in ("", scene)}

    def modifiers(self, scene: str, *stats: str) -> tuple[Part, ...]:
        """What their conditions add to a check of these stats."""
        return tuple(
            Part(each.name, each.modifier)
            for each in self.conditions_in(scene).values()
            if each.modifier and each.stat in ("", *stats)
        )


@dataclass(frozen=True)
class RosterLine:
    id: str
    name: str
    npc: bool
    player: str = ""
    colour: str = ""


class Roster(tuple[RosterLine, ...]):
    """A party as it is listed, players first. Finding someone takes no longer among 200."""

    @cached_property
    def players(self) -> tuple[RosterLine, ...]:
        return tuple(each for each in self if not each.npc)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {each.id: place for place, each in enumerate(self)}

    def line(self, who: str) -> RosterLine | None:
        return self[self._places[who]] if who in self._places else None

    def among(self, ids: Iterable[str]) -> list[RosterLine]:
        places = self._places
        return [self[place] for place in sorted({places[who] for who in ids if who in places})]


def colour_of(who: str, chosen: object, *, npc: bool) -> str:
    if chosen in COLOURS:
        return str(chosen)
    return "" if npc else COLOURS[zlib.crc32(who.encode()) % len(COLOURS)]
