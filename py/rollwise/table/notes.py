"""Notes in the log. A note is not a step of play, so Undo passes over it."""

from dataclasses import dataclass, replace

from rollwise.errors import RollwiseError
from rollwise.names import read_note
from rollwise.storage.schema import Entry
from rollwise.table import log
from rollwise.table.edits import Draft, merged_form, resumed
from rollwise.table.transaction import Transaction


@dataclass(frozen=True)
class NoteForm:
    note: str = ""
    comment: str = ""
    """For everyone at a shared table."""


def _note_form(tx: Transaction, entry: Entry) -> NoteForm:
    return NoteForm(entry.note, entry.comments.get(tx.phone, ""))


def _noted(tx: Transaction, entry: Entry, form: NoteForm) -> Entry:
    comments = entry.comments | {tx.phone: read_note(form.comment, "comment")}
    kept = {phone: text for phone, text in comments.items() if text}
    return replace(entry, note=read_note(form.note, "note"), comments=kept)


def annotate(tx: Transaction, number: int, opened: NoteForm, form: NoteForm) -> None:
    entry = tx.entry(number)
    tx.put_entry(_noted(tx, entry, merged_form(opened, form, _note_form(tx, entry))))


def note_draft(tx: Transaction, number: int, draft: Draft | None = None) -> Draft:
    return resumed(draft, _note_form(tx, tx.entry(number)))


def add_note(tx: Transaction, form: NoteForm) -> None:
    """One that stands alone. No other phone learns even the time of a private one."""
    if not (form.note + form.comment).strip():
        raise RollwiseError("Write the note first.")
    before, entry = tx.table, replace(log.draft(tx, "Note"), is_note=True)
    log.write(tx, _noted(tx, entry, form), "table" if form.comment.strip() else "phone")
    tx.put_table(replace(tx.table, latest=before.latest, redo=before.redo))
