"""One entry of the log, with its next steps and its note."""

from functools import partial

from rollwise.characters import NOTES
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.drafts import discard_draft, draft_notice, keep_draft, resume, save_edits
from rollwise.screens.outcome import next_steps, outcome
from rollwise.table import corrections, log
from rollwise.table.players import phone_name
from rollwise.widgets import Button, Dialog, Text, TextField, flat, hint


@action
def open_entry(app: App, number: int) -> None:
    name = f"note {app.tx.entry(number).stamp}"
    resume(app, entry_in_full, name, partial(log.note_draft, app.tx, number), number=number)


@dialog(changed=keep_draft)
def entry_in_full(app: App, number: int, peeking: bool = False) -> Dialog:
    after, fields = corrections.next_steps(app.tx, number, peeking), app.fields()
    entry, save = after.entry, call(save_note, number=number)
    is_shared = bool(app.tx.table.sharing) and not entry.secret
    children = flat(
        outcome(entry),
        bool(entry.secret or entry.throws) and next_steps(app, after, peeking, call(peek_at_entry)),
        (
            Text(text, lead=f"{NOTES.get(name, name)}, as written:")
            for name, text in entry.texts.items()
        ),
        (
            Text(text, lead=f"{phone_name(app.tx, phone)}:")
            for phone, text in entry.comments.items()
            if phone != app.tx.phone or not is_shared
        ),
        hint("Peek to read or write its note.")
        if entry.note is None
        else (
            is_shared and TextField(fields["comment"], "Note for the table", size="lines"),
            TextField(fields["note"], "Private note" if is_shared else "Note", size="lines"),
            draft_notice(app),
        ),
        fields.stray_error(),
        entry.note is not None and Button("Save the note", save, "primary"),
    )
    return Dialog(entry.title, children)


@action
def peek_at_entry(app: App) -> None:
    app.dialog.args["peeking"] = not app.dialog.args.get("peeking")


@action
def save_note(app: App, number: int) -> None:
    save_edits(app, log.annotate, number=number)
    discard_draft(app)
