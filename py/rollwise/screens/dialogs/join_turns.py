"""Adding someone to a turn order that is under way."""

from rollwise.controls import who_choice
from rollwise.errors import RollwiseError
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.dialogs.pad import open_pad
from rollwise.screens.dialogs.sheet import open_sheet
from rollwise.table import initiative
from rollwise.table.initiative import InitiativeForm
from rollwise.table.rolls import dice_for
from rollwise.table.turns import under_way
from rollwise.widgets import Button, Dialog, Stepper, flat, group


@dialog()
def joiner(app: App) -> Dialog:
    fields, ids = app.fields(), under_way(app.tx).ids
    children = flat(
        who_choice(app.tx, fields["who"], "Who joins", None, layout="wrap", but=ids),
        Button("New NPC", call(open_sheet, who="", npc=True)),
        Stepper(fields["score"], "Initiative", steps=(1, 5), placeholder="roll"),
        fields.stray_error(),
        group(
            "row",
            Button("My dice", call(joiners_dice)),
            Button("Add to the order", call(join_turns), "primary"),
        ),
    )
    return Dialog("Join the turns", children)


def _who(app: App) -> str:
    if not app.dialog.values["who"]:
        raise RollwiseError("Pick who joins.", "who")
    return str(app.dialog.values["who"])


@action
def join_turns(app: App) -> None:
    add_to_turns(app, _who(app), app.dialog.values["score"])


@action
def add_to_turns(
    app: App, who: str, score: str = "", faces: list[str | None] | None = None
) -> None:
    app.say(app.run(initiative.join_turns, who=who, score=score, faces=faces))
    app.go(app.place.screen)


@action
def joiners_dice(app: App) -> None:
    rollers = initiative.rollers_for(app.tx, InitiativeForm(under_way(app.tx).dice), [_who(app)])
    open_pad(app, dice_for(rollers), call(add_to_turns, who=_who(app)), app_may_roll=False)
