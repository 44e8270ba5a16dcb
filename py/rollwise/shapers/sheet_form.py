"""A Shaper's sheet as it is typed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rollwise.errors import RollwiseError, within
from rollwise.names import bare, folded, read_name
from rollwise.parsing import read_number
from rollwise.shapers.sheet import ATTRIBUTES, SHAPING, Aptitude, Attribute, Named, Sheet, id_of
from rollwise.tracks import under_new_maximum


@dataclass(frozen=True)
class Row:
    name: str = ""
    points: str = ""
    learned: bool = False
    id: str = ""
    """Empty for a new row."""


@dataclass(frozen=True)
class SheetForm:
    attributes: tuple[Row, ...] = tuple(Row(name) for name in ATTRIBUTES)
    aptitudes: tuple[Row, ...] = (Row(),)
    shaping: str = ""
    energy: str = ""


def read(form: SheetForm, before: Sheet | None) -> Sheet:
    """A new character starts with full Energy."""
    sheet = Sheet(
        _read_rows(form.attributes, "attributes", _attribute, reserved=SHAPING),
        _read_rows(form.aptitudes, "aptitudes", _aptitude),
        read_number(form.shaping, "shaping", least=0),
        read_number(form.energy, "energy", least=0),
        before.rests if before else 0,
    )
    if not before:
        return replace(sheet, energy=sheet.full_energy)
    if sheet.energy != before.energy:
        return sheet
    energy = under_new_maximum(sheet.energy, before.full_energy, sheet.full_energy)
    return replace(sheet, energy=energy)


def _read_rows(
    rows: tuple[Row, ...], section: str, each: Callable[[Row], Named], reserved: str = ""
) -> tuple[Named, ...]:
    filled: list[Named] = []
    as_saved, ids = {bare(reserved): False}, {folded(reserved), *(row.id for row in rows)}
    for place, row in enumerate(rows):
        if not (row.name.strip() or row.points.strip()):
            continue
        with within(f"{section}.{place}"):
            read = each(row)
        name = folded(read.name)
        # Two that differ only in their spaces may be left from the first release, or two phones.
        if bare(name) in as_saved and not (row.id == name and as_saved[bare(name)]):
            raise RollwiseError(f"“{read.name}” is on the sheet twice. Rename one.", section)
        known_as = row.id or name
        while not row.id and known_as in ids:  # It has the name that another row began with.
            known_as += "+"
        as_saved[bare(name)] = row.id == name
        ids.add(known_as)
        filled.append(replace(read, id="" if known_as == name else known_as))
    return tuple(filled)


def _attribute(row: Row) -> Attribute:
    return Attribute(read_name(row.name, "name"), read_number(row.points, "points"))


def _aptitude(row: Row) -> Aptitude:
    return Aptitude(read_name(row.name, "name"), read_number(row.points, "points"), row.learned)


def write(sheet: Sheet) -> SheetForm:
    return SheetForm(
        tuple(Row(row.name, str(row.points), id=id_of(row)) for row in sheet.attributes),
        tuple(Row(row.name, str(row.points), row.learned, id_of(row)) for row in sheet.aptitudes),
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
