"""A Shaper's sheet, and what Energy does on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TypeVar

from rollwise.characters import Character
from rollwise.errors import MissingNumbersError, RollwiseError
from rollwise.names import bare, folded, require_name
from rollwise.parsing import LARGEST, require_whole
from rollwise.parts import Part
from rollwise.wording import number

SHAPING = "Shaping"
FORMS = {name.lower(): name for name in ("Physical", "Social", "Mental")}
QUALITIES = ("Strength", "Agility", "Fortitude")
ATTRIBUTES = tuple(f"{form} {quality}" for form in FORMS.values() for quality in QUALITIES)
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
    for row in rows if known_as else ():
        if id_of(row) == known_as:
            return row
    # A sheet from the first release may have two names that differ only in their spaces.
    for row in rows:
        if row.name == name:
            return row
    wanted = bare(name)
    return next((row for row in rows if bare(row.name) == wanted), None) if wanted else None


@dataclass(frozen=True)
class Sheet:
    attributes: tuple[Attribute, ...]
    aptitudes: tuple[Aptitude, ...]
    shaping: int
    energy: int
    rests: int = 0
    """Counted so that a secret roll knows whether one has come since."""
    physical_damage: int = 0
    social_damage: int = 0
    mental_damage: int = 0
    full_health: dict[str, int] = field(default_factory=dict)
    """By form, where the sheet overrides it."""
    tries: dict[str, int] = field(default_factory=dict)
    """By form, the rolls made to come back from 0."""
    broken_down: bool = False
    """They were healed too late to rally."""
    unknown: dict[str, bool] = field(default_factory=dict)
    """The ids of an NPC's Attributes that have not been needed yet."""

    def __post_init__(self) -> None:
        for form in FORMS:
            require_whole(getattr(self, f"{form}_damage"), form, least=0, most=3 * LARGEST)
        require_whole(self.shaping, "shaping", least=0)
        for name, rows in (("attributes", self.all_attributes), ("aptitudes", self.aptitudes)):
            if len(rows) > MOST_ROWS:
                raise RollwiseError(f"A sheet can have up to {MOST_ROWS} of these.", name)
        require_whole(self.energy, "energy", least=0)

    @property
    def full_energy(self) -> int:
        return self.shaping

    def attribute(self, known_as: str) -> Attribute | None:
        """One that the rules name, whatever the sheet has come to call it."""
        return find(self.attributes, known_as, known_as)

    def points(self, known_as: str) -> int:
        return row.points if (row := self.attribute(known_as)) else 0

    @property
    def all_attributes(self) -> tuple[Attribute, ...]:
        return (*self.attributes, _shaping_row(self.shaping))


@cache
def _shaping_row(points: int) -> Attribute:
    return Attribute(SHAPING, points)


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


def stats(sheet: Sheet) -> dict[str, str]:
    rows: tuple[Attribute | Aptitude, ...] = (*sheet.all_attributes, *sheet.aptitudes)
    return {id_of(row): row.name for row in rows}


def require_known(character: Character[Sheet], *ids: str) -> None:
    if missing := {
        f"attributes.{place}.points": row.name
        for place, row in enumerate(character.sheet.attributes if character.sheet.unknown else ())
        if id_of(row) in ids and id_of(row) in character.sheet.unknown
    }:
        raise MissingNumbersError(character.id, character.name, missing)


def initiative(character: Character[Sheet]) -> list[Part]:
    require_known(character, *(ids := ("physical agility", "mental agility")))
    rows = filter(None, map(character.sheet.attribute, ids))
    return [Part(row.name, row.points) for row in rows]


def facts(sheet: Sheet) -> dict[str, str]:
    return {
        **{
            row.name: number(row.points)
            for row in sheet.attributes
            if id_of(row) not in sheet.unknown
        },
        **{f"Full {FORMS.get(key)} Health": number(n) for key, n in sheet.full_health.items()},
        **{
            f"{row.name} ({'Learned' if row.learned else 'Innate'})": number(row.points)
            for row in sheet.aptitudes
        },
        SHAPING: number(sheet.shaping),
    }


def summary(sheet: Sheet) -> str:
    best = sorted(sheet.aptitudes, key=lambda row: -row.points)[:3]
    return " · ".join(f"{row.name} {row.points}" for row in best) or "No Aptitudes yet"
