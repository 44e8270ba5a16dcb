"""The Check screen: who rolls, the game's own form, and its odds."""

from collections.abc import Iterator
from dataclasses import replace

from rollwise.controls import who_choice
from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.games import GAMES
from rollwise.records import load
from rollwise.screens import answering, joining
from rollwise.screens.answering import Pending
from rollwise.screens.app import App, call
from rollwise.screens.cards import bars, named_rolls, prompts_of
from rollwise.screens.check_forms import CheckForm
from rollwise.screens.dock import check_dock, no_odds, odds_of, pinned, previewed, secrecy
from rollwise.screens.results import showing
from rollwise.screens.scene_parts import clocks_in_view
from rollwise.table.export import one_line
from rollwise.table.rolls import NOT_A_CHECK
from rollwise.table.visibility import entry_view
from rollwise.widgets import (
    Button,
    Children,
    Choice,
    Dock,
    Option,
    Screen,
    Text,
    Widget,
    error,
    flat,
    group,
)


def view(app: App) -> Screen:
    if (sharing := app.tx.table.sharing) and not (app.is_gm or app.own_roster):
        return joining.view(app, sharing)
    if (due := answering.pending(app)) and not due.is_put_off:
        return _called(app, due)
    form, checks = CheckForm.on_screen(app), app.game.checks
    preview, fields = previewed(app, form.name, form.game, form.values)
    values = form.typed
    app.topic = checks.topic(values)
    try:
        own = flat(checks.fields(values, fields, app.tx))
    except RollwiseError as damaged:
        own = flat(error(f"{damaged.message} Pick someone else."))
    top = _character(app, values, fields) if app.has_party else _game_switch(app)
    rolls = list(named_rolls(app, app.who))
    main = flat(
        top,
        secrecy(app, form),
        answering.news(app),
        pinned(app, form.game),
        own,
        bool(rolls) and group("wrap", rolls, label="Named rolls"),
        not app.is_gm and clocks_in_view(app),
    )
    return Screen(main, check_dock(app, form, preview or no_odds(app, fields)))


def _called(app: App, due: Pending) -> Screen:
    checks, called, ids = app.game.checks, due.call.id, [due.who]
    preview, fields = previewed(app, answering.ANSWER, app.game_key, due.form)
    values = load(due.form, checks.form, NOT_A_CHECK)
    later = Button("Not now", call(answering.put_off_call, on=True), icon="close")
    main = flat(
        group("prompt", group("answer", answering.heading(app, due), later)),
        bars(app, due.who),
        bool(app.tx.readable(due.who)) and checks.answer_fields(values, fields, app.tx),
        answering.news(app),
        _last_roll(app),
    )
    buttons: list[Widget] = [
        Button("My dice", call(answering.answer_with_dice, called=called, ids=ids)),
        Button("Roll", call(answering.answer, called=called, ids=ids), "roll"),
    ]
    odds = replace(odds_of(preview), details=None) if preview else no_odds(app, fields)
    return Screen(main, Dock(None, odds, buttons))


def _last_roll(app: App) -> Text | None:
    """A call takes the result's place, perhaps before it has been read."""
    shown = showing(app)
    if not shown or shown.folded:
        return None
    return Text(one_line(entry_view(app.tx, shown.number)), "hint", lead="Your last roll:")


def _character(app: App, values: object, fields: Fields) -> Iterator[Children]:
    yield who_choice(app.tx, app.choice("who", app.who), "Who", among=app.own_in_scene)
    if app.who and app.tx.readable(app.who):
        yield bars(app, app.who, app.game.checks.beside_meters(values, fields, app.tx))
        yield prompts_of(app, app.who)


def _game_switch(app: App) -> Choice:
    options = [Option(key, game.title, note=game.die) for key, game in GAMES.items()]
    return Choice(app.choice("game", app.game_key), "Game", options, labelled=False)
