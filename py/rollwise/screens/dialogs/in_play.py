"""One character as they stand in play: tracks, conditions and their place in the turns."""

from collections.abc import Iterator
from typing import Any

from rollwise.characters import Character
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.cards import act, meters, prompts_of
from rollwise.screens.dialogs.condition import new_condition
from rollwise.screens.dialogs.sheet import open_sheet
from rollwise.table import conditions, turns
from rollwise.table.conditions import ConditionForm
from rollwise.widgets import Button, Call, Children, Dialog, Text, flat, group


@dialog()
def in_play(app: App, who: str) -> Dialog:
    character, is_own = app.tx.character(who), app.tx.plays(who)
    hides = call(hide, who=who, hidden=not character.hidden)
    children = flat(
        meters(app, who, folded_too=True),
        _conditions(app, character),
        is_own and prompts_of(app, who),
        app.fields().stray_error(),
        group(
            "wrap",
            app.is_gm and Button("Add a condition", opens(new_condition, ConditionForm(), who=who)),
            character.npc
            and Button("Show to players" if character.hidden else "Hide from players", hides),
            Button("Sheet", call(open_sheet, who=who)),
        ),
        _in_the_turns(app, who),
    )
    return Dialog(character.name, children)


def _conditions(app: App, character: Character[Any]) -> Iterator[Children]:
    sheets, who = app.game.sheets, character.id

    def row(name: str, detail: str, clear: Call | None) -> Children:
        button = Button(f"Clear {name}", clear, icon="close") if app.is_gm and clear else None
        return group("answer", Text(detail, lead=name), button)

    for tag in sheets.conditions(character, app.tx):
        yield row(
            tag.name, tag.detail, call(act, ids=[who], action=tag.clear) if tag.clear else None
        )
    for key, each in character.conditions_in(app.tx.scene).items():
        lasts = "" if each.rounds else "this scene" if each.scene else "until cleared"
        detail = " · ".join(filter(None, (sheets.tag(character, each).detail, lasts)))
        yield row(each.name, detail, call(clear_condition, who=who, condition=key))


def _in_the_turns(app: App, who: str) -> Iterator[Children]:
    if not (order := app.tx.table.turns) or who not in order.ids:
        return
    place = order.ids.index(who)
    included = order.order[place].included

    def move(label: str, by: int) -> Button:
        is_free = place + by in range(len(order.order))
        return Button(label, call(move_in_turns, who=who, by=by, repeats=True) if is_free else None)

    yield Text(f"Turn {place + 1} of {len(order.order)}", "heading")
    yield group(
        "wrap",
        move("Earlier", -1),
        move("Later", 1),
        conditions.is_out(app.tx, who)
        and Button(
            "Pass over" if included else "Include anyway",
            call(include_in_turns, who=who, on=not included),
        ),
        Button("Leave the order", call(leave_turns, who=who)),
    )


@action
def clear_condition(app: App, who: str, condition: str) -> None:
    app.run(conditions.clear_condition, who=who, condition=condition)


@action
def hide(app: App, who: str, hidden: bool) -> None:
    app.say(app.run(turns.hide, who=who, hidden=hidden))


@action
def move_in_turns(app: App, who: str, by: int) -> None:
    app.run(turns.move_in_turns, who=who, by=by)


@action
def include_in_turns(app: App, who: str, on: bool) -> None:
    app.run(turns.include_in_turns, who=who, on=on)


@action
def leave_turns(app: App, who: str) -> None:
    app.say(app.run(turns.leave_turns, who=who))
    app.close()
