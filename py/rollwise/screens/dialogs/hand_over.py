"""A copy of a character, for a table on another phone."""

from rollwise.screens.app import App, dialog
from rollwise.screens.codes import ways_to_send
from rollwise.table.handover import share_characters
from rollwise.widgets import Dialog, Toggle, flat, hint


@dialog()
def hand_over(app: App, ids: list[str]) -> Dialog:
    notes = app.fields()["notes"]
    handover = share_characters(app.tx, ids, notes.value)
    children = flat(
        handover.has_notes and Toggle(notes, "Send the notes too"),
        ways_to_send(app, handover.title, handover.code),
        hint("A copy goes its own way. To play at one table together, use Invite, under Party."),
    )
    return Dialog(handover.title, children)
