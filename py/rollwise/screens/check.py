"""The Check screen: who rolls, the game's own form, and its odds."""

from collections.abc import Iterator
from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.games import GAMES
from rollwise.records import load
from rollwise.screens import answering, joining
from rollwise.screens.answering import Pending
from rollwise.screens.app import App, call
from rollwise.screens.cards import bars, named_rolls, prompts_of, who_rolls
from rollwise.screens.check_forms import CheckForm
from rollwise.screens.dock import check_dock, main_button, no_odds, odds_of, previewed
from rollwise.screens.log import row_for
from rollwise.screens.pins import pinned
from rollwise.screens.results import showing
from rollwise.screens.scene_parts import clocks_in_view
from rollwise.screens.welcome import ways_on
from rollwise.table.conditions import is_out
from rollwise.table.rolls import NOT_A_CHECK
from rollwise.table.visibility import entry_view
from rollwise.widgets import (
    Button,
    Children,
    Choice,
    Dock,
    Option,
    Screen,
    Widget,
    error,
    flat,
    group,
    square,
)


def view(app: App) -> Screen:
    if (sharing := app.tx.table.sharing) and not (app.is_gm or app.own_roster):
        return joining.view(app, sharing)
    if (due := answering.pending(app)) and not due.is_put_off:
        return _called(app, due)
    answering.take_up_answers(app)
    app.keep_who()
    form, checks = CheckForm.on_screen(app), app.game.checks
    preview, fields = previewed(app, form.name, form.game, form.values)
    values = form.typed
    app.topic = checks.topic(values)
    try:
        own = flat(checks.fields(values, fields, app.tx))
    except RollwiseError as damaged:
        own = flat(error(f"{damaged.message} Pick someone else."))
    due_now = prompts_of(app, app.who)
    is_urgent = bool(due_now) and is_out(app.tx, app.who)
    rolls = list(named_rolls(app, app.who))
    main = flat(
        _character(app, values, fields) if app.has_party else _quick_rolls(app),
        answering.news(app),
        is_urgent and due_now,
        own,
        not is_urgent and due_now,
        pinned(app, form.game),
        bool(rolls) and group("wrap", rolls, label="Named rolls"),
        not app.is_gm and clocks_in_view(app),
        _latest_roll(app),
    )
    return Screen(main, check_dock(app, form, preview or no_odds(app, fields)))


def _called(app: App, due: Pending) -> Screen:
    checks, called, ids = app.game.checks, due.call.id, [due.who]
    preview, fields = previewed(app, answering.ANSWER, app.game_key, due.form)
    values = load(due.form, checks.form, NOT_A_CHECK)
    later = square("Not now", call(answering.put_off_call, on=True), "close")
    main = flat(
        bars(app, due.who),
        group("called", answering.heading(app, due), later),
        bool(app.tx.readable(due.who)) and checks.answer_fields(values, fields, app.tx),
        answering.news(app),
        _last_roll(app) or _latest_roll(app),
        clocks_in_view(app),
    )
    buttons: list[Widget] = [
        Button("My dice", call(answering.answer_with_dice, called=called, ids=ids), shortcut="D"),
        main_button("Roll", call(answering.answer, called=called, ids=ids)),
    ]
    odds = replace(odds_of(preview), details=None) if preview else no_odds(app, fields)
    return Screen(main, Dock(None, odds, buttons))


def _last_roll(app: App) -> Widget | None:
    """A call takes the result's place, perhaps before it has been read."""
    shown = showing(app)
    row = row_for(app, entry_view(app.tx, shown.number)) if shown else None
    return group("roster", row, label="Your last roll") if row else None


def _latest_roll(app: App) -> Widget | None:
    """From any phone, unless it is in view already."""
    number, shown = app.tx.table.entries, showing(app)
    if not number or app.device.wide or (shown and shown.number == number):
        return None
    entry = entry_view(app.tx, number)
    return group("roster", row_for(app, entry), label="Latest roll") if entry.throws else None


def _character(app: App, values: object, fields: Fields) -> Iterator[Children]:
    yield app.device.wide and who_rolls(app, "wrap")
    if app.who and app.tx.readable(app.who):
        yield bars(app, app.who, app.game.checks.beside_meters(values, fields, app.tx))


def _quick_rolls(app: App) -> Iterator[Children]:
    options = [Option(key, game.title, note=game.die) for key, game in GAMES.items()]
    yield not app.device.wide and ways_on(app)
    yield Choice(app.choice("game", app.game_key), "Game", options, "tabs", labelled=False)
