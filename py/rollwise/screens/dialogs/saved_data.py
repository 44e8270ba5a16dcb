"""How safe the tables are, and making a backup."""

from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.dialogs.restore import check_backup
from rollwise.screens.faults import storage_fault
from rollwise.screens.install import install_tip
from rollwise.screens.sending import file_offer, offer_file
from rollwise.storage.contents import backup_file
from rollwise.times import ago
from rollwise.widgets import (
    Button,
    Dialog,
    FilePicker,
    Job,
    Progress,
    Text,
    error,
    flat,
    group,
    hint,
)

BACKED_UP = "backed up"
_KEPT = "This browser has promised to keep your tables, unless you clear its site data."
_NOT_KEPT = (
    "Your tables are saved, but this browser may clear them if space runs low or you stay away. "
    "Installing the app makes that less likely."
)
_PARTIAL = "Storage could not be read, so this file holds only what the app had in memory."


@action
def open_saved_data(app: App) -> None:
    app.source = app.open(saved_data)
    app.start(Job("ask_to_keep", after=call(note_promise)))


@action
def note_promise(app: App, result: bool) -> None:
    app.dialog.values["promised"] = result


@dialog()
def saved_data(app: App) -> Dialog:
    values, device, working = app.dialog.values, app.device, app.dialog.working

    def way(label: str, *, download: bool, main: bool = True) -> Button:
        return Button(
            label, None if working else call(back_up, download=download), "primary" if main else ""
        )

    if "download" in device.can:
        share = "share files" in device.can and way("Back up to share", download=False, main=False)
        ways = flat(way("Download a backup", download=True), share)
    else:
        ways = [way("Make a backup", download=False)]
    safety = _KEPT if values.get("promised") else _NOT_KEPT
    last = app.kept(BACKED_UP)
    children = flat(
        Text(storage_fault(device.storage_fault) if device.storage_fault else safety),
        Text(
            "They are kept on this device, at this address. A backup is what survives a lost phone."
        ),
        hint("A backup of a shared table has its keys, so keep it as you would the invite."),
        install_tip(app),
        hint(f"Last backup: {ago(last, app.tx.now)}." if last else "No backup yet."),
        group("row", ways),
        file_offer(app, call(note_backup)),
        bool(values.get("partial")) and error(_PARTIAL),
        Progress(working) if working else FilePicker("Restore from a backup", call(check_backup)),
        app.fields().stray_error(),
    )
    return Dialog("Saved data", children)


@action
def back_up(app: App, download: bool) -> None:
    contents = app.contents()
    file = backup_file(contents, app.tx.now)
    app.dialog.values |= {"file": None, "partial": bool(contents.fault), "made": app.tx.now}
    then = call(backed_up, name=file["name"], download=download)
    app.start(Job("write_file", file, then), "Writing the backup")


@action
def backed_up(app: App, name: str, download: bool, result: dict[str, bool]) -> None:
    app.dialog.values["partial"] |= result["partial"]
    offer_file(app, name, download)


@action
def note_backup(app: App) -> None:
    values = app.dialog.values
    values["file"] = None
    if not values["partial"]:
        app.keep(BACKED_UP, values["made"])
