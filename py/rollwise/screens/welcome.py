"""The ways on, for a newcomer who has no party yet."""

from rollwise.games import GAMES
from rollwise.screens.app import App, call
from rollwise.screens.dialogs.new_table import open_new_table, start_example
from rollwise.screens.dialogs.receive import JOIN
from rollwise.screens.install import install_tip
from rollwise.widgets import Button, Text, Widget, flat, group, hint

_PITCH = (
    "A table keeps your characters and their story. Tap a number on the sheet, see the odds, and "
    "roll. One QR code puts it on every phone."
)


def ways_on(app: App) -> Widget:
    return group(
        "ways",
        Button("Try an example", call(start_example, game=app.game_key), icon="example"),
        Button("Start a table", call(open_new_table), icon="add"),
        Button("Join a table", JOIN, icon="invite"),
        label="Play with a party",
    )


def welcome(app: App) -> list[Widget]:
    card = group(
        "welcome",
        Text("Gather your party", "title"),
        Text(_PITCH),
        install_tip(app),
        Button("Start a table", call(open_new_table), "primary", icon="add"),
        Button("Join a table, or receive a code", JOIN, icon="invite"),
    )
    return [card, *examples()]


def examples() -> list[Widget]:
    buttons = (
        Button(f"{game.title} example", call(start_example, game=key), icon="example")
        for key, game in GAMES.items()
    )
    return flat(hint("Or look around with a ready-made party:"), group("row", buttons))
