"""Characters or a called check, as a QR code, a link or a file."""

from collections.abc import Iterator

from rollwise.screens.app import App, action, dialog
from rollwise.screens.check_forms import CheckForm, ticked
from rollwise.screens.sharing import copy
from rollwise.table.handover import Handover, share_characters, share_check
from rollwise.widgets import (
    Address,
    Button,
    Children,
    Dialog,
    Job,
    QrCode,
    Text,
    Toggle,
    flat,
    group,
    hint,
)


@dialog()
def hand_over(app: App, ids: list[str]) -> Dialog:
    notes = app.fields()["notes"]
    handover = share_characters(app.tx, ids, app.device.address, notes.value)
    tick = handover.has_notes and Toggle(notes, "Send the notes too")
    return Dialog(handover.title, flat(_ways(app, handover), tick))


@action
def call_the_check(app: App) -> None:
    form = CheckForm.on_screen(app).values
    app.open(called_check, handover=share_check(app.tx, form, ticked(app), app.device.address))


@dialog()
def called_check(app: App, handover: Handover) -> Dialog:
    return Dialog(handover.title, flat(_ways(app, handover)))


def _ways(app: App, handover: Handover) -> Iterator[Children]:
    can = app.device.can
    if handover.qr:
        share = Button("Share", Job("share", {"title": handover.title, "url": handover.link}))
        yield QrCode("QR code", handover.qr)
        yield hint("On the other phone, open Party, then Receive.")
        yield group(
            "row",
            Button("Copy the link", copy(app, handover.link)),
            Button("Copy the code", copy(app, handover.code)),
            "share" in can and share,
        )
        yield Address("Link", handover.link)
    else:
        file = {"name": "rollwise-code.txt", "text": handover.code}
        download = Button("Download the file", Job("download", file), "primary")
        yield Text("This is too much for a QR code, so it goes as a file.")
        yield hint("On the other phone, open Party, then Receive, then Open a file.")
        yield group(
            "row",
            ("download" in can or "share files" not in can) and download,
            "share files" in can and Button("Share", Job("share_file", file)),
        )
