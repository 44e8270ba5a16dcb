"""The menu under the table's name: this phone's tables, and its settings."""

from rollwise.games import GAMES
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.cards import who_rolls
from rollwise.screens.dialogs.about import about
from rollwise.screens.dialogs.connection import sharing_button
from rollwise.screens.dialogs.new_table import all_tables, open_new_table
from rollwise.screens.dialogs.receive import RECEIVE
from rollwise.screens.dialogs.reference import rules_button
from rollwise.screens.dialogs.saved_data import open_saved_data
from rollwise.screens.dialogs.table_settings import open_table_settings
from rollwise.screens.welcome import examples
from rollwise.storage.schema import Table
from rollwise.times import ago
from rollwise.widgets import Button, Choice, Dialog, Option, Text, Toggle, flat, group, hint

_SHORTCUTS = (
    "R rolls or calls, D takes real dice, N is the next turn, 1 to 5 are the screens, / searches "
    "the log, and Ctrl+Z undoes."
)


@dialog()
def menu(app: App) -> Dialog:
    stored = all_tables(app)
    tables, here = [_option(app, *each) for each in stored.items()], stored.get(app.device.table)
    is_playable = bool(here and here.game in GAMES)
    who = is_playable and app.place.screen in ("check", "dice") and who_rolls(app, "wrap")
    children = flat(
        who and (Text("Who rolls", "label"), who, Text("Tables", "label")),
        Choice(
            app.choice("table", app.device.table), "Open a table", tables, "list", labelled=False
        ),
        group(
            "row",
            Button("New table", call(open_new_table), "primary"),
            Button("Table settings", call(open_table_settings)),
            bool(here and here.sharing and is_playable) and sharing_button(app),
        ),
        examples(),
        app.fields().stray_error(),
        Text("This phone", "label"),
        group(
            "pair",
            RECEIVE,
            Button("Saved data", call(open_saved_data)),
            bool(here and (is_playable or not here.game)) and rules_button(app),
            Button("About", opens(about)),
        ),
        Toggle(app.choice("awake", bool(app.kept("awake"))), "Keep the screen awake")
        if "stay awake" in app.device.can
        else hint("This browser cannot keep the screen awake at this address."),
        app.device.wide
        and (
            Toggle(app.choice("shortcuts", not app.kept("no shortcuts")), "Keyboard shortcuts"),
            hint(_SHORTCUTS),
        ),
    )
    return Dialog("Menu", children)


def _option(app: App, key: str, table: Table | None) -> Option:
    if not table:
        return Option(key, "Unreadable table", call=call(open_table, key=key))
    missing = f"{table.game}, which is not in this copy" if table.game else "Any game, no party"
    game = GAMES[table.game].title if table.game in GAMES else missing
    played = f" · played {ago(table.changed, app.tx.now)}" if table.changed else ""
    sharing = table.sharing
    game += f" · {sharing.ended or 'shared'}" if sharing else ""
    return Option(key, table.name, note=game + played, call=call(open_table, key=key))


@action
def open_table(app: App, key: str) -> None:
    app.switch_to(key)
