from rollwise.games import GAMES
from rollwise.screens.app import App, action, call, dialog
from rollwise.storage.migrations import readable
from rollwise.storage.schema import Table
from rollwise.table import examples, tables
from rollwise.widgets import Button, Choice, Dialog, Job, Option, TextField, flat

ASK_TO_KEEP = Job("ask_to_keep")
"""Asked once there is something worth keeping, as some browsers put the question to the player."""


def all_tables(app: App) -> dict[str, Table | None]:
    """This phone's tables, with None for any that cannot be read."""
    stored = {Table.id: None} | app.tx.query("tables")
    return {
        key: Table() if record is None else readable("table", record, Table)
        for key, record in stored.items()
    }


def table_names(app: App) -> tuple[str, ...]:
    return tuple(table.name for table in all_tables(app).values() if table)


@action
def open_new_table(app: App) -> None:
    here = all_tables(app).get(app.device.table)
    likely = (here.game if here else "") or app.kept("game")
    app.open(new_table, {"name": "", "game": likely if likely in GAMES else next(iter(GAMES))})


@dialog()
def new_table(app: App) -> Dialog:
    fields = app.fields()
    children = flat(
        TextField(fields["name"], "Name", placeholder="Tuesday game"),
        Choice(fields["game"], "Game", [Option(key, game.title) for key, game in GAMES.items()]),
        fields.stray_error(),
        Button("Start", call(start_table), "primary"),
    )
    return Dialog("New table", children, call(start_table))


@action
def start_table(app: App) -> None:
    app.run(tables.start_table, **app.dialog.values)
    app.start(ASK_TO_KEEP)
    app.go("party")


@action
def start_example(app: App, game: str) -> None:
    app.run(examples.start_example, game=game, taken=table_names(app))
    app.start(ASK_TO_KEEP)
    app.go("check")
