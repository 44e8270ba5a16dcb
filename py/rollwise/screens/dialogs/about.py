from rollwise import __version__
from rollwise.games import GAMES
from rollwise.screens.app import dialog
from rollwise.widgets import Dialog, Link, Text, flat


@dialog()
def about() -> Dialog:
    children = flat(
        Text("works out checks and their exact odds.", lead=f"Rollwise {__version__}"),
        Text("Everything stays on this device, unless you hand it over or back it up."),
        Text("The games", "heading"),
        (Text(game.credit) for game in GAMES.values()),
        Text("Rollwise is unofficial. The games' authors have not made or endorsed it."),
        Text("Licences", "heading"),
        Text("Rollwise is under the MIT licence, and runs on Python and Pyodide."),
        Link("Third-party notices", "notices.txt"),
    )
    return Dialog("About", children)
