"""The Shapers forms as they are drawn: a check, the GM's check and a sheet."""

from collections.abc import Iterator

from rollwise.controls import bars, named_rows, presets, who_choice
from rollwise.fields import Fields
from rollwise.game import TableView
from rollwise.shapers import side_view
from rollwise.shapers.form import CheckForm
from rollwise.shapers.health import TRACKS
from rollwise.shapers.sheet import FORMS, SHAPING, Sheet
from rollwise.shapers.sheet_form import Row, SheetForm
from rollwise.shapers.side_view import aptitude_option, distinct, shaping_chip, side_fields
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


def check_fields(values: CheckForm, form: Fields, table: TableView[Sheet]) -> Iterator[Children]:
    yield side_fields(values.first, form.below("first"), table, opposed=values.opposed)
    yield Toggle(form["opposed"], "Opposed by someone")
    if values.opposed:
        second, rivals = form.below("second"), table.present([values.second.who])
        damaged = values.second.who in table.party and not rivals
        yield group(
            "inset",
            Text("Opponent", "title"),
            bool(table.party) and who_choice(table, second["who"], "Who opposes", "Numbers"),
            (
                group(
                    "bars",
                    bars(each, [t.level(each.sheet) for t in TRACKS]),
                    shaping_chip(second, each.sheet),
                )
                for each in rivals
            ),
            not damaged and side_fields(values.second, second, table, opposed=True),
            label="Opponent",
        )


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
        aptitude_option(first, name, name or "None")
        for name in dict.fromkeys([*aptitudes, side.aptitude_name])
    ]
    yield group(
        "pair",
        Choice(first["attribute_name"], "Attribute", attribute_options, "menu"),
        Choice(first.quiet("aptitude_name"), "Aptitude", aptitude_options, "menu"),
    )
    yield presets(first, "difficulty", DIFFICULTIES)


def party_options(values: CheckForm, form: Fields, _table: TableView[Sheet]) -> Iterator[Children]:
    side, first = values.first, form.below("first")
    by_hand = side_view.by_hand(first, "Another Aptitude")
    yield side_view.modifier(first)
    yield side_view.leave(side, first)
    yield group(
        "folds",
        side_view.more(side, first),
        fold("An Aptitude that nobody has", by_hand, in_use=side.learned),
    )


def answer_fields(values: CheckForm, form: Fields, _table: TableView[Sheet]) -> Children:
    return side_view.spending(form.below("first"), may_defend=values.first.contest == "defends")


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
