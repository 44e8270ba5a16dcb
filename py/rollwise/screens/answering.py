"""A call as it arrives on a player's phone, ready to roll."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.fields import with_values
from rollwise.records import dump, load
from rollwise.screens.app import App, action, call
from rollwise.screens.check_forms import CheckForm
from rollwise.screens.dialogs.pad import one_die_each, open_pad
from rollwise.screens.results import show_result, showing
from rollwise.storage.schema import CalledCheck
from rollwise.storage.timestamps import GM, phone_of
from rollwise.table import calls, rolls
from rollwise.table.answers import rivals_of
from rollwise.table.group import as_called, handed_to
from rollwise.table.rolls import Rolled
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
    shown = showing(app)
    for given in _own_answers(app, called):
        throw, number = given.throw, given.entry.number
        if phone_of(given.entry.id) == GM:
            has_own = any(each.withdrawn for each in rivals_of(app.tx, given.entry))
            yield f"The GM rolled for {throw.name}." + " Yours is taken back." * has_own
        if called.opponent and not (shown and shown.number == number):
            ruled = calls.rulings(app.tx, called, calls.answers(app.tx, called))
            yield from (
                f"{throw.name}: {each.text}." for who, each in ruled.items() if who == throw.who
            )


def _own_answers(app: App, called: CalledCheck) -> list[calls.Answer]:
    own = [who for side in called.sides for who in side.names if app.tx.plays(who)]
    answered = calls.answers(app.tx, called) if own else {}
    return [answered[who] for who in own if who in answered]


def take_up_answers(app: App) -> None:
    """One that the GM or another tab has rolled for this player becomes their result, once."""
    if app.is_gm or not (called := app.tx.table.call):
        return
    answers = _own_answers(app, called)
    for given in [each for each in answers if phone_of(each.entry.id) == GM][:1]:
        if app.recall("rolled for", str) != given.entry.id:
            app.remember("rolled for", given.entry.id)
            _turn_to(app, called, given.throw.who, given.entry.number)
    for given in (each for each in answers if phone_of(each.entry.id) != GM):
        if (shown := showing(app)) and shown.number < given.entry.number:
            _turn_to(app, called, given.throw.who, given.entry.number)


def _turn_to(app: App, called: CalledCheck, who: str, number: int) -> None:
    """The sheet shows the check that its result is for."""
    checks = app.game.checks
    with suppress(RollwiseError):  # The sheet may have changed since.
        asked = load(calls.form_for(app.tx, called, who), checks.form, rolls.NOT_A_CHECK)
        alone = dump(handed_to(checks, as_called(checks, asked, app.tx, [who])[0], who))
        CheckForm(app, "check").fill(alone).after(Rolled(number, alone, rolls.carried_by(checks)))
    app.choose(who)
    show_result(app, number)


def _own_form(app: App, ids: list[str]) -> Any:
    due = pending(app)
    return due.form if due and ids == [due.who] else None


@action
def answer(app: App, called: str, ids: list[str], faces: list[str | None] | None = None) -> None:
    form = _own_form(app, ids)
    rolled = app.run(calls.answer_call, call=called, ids=ids, form=form, faces=faces)
    if not app.is_gm and (current := app.tx.table.call):
        app.remember(ANSWER, None)
        app.go("check")
        _turn_to(app, current, ids[0], rolled.number)


@action
def answer_with_dice(app: App, called: str, ids: list[str]) -> None:
    rollers = calls.to_roll(app.tx, called, ids, _own_form(app, ids)).rollers
    open_pad(
        app, rolls.dice_for(rollers), call(answer, called=called, ids=ids), one_die_each(rollers)
    )
