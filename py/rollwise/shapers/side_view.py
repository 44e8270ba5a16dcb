"""One side of a Shapers check, as it is drawn."""

from collections.abc import Iterable, Iterator

from rollwise.characters import Character
from rollwise.controls import find, named_modifiers, presets
from rollwise.fields import Fields
from rollwise.game import TableView
from rollwise.names import spellings
from rollwise.shapers.form import SideForm
from rollwise.shapers.sheet import SHAPING, Aptitude, Attribute, Sheet, id_of
from rollwise.shapers.task import DIFFICULTIES
from rollwise.widgets import (
    Button,
    Children,
    Choice,
    Option,
    Stepper,
    TextField,
    Toggle,
    Widget,
    fold,
    group,
    hint,
)

_MOST_HELPERS_LISTED = 12
_OTHER = "\0other"
"""Stands for the chip "Other…", and so must be no Aptitude's name."""


def side_fields(
    side: SideForm, form: Fields, table: TableView[Sheet], *, opposed: bool
) -> Iterator[Children]:
    character = table.cast([side.who])[0] if side.who in table.party else None
    yield _from_sheet(side, form, character.sheet, table) if character else _typed_in(form)
    if side.leave or form.is_refused("aptitude"):
        yield leave(side, form)
    yield presets(form, "difficulty", DIFFICULTIES)
    yield modifier(form)
    energy = spending(form, may_defend=opposed)
    yield energy if character else None
    yield group(
        "folds",
        _helpers(side, form, character, table),
        more(side, form),
        not character
        and fold(
            "Energy", Stepper(form["shaping"], SHAPING, least=0), energy, in_use=bool(side.spend)
        ),
    )


def _from_sheet(
    side: SideForm, form: Fields, sheet: Sheet, table: TableView[Sheet]
) -> Iterator[Children]:
    attributes = [
        Option(row.name, row.name, "?" if id_of(row) in sheet.unknown else str(row.points))
        for row in sheet.attributes
    ]
    yield Choice(form["attribute_name"], "Attribute", attributes, "sheet", labelled=False)
    yield form.error("attribute")
    own = [row.name for row in sheet.aptitudes]
    other = side.naming or side.aptitude_name not in ("", *own)
    options = [
        aptitude_option(form, "", "None"),
        *(aptitude_option(form, row.name, row.name, str(row.points)) for row in sheet.aptitudes),
        Option(_OTHER, "Other…", changes=form.changes(aptitude_name="", naming=True)),
    ]
    yield Choice(
        form.quiet("aptitude_name", _OTHER if other else None), "Aptitude", options, "strip"
    )
    if other:
        names = distinct(row for each in table.everyone() for row in each.sheet.aptitudes)
        known = [aptitude_option(form, name, name) for name in names]
        yield group(
            "inset",
            Choice(
                form.quiet("aptitude_name"), "The party's Aptitudes", known, "strip", labelled=False
            ),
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


def _typed_in(form: Fields) -> Iterator[Children]:
    yield group(
        "pair",
        Stepper(form["attribute"], "Attribute", compact=True),
        Stepper(form["aptitude"], "Aptitude", least=0),
    )
    yield _learned(form)


def _learned(form: Fields) -> Toggle:
    return Toggle(form["learned"], "The Aptitude is Learned")


def leave(side: SideForm, form: Fields) -> Iterator[Children]:
    yield Toggle(form["leave"], "The GM allows a try without points")
    if side.leave:
        yield Stepper(
            form["unskilled_modifier"], "Penalty for no points", steps=(5,), placeholder=""
        )


def modifier(form: Fields) -> Stepper:
    return Stepper(form["modifier"], "Modifier", steps=(5, 10))


def more(side: SideForm, form: Fields) -> Widget:
    return fold(
        "Other difficulty, named modifiers",
        Stepper(form["difficulty"], "Starting TN", steps=(1, 10)),
        named_modifiers(form, modifier(form)),
        in_use=side.difficulty not in map(str, DIFFICULTIES) or bool(side.modifiers),
    )


def _helpers(
    side: SideForm, form: Fields, character: Character[Sheet] | None, table: TableView[Sheet]
) -> Widget:
    return fold(
        "Helpers",
        _team(side, form, character, table) if character else None,
        group(
            "pair",
            Stepper(form["skilled_helpers"], "Helpers with points", least=0),
            Stepper(form["unskilled_helpers"], "Helpers without", least=0),
        ),
        in_use=bool((character and side.helpers) or side.skilled_helpers or side.unskilled_helpers),
    )


def _team(
    side: SideForm, form: Fields, character: Character[Sheet], table: TableView[Sheet]
) -> Iterator[Children]:
    if role := form.hint(f"helpers.{character.id}"):
        yield hint(f"{character.name} {role}.")
    at_hand = [each.id for each in table.in_scene]
    ids = {character.id, *side.helpers, *(at_hand if len(at_hand) <= _MOST_HELPERS_LISTED else ())}
    listed = [each for each in table.roster if each.id in ids]
    tags, few = table.tags([each.id for each in listed]), len(listed) == len(table.roster)
    ticks = (
        Toggle(
            form.quiet("helpers"),
            each.name,
            note=form.hint(f"helpers.{each.id}"),
            item=each.id,
            tags=[tag.name for tag in tags[each.id]],
        )
        for each in listed
        if each.id != character.id
    )
    yield group("topic", ticks)
    yield not few and Button("Add a helper…", find(form.quiet("helpers"), "Who helps"))
    tied = [
        Option(each.id, each.name, note=note)
        for each in listed
        if (note := form.hint(f"roller.{each.id}"))
    ]
    if tied:
        roller = form.quiet("roller", form.hint("roller"))
        yield Choice(roller, "Tied for the highest Aptitude: who rolls?", tied, "wrap")
    yield hint("Others, who have no sheet here:")


def spending(form: Fields, *, may_defend: bool) -> Choice:
    uses = {"boost": "Boost", "defence": "Defend"} if may_defend else {"boost": "Boost"}
    options = [Option(use, name, note=form.hint(f"spend.{use}")) for use, name in uses.items()]
    return Choice(form["spend"], "Spend Energy", options, optional=True)
