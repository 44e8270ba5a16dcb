"""Taking a code from another phone: scanned, pasted, from a file or from a link."""

import re

from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.cards import turn_to_the_check
from rollwise.screens.check_forms import CheckForm
from rollwise.screens.dialogs.confirm import confirm
from rollwise.screens.dialogs.new_table import ASK_TO_KEEP, table_names
from rollwise.storage.codes import LONGEST_CODE
from rollwise.table import handover
from rollwise.widgets import Button, Camera, Dialog, FilePicker, Job, TextField, flat, group, hint


@dialog()
def receive(app: App) -> Dialog:
    fields = app.fields()
    if fields.value("scanning"):
        camera = Camera("Camera", Job("scan", after=call(read_code)))
        scan = flat(camera, Button("Stop scanning", call(scan_code, on=False)))
    else:
        scan = flat(Button("Scan a QR code", call(scan_code, on=True), "primary"))
    children = flat(
        hint("A character, a party or a called check from another phone."),
        scan,
        TextField(fields["code"], "Code or link", size="lines"),
        fields.stray_error(),
        group(
            "row",
            FilePicker("Open a file", call(read_file)),
            Button("Read the code", call(read_code)),
        ),
    )
    return Dialog("Receive", children)


RECEIVE = Button("Receive", opens(receive))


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
    received = handover.receive(app.tx, code, app.who, table_names(app))
    app.tx.roll_back()
    if received.ask_first:
        then = call(accept, code=code)
        app.open(
            confirm,
            title=received.title,
            lines=received.lines,
            verb="Accept",
            then=then,
            danger=False,
        )
    else:
        accept(app, code)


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
