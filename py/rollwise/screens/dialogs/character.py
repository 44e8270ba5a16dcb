"""A character's sheet, to read and roll from, with their tracks, conditions and turn."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rollwise.characters import NOTES, Character
from rollwise.errors import MissingNumbersError
from rollwise.records import dump, load
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.cards import act, meters, named_rolls, offer, prompts_of, turn_to_the_check
from rollwise.screens.check_forms import CheckForm, in_secret
from rollwise.screens.dialogs.condition import new_condition
from rollwise.screens.dialogs.sheet import claim, open_sheet
from rollwise.screens.dock import previewed
from rollwise.screens.drafts import has_draft
from rollwise.screens.results import show_result
from rollwise.table import conditions, rolls, turns
from rollwise.table.conditions import ConditionForm
from rollwise.table.group import handed_to
from rollwise.widgets import Button, Call, Children, Dialog, Text, flat, group, square


@action
def open_character(app: App, who: str) -> None:
    if who in app.tx.party and not app.tx.readable(who):
        open_sheet(app, who)
    else:
        checks = app.game.checks
        app.open(character_sheet, {"form": dump(handed_to(checks, checks.form(), who))}, who=who)


@dialog(check_at="form")
def character_sheet(app: App, who: str) -> Dialog:
    character, is_own = app.tx.character(who), app.tx.plays(who)
    children = flat(
        meters(app, who),
        _conditions(app, character),
        is_own and prompts_of(app, who),
        app.fields().stray_error(),
        group("tools", _steps(app, character)),
        app.place.screen == "gm" and _in_the_turns(app, who),
        (
            Text(text, "note", lead=f"{label}:")
            for name, label in NOTES.items()
            if (text := getattr(character, name))
        ),
        _to_roll(app, who),
    )
    draft = "Draft" * has_draft(app, f"sheet {who}")
    edit = Button("Edit" if is_own else "Notes", call(open_sheet, who=who), icon="edit", tag=draft)
    return Dialog(character.name, children, avatar=app.avatar(who), tools=[edit])


def _steps(app: App, character: Character[Any]) -> Iterator[Children]:
    who, rest = character.id, app.game.sheets.rest
    if not app.tx.plays(who):
        yield not character.player and Button(f"Join as {character.name}", call(claim, who=who))
        return
    if app.is_gm:
        yield Button("Add a condition", opens(new_condition, ConditionForm(), who=who), icon="add")
    yield offer(rest, [who]) if rest else None
    if character.npc:
        label = "Show to players" if character.hidden else "Hide from players"
        yield Button(label, call(hide, who=who, hidden=not character.hidden), icon="secret")


def _to_roll(app: App, who: str) -> Iterator[Children]:
    checks, own = app.game.checks, app.fields()
    preview, refused = previewed(app, own.form, app.game_key, own.value("form"))
    values = load(own.value("form"), checks.form, rolls.NOT_A_CHECK)
    if isinstance(refused.refusal, MissingNumbersError):  # Roll asks for it.
        refused = replace(refused, refusal=None)
    fields = refused.inside(own, "form")
    yield flat((checks.picks or checks.fields)(values, fields, app.tx), fields.stray_error())
    if app.tx.plays(who):
        yield bool(named := list(named_rolls(app, who))) and group("wrap", named)
        chance = preview.forecast.rounded if preview else ""
        yield group(
            "footer",
            Button("Open on Check", call(take_to_check)),
            Button("Roll", call(roll_from_sheet), "roll", tag=chance),
        )


def _is_secret(app: App) -> bool:
    return CheckForm(app, "check").secret or (app.place.screen == "gm" and in_secret(app))


@action
def take_to_check(app: App) -> None:
    CheckForm(app, "check").take_up(app.dialog.values["form"], secret=_is_secret(app))
    turn_to_the_check(app)


@action
def roll_from_sheet(app: App) -> None:
    values = app.dialog.values["form"]
    rolled = app.run(rolls.roll, game=app.game_key, form=values, secret=_is_secret(app))
    take_to_check(app)
    CheckForm(app, "check").after(rolled)
    show_result(app, rolled.number)


def _conditions(app: App, character: Character[Any]) -> Iterator[Children]:
    sheets, who = app.game.sheets, character.id

    def row(name: str, detail: str, clear: Call | None) -> Children:
        button = square(f"Clear {name}", clear, "close") if app.is_gm and clear else None
        return group("line", Text(detail, lead=name), button)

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

    yield Text(f"Turn {place + 1} of {len(order.order)}", "label")
    yield group(
        "row",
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
