"""A Shaper's sheet as it is typed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from rollwise.errors import within
from rollwise.shapers.sheet import ATTRIBUTES, Aptitude, Attribute, Sheet
from rollwise.typed import read_name, read_number

Read = TypeVar("Read")


@dataclass(frozen=True)
class Row:
    name: str = ""
    points: str = ""
    learned: bool = False


@dataclass(frozen=True)
class SheetForm:
    attributes: tuple[Row, ...] = tuple(Row(name) for name in ATTRIBUTES)
    aptitudes: tuple[Row, ...] = (Row(),)
    shaping: str = ""
    energy: str = ""


def read(form: SheetForm, before: Sheet | None) -> Sheet:
    """A new character starts with full Energy."""
    sheet = Sheet(
        _read_rows(form.attributes, "attributes", _attribute),
        _read_rows(form.aptitudes, "aptitudes", _aptitude),
        read_number(form.shaping, "shaping", least=0),
        read_number(form.energy, "energy", least=0),
    )
    return sheet if before else replace(sheet, energy=sheet.full_energy)


def _read_rows(
    rows: tuple[Row, ...], section: str, each: Callable[[Row], Read]
) -> tuple[Read, ...]:
    filled = []
    for place, row in enumerate(rows):
        if row.name.strip() or row.points.strip():
            with within(f"{section}.{place}"):
                filled.append(each(row))
    return tuple(filled)


def _attribute(row: Row) -> Attribute:
    return Attribute(read_name(row.name, "name"), read_number(row.points, "points"))


def _aptitude(row: Row) -> Aptitude:
    return Aptitude(read_name(row.name, "name"), read_number(row.points, "points"), row.learned)


def write(sheet: Sheet) -> SheetForm:
    return SheetForm(
        tuple(Row(row.name, str(row.points)) for row in sheet.attributes),
        tuple(Row(row.name, str(row.points), row.learned) for row in sheet.aptitudes),
        str(sheet.shaping),
        str(sheet.energy),
    )


def _example(attributes: str, shaping: str, *aptitudes: Row) -> SheetForm:
    return SheetForm(tuple(map(Row, ATTRIBUTES, attributes.split())), aptitudes, shaping)


EXAMPLES = {
    "Byron": _example(
        "8 4 7 5 3 6 4 5 6", "2", Row("Bravery", "5"), Row("First Aid", "3", learned=True)
    ),
    "Odile": _example(
        "3 5 4 7 8 5 7 6 5",
        "4",
        Row("Persuasion", "5"),
        Row("Concentration", "2"),
        Row("Old Lore", "4", learned=True),
    ),
    "Scamp": _example(
        "5 7 4 3 6 5 4 6 5",
        "3",
        Row("Concentration", "4"),
        Row("Bravery", "2"),
        Row("Lockpicking", "5", learned=True),
    ),
}
