"""A Shaper's sheet, and what Energy does on it."""

from dataclasses import dataclass, replace

from rollwise.errors import RollwiseError
from rollwise.game import Character, Stage
from rollwise.shown import Card, Meter
from rollwise.typed import LARGEST, folded, read_name, require_whole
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

    def __post_init__(self) -> None:
        read_name(self.name, "name")
        require_whole(self.points, "points")


@dataclass(frozen=True)
class Aptitude:
    name: str
    points: int
    learned: bool = False

    def __post_init__(self) -> None:
        read_name(self.name, "name")
        require_whole(self.points, "points", least=0)


@dataclass(frozen=True)
class Sheet:
    attributes: tuple[Attribute, ...]
    aptitudes: tuple[Aptitude, ...]
    shaping: int
    energy: int

    def __post_init__(self) -> None:
        _require_distinct([SHAPING, *(row.name for row in self.attributes)], "attributes")
        _require_distinct([row.name for row in self.aptitudes], "aptitudes")
        require_whole(self.shaping, "shaping", least=0)
        require_whole(self.energy, "energy", least=0)

    @property
    def full_energy(self) -> int:
        return self.shaping

    def attribute(self, name: str) -> Attribute | None:
        wanted, rows = folded(name), (*self.attributes, Attribute(SHAPING, self.shaping))
        return next((row for row in rows if folded(row.name) == wanted), None)

    def has_aptitude(self, name: str) -> bool:
        return self.aptitude(name) in self.aptitudes

    def aptitude(self, name: str) -> Aptitude:
        """An Aptitude that is not on the sheet has no points."""
        wanted = folded(name)
        found = (row for row in self.aptitudes if folded(row.name) == wanted)
        return next(found, Aptitude(name or "Aptitude", 0))


def _require_distinct(names: list[str], field: str) -> None:
    if len(names) > MOST_ROWS:
        raise RollwiseError(f"A sheet can have up to {MOST_ROWS} of these.", field)
    seen: set[str] = set()
    for name in names:
        if (key := folded(name)) in seen:
            raise RollwiseError(f"“{name}” is on the sheet twice. Rename one.", field)
        seen.add(key)


def gain_energy(sheet: Sheet, amount: int) -> Sheet:
    return replace(sheet, energy=min(sheet.energy + amount, LARGEST))


def spend_energy(sheet: Sheet) -> Sheet:
    if sheet.energy < ENERGY_A_USE:
        raise RollwiseError("There is no Energy left to spend.", "spend")
    return gain_energy(sheet, -ENERGY_A_USE)


def act(sheet: Sheet, action: str) -> tuple[Sheet, str]:
    match action:
        case "energy+":
            return gain_energy(sheet, 1), "Energy up"
        case "energy-":
            return spend_energy(sheet), "Energy down"
        case "rest":
            return replace(sheet, energy=sheet.full_energy), "Rest"
    raise RollwiseError("Shapers has no such action.")


def facts(sheet: Sheet) -> dict[str, str]:
    return {
        **{row.name: number(row.points) for row in sheet.attributes},
        **{
            f"{row.name} ({'Learned' if row.learned else 'Innate'})": number(row.points)
            for row in sheet.aptitudes
        },
        SHAPING: number(sheet.shaping),
        "Energy": number(sheet.energy),
    }


def card(character: Character[Sheet], _stage: Stage[Sheet]) -> Card:
    sheet = character.sheet
    best = sorted(sheet.aptitudes, key=lambda row: -row.points)[:3]
    reading = f"{sheet.energy}/{sheet.full_energy}"
    return Card(
        summary=" · ".join(f"{row.name} {row.points}" for row in best) or "No Aptitudes yet",
        meters=[Meter("Energy", reading, down="energy-" if sheet.energy else "", up="energy+")],
    )
