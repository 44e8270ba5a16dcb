"""A Shaper's sheet, and what Energy does on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import TypeVar

from rollwise.errors import RollwiseError
from rollwise.names import bare, folded, require_name
from rollwise.parsing import LARGEST, require_whole
from rollwise.tracks import Track
from rollwise.wording import number

SHAPING = "Shaping"
ATTRIBUTES = tuple(
    f"{form} {quality}"
    for form in ("Physical", "Social", "Mental")
    for quality in ("Strength", "Agility", "Fortitude")
)
MOST_ROWS = 100
ENERGY_A_USE = 1


@dataclass(frozen=True)
class Attribute:
    name: str
    points: int
    id: str = ""
    """Empty until it is renamed, as its first name serves: see `id_of`."""

    def __post_init__(self) -> None:
        require_name(self.name)
        require_whole(self.points, "points")


@dataclass(frozen=True)
class Aptitude:
    name: str
    points: int
    learned: bool = False
    id: str = ""

    def __post_init__(self) -> None:
        require_name(self.name)
        require_whole(self.points, "points", least=0)


Named = TypeVar("Named", Attribute, Aptitude)


def id_of(row: Attribute | Aptitude) -> str:
    """What a pin or a form knows a row by, whatever it comes to be called."""
    return row.id or folded(row.name)


def find(rows: Sequence[Named], name: str, known_as: str = "") -> Named | None:
    """The row with an id, or else the one with a name."""
    by_id = (row for row in rows if known_as and id_of(row) == known_as)
    # A sheet from the first release may have two names that differ only in their spaces.
    as_typed = (row for row in rows if row.name == name)
    wanted = bare(name)
    return next(chain(by_id, as_typed, (row for row in rows if bare(row.name) == wanted)), None)


@dataclass(frozen=True)
class Sheet:
    attributes: tuple[Attribute, ...]
    aptitudes: tuple[Aptitude, ...]
    shaping: int
    energy: int
    rests: int = 0
    """Counted so that a secret roll knows whether one has come since."""

    def __post_init__(self) -> None:
        require_whole(self.shaping, "shaping", least=0)
        for name, rows in (("attributes", self.all_attributes), ("aptitudes", self.aptitudes)):
            if len(rows) > MOST_ROWS:
                raise RollwiseError(f"A sheet can have up to {MOST_ROWS} of these.", name)
        require_whole(self.energy, "energy", least=0)

    @property
    def full_energy(self) -> int:
        return self.shaping

    @property
    def all_attributes(self) -> tuple[Attribute, ...]:
        return (*self.attributes, Attribute(SHAPING, self.shaping))


def gain_energy(sheet: Sheet, amount: int) -> Sheet:
    return replace(sheet, energy=min(sheet.energy + amount, LARGEST))


def spend_energy(sheet: Sheet) -> Sheet:
    if sheet.energy < ENERGY_A_USE:
        raise RollwiseError("There is no Energy left to spend.", "spend")
    return gain_energy(sheet, -ENERGY_A_USE)


def rest(sheet: Sheet) -> Sheet:
    return replace(sheet, energy=sheet.full_energy, rests=sheet.rests + 1)


def aptitude_names(sheet: Sheet) -> list[str]:
    return [row.name for row in sheet.aptitudes]


def merge_aptitudes(sheet: Sheet, old: str, new: str) -> Sheet:
    """A sheet that has both keeps the one with more points."""
    both = [row for row in sheet.aptitudes if bare(row.name) in (bare(old), bare(new))]
    if not both:
        return sheet
    best = max(both, key=lambda row: row.points)
    kept = replace(best, name=new, id="" if id_of(best) == folded(new) else id_of(best))
    rows = (
        kept if row is best else row for row in sheet.aptitudes if row is best or row not in both
    )
    return replace(sheet, aptitudes=tuple(rows))


TRACKS = (Track("energy", "Energy", lambda sheet: sheet.full_energy, overflows=True),)


def facts(sheet: Sheet) -> dict[str, str]:
    return {
        **{row.name: number(row.points) for row in sheet.attributes},
        **{
            f"{row.name} ({'Learned' if row.learned else 'Innate'})": number(row.points)
            for row in sheet.aptitudes
        },
        SHAPING: number(sheet.shaping),
    }


def summary(sheet: Sheet) -> str:
    best = sorted(sheet.aptitudes, key=lambda row: -row.points)[:3]
    return " · ".join(f"{row.name} {row.points}" for row in best) or "No Aptitudes yet"
