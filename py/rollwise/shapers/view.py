"""The Shapers forms as they are drawn: a check, the GM's check and a sheet."""

from collections.abc import Iterator

from rollwise.controls import named_rows, presets
from rollwise.fields import Fields
from rollwise.game import TableView
from rollwise.shapers import contest_view, sheet_view, tools_view
from rollwise.shapers.form import CheckForm
from rollwise.shapers.sheet import FORMS, SHAPING, Sheet
from rollwise.shapers.sheet_form import Row, SheetForm
from rollwise.shapers.sheet_view import aptitude_option, distinct, shaping_chip
from rollwise.shapers.task import DIFFICULTIES
from rollwise.widgets import (
    Children,
    Choice,
    Option,
    Stepper,
    Text,
    TextField,
    Toggle,
    fold,
    group,
    hint,
)


def topic(values: CheckForm) -> str:
    return "opposed" if values.opposed else "helpers" if values.first.helpers else "difficulty"


def check_fields(values: CheckForm, form: Fields, table: TableView[Sheet]) -> Children:
    if values.opposed:
        return contest_view.card(values, form, table)
    first = form.below("first")
    own = tools_view.tools(values.first, first, table, "boost")
    tools = group("tools", own, contest_view.versus(values, form, table))
    return sheet_view.picks(values.first, first, table), tools


def picks(values: CheckForm, form: Fields, table: TableView[Sheet]) -> Children:
    return sheet_view.picks(values.first, form.below("first"), table, with_shaping=True)


def beside_meters(values: CheckForm, form: Fields, table: TableView[Sheet]) -> Children:
    return (
        shaping_chip(form.below("first"), each.sheet) for each in table.present([values.first.who])
    )


def party_fields(values: CheckForm, form: Fields, table: TableView[Sheet]) -> Iterator[Children]:
    side, first, sheets = (
        values.first,
        form.below("first"),
        [each.sheet for each in table.everyone()],
    )
    attributes = [*distinct(row for sheet in sheets for row in sheet.attributes), SHAPING]
    aptitudes = ["", *sorted(distinct(row for sheet in sheets for row in sheet.aptitudes))]
    attribute_options = [
        Option(name, name) for name in dict.fromkeys([*attributes, side.attribute_name])
    ]
    aptitude_options = [
        aptitude_option(first, name, name or "No Aptitude")
        for name in dict.fromkeys([*aptitudes, side.aptitude_name])
    ]
    yield group(
        "pair",
        Choice(first["attribute_name"], "Attribute", attribute_options, "menu", labelled=False),
        Choice(first.quiet("aptitude_name"), "Aptitude", aptitude_options, "menu", labelled=False),
    )
    yield presets(first, "difficulty", DIFFICULTIES)


def party_options(values: CheckForm, form: Fields, _table: TableView[Sheet]) -> Children:
    side, first = values.first, form.below("first")
    by_hand = sheet_view.by_hand(first, "An Aptitude that nobody has")
    note = "untrained" if side.leave else "Learned" * side.learned
    return tools_view.modifiers(side, first, sheet_view.leave(side, first), by_hand, note=note)


def answer_fields(values: CheckForm, form: Fields, _table: TableView[Sheet]) -> Children:
    return tools_view.spending(form.below("first"), may_defend=values.first.contest == "defends")


def editor(values: SheetForm, form: Fields, is_new: bool) -> Iterator[Children]:
    points = (
        TextField(
            form[f"attributes.{place}.points"],
            row.name or f"Attribute {place + 1}",
            keyboard="numeric",
            placeholder="?" if values.partial else "0",
        )
        for place, row in enumerate(values.attributes)
    )
    yield Text("Attributes", "heading")
    yield group("numbers", points)
    yield group(
        "pair",
        Stepper(form["shaping"], SHAPING, least=0),
        not is_new and Stepper(form["energy"], "Energy", least=0),
    )
    names = named_rows(form, "attributes", noun="Attribute", add="Add an Attribute", blank=Row())
    healths = (
        TextField(form[f"full_health.{key}"], f"Full {name} Health", keyboard="numeric")
        for key, name in FORMS.items()
    )
    overrides = group("numbers", healths), hint("Left empty, each is Strength + 2 × Fortitude.")
    yield group(
        "folds",
        fold("Rename or add Attributes", names),
        fold("Override Health", overrides, in_use=any(values.full_health.values())),
    )
    yield Text("Aptitudes", "heading")
    yield named_rows(
        form,
        "aptitudes",
        noun="Aptitude",
        add="Add an Aptitude",
        blank=Row(),
        placeholder="Name, such as Bravery",
        suggestions=form.in_use,
        rest=lambda row, label: group(
            "pair",
            Stepper(row["points"], f"{label} points", least=0),
            Toggle(row["learned"], "Learned"),
        ),
    )
