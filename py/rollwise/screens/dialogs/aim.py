from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.changes import change
from rollwise.screens.check_forms import CheckForm, ticked
from rollwise.table import group
from rollwise.widgets import Button, Choice, Dialog, Option, Stepper, Text, flat


def _aimed(app: App) -> group.Aimed:
    chance, whom, ids = app.dialog.values["chance"], app.dialog.values["whom"], ticked(app)
    form = CheckForm(app, "gm").change().values
    return group.aim(app.tx, form, [whom] if whom in ids else ids, chance, everyone=whom == "all")


@dialog()
def aim_form(app: App) -> Dialog:
    fields, text, ids = app.fields(), "", ticked(app)
    try:
        text = _aimed(app).text
    except RollwiseError as error:
        fields = replace(fields, refusal=error)
    whom = [Option("any", "At least one"), Option("all", "All of them")]
    whom += [Option(each.id, each.name) for each in app.tx.roster.among(ids)]
    children = flat(
        Choice(fields["whom"], "Who should succeed", whom, "menu"),
        Stepper(fields["chance"], "Chance, in percent", steps=(5,), least=0),
        fields.stray_error(),
        Text(text, "headline", announced="politely"),
        bool(text) and Button("Use this difficulty", call(use_aim), "primary"),
    )
    return Dialog("Aim for a chance", children)


@action
def use_aim(app: App) -> None:
    change(app, CheckForm(app, "gm").name, _aimed(app).changes)
    app.close()
