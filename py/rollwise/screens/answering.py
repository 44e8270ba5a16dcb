"""A call as it arrives on a player's phone, ready to roll."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rollwise.fields import with_values
from rollwise.records import load
from rollwise.screens.app import App, action, call
from rollwise.screens.dialogs.pad import one_die_each, open_pad
from rollwise.screens.results import show_result, showing
from rollwise.storage.schema import CalledCheck
from rollwise.storage.timestamps import GM, phone_of
from rollwise.table import calls, rolls
from rollwise.table.answers import rivals_of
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
    if not called or app.is_gm or not (left := calls.waiting(app.tx, called)):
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


def heading(app: App, due: Pending) -> Text:
    side = calls.side_of(due.call, due.who)
    title = calls.title_of(due.call) if side is due.call.side else f"{side.title}, to oppose"
    name = calls.name_in(app.tx, due.call, due.who)
    return Text(title, lead=f"The GM calls {name}:", icon="call", announced="at once")


def banner(app: App) -> Iterator[Children]:
    """Wherever the call itself is not on screen."""
    if (due := pending(app)) and (due.is_put_off or app.place.screen != "check"):
        roll = call(answer, called=due.call.id, ids=[due.who])
        opens = Button("Open", call(put_off_call, on=False))
        yield group("banner", heading(app, due), opens, Button("Roll it", roll, "primary"))


def news(app: App) -> Iterator[Children]:
    """What this player would not otherwise see: a roll that was made for them, and who won."""
    shown, called = showing(app), app.tx.table.call
    lines = list(_of_the_call(app, called)) if called and not app.is_gm else []
    own = app.tx.entry(shown.number) if shown else None
    if own and own.withdrawn and any(each.stands for each in rivals_of(app.tx, own)):
        lines.append("Another phone made the same roll, and that stands. Yours is taken back.")
    if lines:
        yield group("prompt", (Text(line, announced="politely") for line in lines))


def _of_the_call(app: App, called: CalledCheck) -> Iterator[str]:
    tx, shown = app.tx, showing(app)
    own = [who for side in called.sides for who in side.names if tx.plays(who)]
    answered = calls.answers(tx, called) if own else {}
    for given in (answered[who] for who in own if who in answered):
        throw, number = given.throw, given.entry.number
        if phone_of(given.entry.id) == GM:
            yield f"The GM rolled for {throw.name}: {throw.verdict.text} ({throw.verdict.working})."
        if not (shown and shown.number == number) and (won := calls.who_won(tx, called, throw.who)):
            yield f"{won}."


def _own_form(app: App, ids: list[str]) -> Any:
    due = pending(app)
    return due.form if due and ids == [due.who] else None


@action
def answer(app: App, called: str, ids: list[str], faces: list[str | None] | None = None) -> None:
    form = _own_form(app, ids)
    rolled = app.run(calls.answer_call, call=called, ids=ids, form=form, faces=faces)
    if not app.is_gm:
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
