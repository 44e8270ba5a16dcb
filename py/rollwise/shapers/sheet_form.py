"""A Shaper's sheet as it is typed."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rollwise.errors import RollwiseError, within
from rollwise.names import bare, folded, read_name
from rollwise.parsing import read_number
from rollwise.shapers.sheet import (
    ATTRIBUTES,
    FORMS,
    SHAPING,
    Aptitude,
    Attribute,
    Named,
    Sheet,
    id_of,
)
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
    full_health: dict[str, str] = field(default_factory=lambda: dict.fromkeys(FORMS, ""))
    partial: bool = False
    """An Attribute left empty is asked for when it is needed, rather than taken as 0."""


def read(form: SheetForm, before: Sheet | None) -> Sheet:
    """A new character starts with full Energy."""
    attributes = _read_rows(form.attributes, "attributes", _attribute, reserved=SHAPING)
    typed = zip(attributes, filter(_is_filled, form.attributes), strict=True)
    sheet = replace(
        before or Sheet((), (), 0, 0),
        attributes=attributes,
        aptitudes=_read_rows(form.aptitudes, "aptitudes", _aptitude),
        shaping=read_number(form.shaping, "shaping", least=0),
        energy=read_number(form.energy, "energy", least=0),
        full_health={
            key: full
            for key in FORMS
            if (full := read_number(form.full_health.get(key, ""), f"full_health.{key}", least=1))
        },
        unknown={
            id_of(each): True for each, row in typed if form.partial and not row.points.strip()
        },
    )
    if not before:
        return replace(sheet, energy=sheet.full_energy)
    if sheet.energy != before.energy:
        return sheet
    energy = under_new_maximum(sheet.energy, before.full_energy, sheet.full_energy)
    return replace(sheet, energy=energy)


def _is_filled(row: Row) -> bool:
    return bool(row.name.strip() or row.points.strip())


def _read_rows(
    rows: tuple[Row, ...], section: str, each: Callable[[Row], Named], reserved: str = ""
) -> tuple[Named, ...]:
    filled: list[Named] = []
    as_saved, ids = {bare(reserved): False}, {folded(reserved), *(row.id for row in rows)}
    for place, row in enumerate(rows):
        if not _is_filled(row):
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
    def points(row: Attribute) -> str:
        return "" if id_of(row) in sheet.unknown else str(row.points)

    return SheetForm(
        tuple(Row(row.name, points(row), id=id_of(row)) for row in sheet.attributes),
        tuple(Row(row.name, str(row.points), row.learned, id_of(row)) for row in sheet.aptitudes),
        str(sheet.shaping),
        str(sheet.energy),
        {key: str(sheet.full_health.get(key, "")) for key in FORMS},
        partial=bool(sheet.unknown),
    )
