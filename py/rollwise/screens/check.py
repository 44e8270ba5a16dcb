"""The Check screen: who rolls, the game's own form, and its odds."""

from collections.abc import Iterator

from rollwise.controls import who_choice
from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.games import GAMES
from rollwise.screens.app import App
from rollwise.screens.cards import meters, prompts_of
from rollwise.screens.check_forms import CheckForm
from rollwise.screens.dock import check_dock, no_odds, pinned, previewed
from rollwise.widgets import Children, Choice, Option, Screen, error, flat


def view(app: App) -> Screen:
    form, checks = CheckForm.on_screen(app), app.game.checks
    preview, fields = previewed(app, form)
    values = form.typed
    app.topic = checks.topic(values)
    try:
        own = flat(checks.fields(values, fields, app.tx))
    except RollwiseError as damaged:
        own = flat(error(f"{damaged.message} Pick someone else."))
    top = _character(app, values, fields) if app.has_party else _game_switch(app)
    main = flat(top, pinned(app, form.game), own)
    return Screen(main, check_dock(app, form, preview or no_odds(app, fields)))


def _character(app: App, values: object, fields: Fields) -> Iterator[Children]:
    yield who_choice(app.tx.roster, app.choice("who", app.who), "Who")
    if app.who and app.tx.readable(app.who):
        yield meters(app, app.who, app.game.checks.beside_meters(values, fields, app.tx))
        yield prompts_of(app, app.who)


def _game_switch(app: App) -> Choice:
    options = [Option(key, game.title, note=game.die) for key, game in GAMES.items()]
    return Choice(app.choice("game", app.game_key), "Game", options, labelled=False)
