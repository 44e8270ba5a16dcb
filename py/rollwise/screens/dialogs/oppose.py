"""Calling a check that someone opposes."""

from dataclasses import replace

from rollwise.controls import who_choice
from rollwise.errors import RollwiseError
from rollwise.records import dump, load
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.check_forms import CheckForm, ticked
from rollwise.screens.prepared import in_hand
from rollwise.screens.results import drop_result
from rollwise.table import calls
from rollwise.table.rolls import NOT_A_CHECK
from rollwise.widgets import Button, Choice, Dialog, Option, Text, flat, group


def require_open(app: App) -> None:
    if CheckForm(app, "gm").secret:
        raise RollwiseError("Everyone sees the rolls of a call. Turn off In secret first.")


@action
def open_opposition(app: App) -> None:
    require_open(app)
    npcs = (
        each.id
        for each in app.tx.present([each.id for each in app.tx.in_scene if each.npc])
        if not each.hidden
    )
    form = dump(app.game.checks.form())
    app.open(opposition, {"who": next(npcs, ""), "form": form, "defends": True})


@dialog(check_at="form")
def opposition(app: App) -> Dialog:
    fields, checks = app.fields(), app.game.checks
    values = load(fields.value("form"), checks.form, NOT_A_CHECK)
    who = who_choice(app.tx, fields["who"], "Who opposes", None)
    sides = [Option(True, "The opponent"), Option(False, "Those ticked")]
    children = flat(
        Text(
            "Everyone else who is ticked rolls the check on your screen. The opponent rolls this."
        ),
        replace(who, labelled=True),
        (checks.party_fields or checks.fields)(values, fields.below("form"), app.tx),
        group("tools", checks.party_options(values, fields.below("form"), app.tx)),
        Choice(fields["defends"], "Who defends", sides),
        fields.stray_error(),
        Button("Call it", call(call_opposed), "primary"),
    )
    return Dialog("An opposed call", children)


@action
def call_opposed(app: App) -> None:
    if not app.dialog.values["who"]:
        raise RollwiseError("Pick who opposes.", "who")
    form = CheckForm.on_screen(app)
    asked = {"form": form.values, "ids": ticked(app), "prepared": in_hand(app, form)}
    app.run(calls.call_check, **asked, against=app.dialog.values)
    drop_result(app)
    app.close()
