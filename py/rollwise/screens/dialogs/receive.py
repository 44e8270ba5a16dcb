"""Taking a code from another phone: scanned, pasted, from a file or from a link."""

import re
from typing import Any

from rollwise.characters import Character
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.cards import turn_to_the_check
from rollwise.screens.check_forms import CheckForm
from rollwise.screens.dialogs import shared_codes
from rollwise.screens.dialogs.confirm import confirm
from rollwise.screens.dialogs.new_table import ASK_TO_KEEP, all_tables, table_names
from rollwise.storage.codes import LONGEST_CODE
from rollwise.storage.parcel import Parcel
from rollwise.table import handover
from rollwise.widgets import Button, Camera, Dialog, FilePicker, Job, TextField, flat, group, hint


@dialog()
def receive(app: App, title: str = "Receive") -> Dialog:
    fields = app.fields()
    if fields.value("scanning"):
        camera = Camera("Camera", Job("scan", after=call(read_code)))
        scan = flat(camera, Button("Stop scanning", call(scan_code, on=False)))
    else:
        scan = flat(Button("Scan a QR code", call(scan_code, on=True), "primary"))
    children = flat(
        hint(app.dialog.working or "An invite, a table's changes or a character."),
        scan,
        TextField(fields["code"], "Code or link", size="lines"),
        fields.stray_error(),
        group(
            "row",
            FilePicker("Open a file", call(read_file)),
            Button("Read the code", call(read_code)),
        ),
    )
    return Dialog(title, children)


RECEIVE = Button("Receive", opens(receive))
JOIN = opens(receive, title="Join a table")


@action
def open_link(app: App, fragment: str) -> None:
    """The app's own fragments are lower case. Any other is taken for a code."""
    if re.search("[A-Z0-9]", fragment):
        app.source = app.open(receive, {"code": fragment})
        read_code(app)


@action
def scan_code(app: App, on: bool) -> None:
    app.dialog.values["scanning"] = on


@action
def read_file(app: App) -> None:
    app.start(Job("read_file", {"most": LONGEST_CODE + 1}, call(read_code)))


@action
def read_code(app: App, result: str | None = None) -> None:
    app.dialog.values["scanning"] = False
    code = app.dialog.values.get("code", "") if result is None else result
    parcel, characters = handover.unpacked(code)
    home = shared_codes.home_of(app, parcel) if parcel.id else _home_of(app, parcel, characters)
    if home not in ("", app.device.table):
        app.switch_to(home)
        app.source = None
        app.start(Job("wait_a_turn", after=call(read_code_here, code=code)))
    elif parcel.id:
        shared_codes.take(app, parcel, code, is_here=bool(home))
    elif parcel.check is not None:
        accept(app, code)
    else:
        received = handover.receive(app.tx, code, app.who, table_names(app))
        app.tx.roll_back()
        asked = {"title": received.title, "lines": received.lines, "then": call(accept, code=code)}
        app.open(confirm, **asked, verb="Accept", danger=False)


@action
def read_code_here(app: App, code: str) -> None:
    app.source = app.open(receive)
    read_code(app, code)


def _home_of(app: App, parcel: Parcel, characters: list[Character[Any]]) -> str:
    """A format 1 code has only its table's name and its characters to go by. A copy has no home."""
    if not parcel.updates:
        return ""
    stored = app.contents().tables
    tables = {key: t for key, t in all_tables(app).items() if t and t.game == parcel.game}
    keys = sorted(tables, key=lambda key: key != app.device.table)
    holders = [
        k for k in keys if k in stored and any(e.id in stored[k].characters for e in characters)
    ]
    namesakes = [key for key in keys if tables[key].name == parcel.table]
    return next(iter([*holders, *namesakes]), "")


@action
def accept(app: App, code: str) -> None:
    nobody_chosen = not app.who
    received = app.run(handover.receive, code=code, who=app.who, taken=table_names(app))
    if received.form:
        if not app.has_party:
            app.keep("game", received.game)
        CheckForm(app, "check").fill(received.form)
        turn_to_the_check(app)
        app.say(". ".join([f"The GM calls: {received.title}", *received.lines]))
    else:
        if nobody_chosen:
            app.choose(received.who)
        app.start(ASK_TO_KEEP)
        app.go("party")
        app.say(f"Received {received.title}. Undo takes it back.")
