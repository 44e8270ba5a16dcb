"""A call as it arrives on a player's phone, ready to roll."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.fields import Fields, with_values
from rollwise.records import load
from rollwise.screens.app import App, action, call
from rollwise.screens.dialogs.pad import one_die_each, open_pad
from rollwise.screens.results import show_result
from rollwise.storage.schema import CalledCheck
from rollwise.storage.timestamps import GM, phone_of
from rollwise.table import calls, rolls
from rollwise.widgets import Button, Changes, Children, Text, group

ANSWER = "answer"
"""The name of the form of a player's own choices."""


@dataclass(frozen=True)
class Pending:
    call: CalledCheck
    who: str
    form: Any
    is_put_off: bool = False


@dataclass(frozen=True)
class _Kept:
    call: str
    who: str
    changes: Changes
    is_put_off: bool = False


def pending(app: App) -> Pending | None:
    """The first of this player's characters that the GM is waiting for."""
    called = app.tx.table.call
    if not called or app.tx.phone == GM or not (left := calls.waiting(app.tx, called)):
        return None
    kept = _kept(app, called, left[0])
    form = with_values(calls.form_for(app.tx, called, left[0]), kept.changes.items())
    return Pending(called, left[0], form, kept.is_put_off)


def _kept(app: App, called: CalledCheck, who: str) -> _Kept:
    kept = app.recall(ANSWER, _Kept)
    return kept if kept and (kept.call, kept.who) == (called.id, who) else _Kept(called.id, who, {})


def change_answer(app: App, changes: Changes) -> None:
    if due := pending(app):
        kept = _kept(app, due.call, due.who)
        load(with_values(due.form, changes.items()), app.game.checks.form, rolls.NOT_A_CHECK)
        app.remember(ANSWER, replace(kept, changes=kept.changes | changes))


@action
def put_off_call(app: App, on: bool) -> None:
    if due := pending(app):
        app.remember(ANSWER, replace(_kept(app, due.call, due.who), is_put_off=on))
    app.go("check")


def heading(due: Pending) -> Text:
    side = calls.side_of(due.call, due.who)
    title = calls.title_of(due.call) if side is due.call.side else f"{side.title}, to oppose"
    name = side.names[due.who]
    return Text(title, lead=f"The GM calls {name}:", announced="at once")


def previewed(app: App, due: Pending) -> tuple[rolls.Preview | None, Fields]:
    try:
        preview = rolls.preview(app.tx, app.game_key, due.form)
    except RollwiseError as error:
        return None, Fields(ANSWER, due.form, error)
    return preview, Fields(ANSWER, due.form, hints=preview.forecast.hints)


def banner(app: App) -> Iterator[Children]:
    """Wherever the call itself is not on screen."""
    if (due := pending(app)) and (due.is_put_off or app.place.screen != "check"):
        roll = call(answer, called=due.call.id, ids=[due.who])
        opens = Button("Open", call(put_off_call, on=False))
        yield group("banner", heading(due), opens, Button("Roll it", roll, "primary"))


def news(app: App) -> Iterator[Children]:
    """What this player would not otherwise see of the call: the GM's roll for them, and who won."""
    tx, called = app.tx, app.tx.table.call
    names = (
        {who: name for side in called.sides for who, name in side.names.items()} if called else {}
    )
    own = [who for who in names if tx.plays(who)]
    if not (called and own) or tx.phone == GM:
        return
    answered = calls.answers(tx, called)
    lines = [
        f"The GM rolled for {names[who]}: {each.throw.verdict.text} ({each.throw.verdict.working})."
        for who in own
        if (each := answered.get(who)) and phone_of(each.entry.id) == GM
    ]
    opposes = any(who not in called.side.names for who in own)
    won = calls.contests(tx, called, answered)
    lines += [f"{called.side.title}: {text}." for who, text in won.items() if opposes or who in own]
    if lines:
        yield group("prompt", (Text(line, announced="politely") for line in lines))


def _own_form(app: App, ids: list[str]) -> Any:
    due = pending(app)
    return due.form if due and ids == [due.who] else None


@action
def answer(app: App, called: str, ids: list[str], faces: list[str | None] | None = None) -> None:
    form = _own_form(app, ids)
    rolled = app.run(calls.answer_call, call=called, ids=ids, form=form, faces=faces)
    if app.tx.phone != GM:
        app.choose(ids[0])
        app.remember(ANSWER, None)
        app.go("check")
        show_result(app, rolled.number)


@action
def answer_with_dice(app: App, called: str, ids: list[str]) -> None:
    rollers = calls.to_roll(app.tx, called, ids, _own_form(app, ids)).rollers
    open_pad(
        app, rolls.dice_for(rollers), call(answer, called=called, ids=ids), one_die_each(rollers)
    )
