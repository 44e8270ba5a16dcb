from typing import Literal

from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.sending import file_offer, offer_file
from rollwise.table.export import export, file_for
from rollwise.widgets import Button, Dialog, Job, Progress, Toggle, error, flat, group, hint

_ABOUT = (
    "The whole log, for your own keeping: it has hidden NPCs and your prep. Secret rolls go "
    "without their dice, results and notes. For the players, there is Recap."
)
_PARTIAL = "Storage could not be read, so only what is unsaved was exported."


@dialog()
def export_options(app: App) -> Dialog:
    working, values = app.dialog.working, app.dialog.values
    buttons = [
        Button("As text", None if working else call(export_log, style="text")),
        Button("As CSV", None if working else call(export_log, style="csv")),
    ]
    children = flat(
        hint(_ABOUT if app.is_gm else "The whole log that this phone has."),
        bool(app.tx.table.sharing)
        and Toggle(app.fields()["private_notes"], "With my private notes"),
        group("row", buttons),
        bool(working) and Progress(working),
        app.fields().stray_error(),
        bool(values.get("partial")) and error(_PARTIAL),
        file_offer(app),
    )
    return Dialog("Export the log", children)


@action
def export_log(app: App, style: Literal["text", "csv"]) -> None:
    is_asked_for = bool(app.dialog.values.get("private_notes"))
    app.dialog.values = {"private_notes": is_asked_for}
    asked = {"style": style, "private_notes": is_asked_for or not app.tx.table.sharing}
    file = file_for(app.tx, style)
    args = {"call": export.__name__, "args": asked, "file": file}
    app.start(Job("walk_log", args, call(exported, name=file["name"])), "Writing the log")


@action
def exported(app: App, name: str, result: dict[str, bool]) -> None:
    app.dialog.values["partial"] = result["partial"]
    offer_file(app, name, "download" in app.device.can)
