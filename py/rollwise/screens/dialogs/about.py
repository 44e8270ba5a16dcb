from rollwise import __version__
from rollwise.games import GAMES
from rollwise.screens.app import dialog
from rollwise.widgets import Dialog, Link, Text, flat

_PRIVACY = (
    "Everything stays on this device until you go live, join a table, make a code or back up. "
    "A live table sends encrypted messages through relays, which see each phone's internet "
    "address, and when and how much it sends. NPCs' sheets, the GM's prep and secret rolls go "
    "only to the GM's devices, and private notes go nowhere."
)


@dialog()
def about() -> Dialog:
    children = flat(
        Text("works out checks and their exact odds.", lead=f"Rollwise {__version__}"),
        Text(_PRIVACY),
        Text("The games", "heading"),
        (Text(game.credit) for game in GAMES.values()),
        Text("Rollwise is unofficial. The games' authors have not made or endorsed it."),
        Text("Licences", "heading"),
        Text("Rollwise is under the MIT licence, and runs on Python and Pyodide."),
        Link("Third-party notices", "notices.txt"),
    )
    return Dialog("About", children)
