"""The menu under the table's name: this phone's tables, and its settings."""

from rollwise.games import GAMES
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.dialogs.about import about
from rollwise.screens.dialogs.connection import sharing_button
from rollwise.screens.dialogs.new_table import all_tables, open_new_table
from rollwise.screens.dialogs.receive import RECEIVE
from rollwise.screens.dialogs.saved_data import open_saved_data
from rollwise.screens.dialogs.table_settings import open_table_settings
from rollwise.screens.welcome import examples
from rollwise.storage.schema import Table
from rollwise.times import ago
from rollwise.widgets import Button, Choice, Dialog, Option, Text, Toggle, flat, group, hint


@dialog()
def menu(app: App) -> Dialog:
    stored = all_tables(app)
    tables, here = [_option(app, *each) for each in stored.items()], stored.get(app.device.table)
    children = flat(
        Choice(
            app.choice("table", app.device.table), "Open a table", tables, "list", labelled=False
        ),
        group(
            "row",
            Button("New table", call(open_new_table), "primary"),
            Button("Table settings", call(open_table_settings)),
            bool(here and here.sharing and here.game in GAMES) and sharing_button(app),
        ),
        examples(),
        app.fields().stray_error(),
        Text("This phone", "heading"),
        group(
            "row",
            RECEIVE,
            Button("Saved data", call(open_saved_data)),
            Button("About", opens(about)),
        ),
        Toggle(app.choice("awake", bool(app.kept("awake"))), "Keep the screen awake")
        if "stay awake" in app.device.can
        else hint("This browser cannot keep the screen awake at this address."),
    )
    return Dialog("Tables", children)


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
