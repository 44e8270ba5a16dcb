"""A Shaper's sheet as it is drawn to pick from."""

from collections.abc import Iterable, Iterator

from rollwise.controls import presets
from rollwise.fields import Fields
from rollwise.game import TableView
from rollwise.names import folded, spellings
from rollwise.shapers.form import SideForm
from rollwise.shapers.sheet import (
    ATTRIBUTES,
    FORMS,
    QUALITIES,
    SHAPING,
    Aptitude,
    Attribute,
    Sheet,
    id_of,
)
from rollwise.shapers.task import DIFFICULTIES
from rollwise.widgets import Children, Choice, Option, Stepper, TextField, Toggle, group


def picks(
    side: SideForm, form: Fields, table: TableView[Sheet], *, with_shaping: bool = False
) -> Iterator[Children]:
    if side.who in table.party:
        sheet = table.cast([side.who])[0].sheet
        yield _attributes(form, sheet, with_shaping=with_shaping)
        yield _aptitudes(side, form, sheet, table)
    else:
        yield group(
            "pair",
            Stepper(form["attribute"], "Attribute", compact=True),
            Stepper(form["aptitude"], "Aptitude", least=0),
        )
        yield _learned(form)
    if side.leave or form.is_refused("aptitude"):
        yield leave(side, form)
    yield presets(form, "difficulty", DIFFICULTIES)


def _attributes(form: Fields, sheet: Sheet, *, with_shaping: bool) -> Iterator[Children]:
    """The book's nine make a grid, in which only one that is renamed needs its name."""

    def option(row: Attribute, note: str = "") -> Option:
        points = "?" if id_of(row) in sheet.unknown else str(row.points)
        return Option(row.name, row.name, points, note)

    rows = {id_of(row): row for row in (sheet.all_attributes if with_shaping else sheet.attributes)}
    usual, field = {folded(name): name for name in ATTRIBUTES}, form["attribute_name"]
    if usual.keys() <= rows.keys():
        nine = ((rows.pop(key), name) for key, name in usual.items())
        cells = [option(row, row.name * (row.name != name)) for row, name in nine]
        heads = (list(FORMS.values()), QUALITIES)
        yield Choice(field, "Attribute", cells, "grid", labelled=False, heads=heads)
        field = form.quiet("attribute_name")
    if rows:
        others = list(map(option, rows.values()))
        yield Choice(field, "Other Attributes", others, "wrap", labelled=False)
    yield form.error("attribute")


def _aptitudes(
    side: SideForm, form: Fields, sheet: Sheet, table: TableView[Sheet]
) -> Iterator[Children]:
    other = side.naming or side.aptitude_name not in ("", *(row.name for row in sheet.aptitudes))
    toggles = form.changes(aptitude_name="", naming=not other)
    options = [
        *(aptitude_option(form, row.name, row.name, str(row.points)) for row in sheet.aptitudes),
        Option(None, "No Aptitude", changes=toggles)
        if other
        else Option(None, "Other…", icon="more" if sheet.aptitudes else "", changes=toggles),
    ]
    field = form.quiet("aptitude_name")
    yield Choice(field, "Aptitude", options, "wrap", labelled=False, optional=True)
    if other:
        names = distinct(row for each in table.everyone() for row in each.sheet.aptitudes)
        known = [aptitude_option(form, name, name) for name in names]
        yield group(
            "inset",
            Choice(field, "The party's Aptitudes", known, "strip", labelled=False),
            by_hand(form, "Aptitude's name"),
        )
    elif side.learned:
        yield _learned(form)
    yield form.error("aptitude")


def aptitude_option(form: Fields, name: str, label: str, points: str = "") -> Option:
    return Option(name, label, points, changes=form.changes(aptitude_name=name, naming=False))


def distinct(rows: Iterable[Attribute | Aptitude]) -> list[str]:
    """One spelling of each name."""
    return spellings(row.name for row in rows)


def by_hand(form: Fields, label: str) -> Children:
    return TextField(form["aptitude_name"], label, also=form.changes(naming=True)), _learned(form)


def shaping_chip(form: Fields, sheet: Sheet) -> Choice:
    """Shaping is an Attribute too, but sits beside the Energy that it sets."""
    option = Option(SHAPING, SHAPING, str(sheet.shaping))
    return Choice(form.quiet("attribute_name"), SHAPING, [option], "alone")


def _learned(form: Fields) -> Toggle:
    return Toggle(form["learned"], "The Aptitude is Learned")


def leave(side: SideForm, form: Fields) -> Iterator[Children]:
    yield Toggle(form["leave"], "The GM allows a try without points")
    if side.leave:
        yield Stepper(
            form["unskilled_modifier"], "Penalty for no points", steps=(5,), placeholder=""
        )
