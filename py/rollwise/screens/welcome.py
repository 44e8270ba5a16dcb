"""What a newcomer sees where a party would be."""

from rollwise.games import GAMES
from rollwise.screens.app import App, call
from rollwise.screens.dialogs.new_table import open_new_table, start_example
from rollwise.screens.dialogs.receive import RECEIVE
from rollwise.screens.install import install_tip
from rollwise.widgets import Button, Text, Widget, flat, group, hint

_PITCH = (
    "A table holds a party and its log. Pick a character and the numbers fill themselves in, and "
    "the GM sees everyone's odds before the roll."
)


def welcome(app: App) -> list[Widget]:
    card = group(
        "welcome",
        Text("Let the app keep the books", "title"),
        Text(_PITCH),
        install_tip(app),
        Button("Start a table", call(open_new_table), "primary"),
        Button("Join a table, or receive a code", RECEIVE.does),
    )
    return [card, *examples()]


def examples() -> list[Widget]:
    buttons = (
        Button(f"{game.title} example", call(start_example, game=key))
        for key, game in GAMES.items()
    )
    return flat(hint("Or look around with a ready-made party:"), group("row", buttons))
