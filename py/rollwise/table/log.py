"""Writing the log, and walking back and forth along it."""

from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.game import Character
from rollwise.names import read_note
from rollwise.records import load
from rollwise.storage.schema import Change, Entry
from rollwise.table.book import Book
from rollwise.table.edits import Draft, merged_form, resumed


def draft(book: Book, title: str) -> Entry:
    table = book.table
    return Entry(table.entries + 1, book.stamp, book.now, table.scene, title, table.latest)


def write(book: Book, entry: Entry) -> Entry:
    """Log everything that the call has changed so far, as one step of undo."""
    changes = book.changes()
    sheets = [change for change in changes if change.record == "character"]
    who = [throw.who for throw in entry.throws if throw.who]
    who += [helper.who for throw in entry.throws for helper in throw.helpers]
    who += [change.id for change in sheets]
    names = () if entry.throws else tuple(_name(book, change) for change in sheets)
    lines = (*entry.lines, *filter(None, (_describe(book, change) for change in sheets)))
    entry = replace(entry, who=tuple(dict.fromkeys(who)), names=names, lines=lines, changes=changes)
    book.put_entry(entry)
    book.put_table(replace(book.table, entries=entry.number, latest=entry.number, redo=()))
    return entry


def write_if_changed(book: Book, title: str, *lines: str) -> Entry | None:
    return write(book, replace(draft(book, title), lines=lines)) if book.changes() else None


def _was(book: Book, who: str) -> Character[Any] | None:
    try:
        return load(book.original(("character", who)), book.game.sheets.kind, "")
    except RollwiseError:
        return None


def _name(book: Book, change: Change) -> str:
    character = _was(book, change.id) if change.after is None else book.character(change.id)
    return character.name if character else "A damaged sheet"


def _describe(book: Book, change: Change) -> str:
    if change.after is None:
        return ""
    now = book.character(change.id)
    if change.before is None:
        return f"{now.name} joins the table"
    if not (was := _was(book, change.id)):
        return f"{now.name}: takes the place of a damaged sheet"
    before, after = _facts(book, was), _facts(book, now)
    differences = [
        _difference(name, before.get(name), after.get(name))
        for name in before | after
        if before.get(name) != after.get(name)
    ]
    differences += ["notes changed"] if was.notes != now.notes else []
    return f"{now.name}: {', '.join(differences)}" if differences else ""


def _difference(name: str, before: str | None, after: str | None) -> str:
    if before is None or after is None:
        return f"{name} {after or 'removed'}"
    return f"{name} {before} → {after}"


def _facts(book: Book, character: Character[Any]) -> dict[str, str]:
    own = {"name": character.name, "played by": "the GM" if character.npc else "a player"}
    return book.game.sheets.facts(character.sheet) | own


def undo(book: Book, number: int) -> str:
    """`number` is the entry that the player saw, so that another tab's is never undone blind."""
    if not number or number != book.table.latest:
        raise RollwiseError("That is no longer the latest step, so nothing was undone.")
    entry = _turn(book, number, undone=True)
    redo = (*book.table.redo, entry.number)
    book.put_table(replace(book.table, latest=entry.previous, redo=redo))
    return f"Undone: {entry.title}"


def redo(book: Book, number: int) -> str:
    if book.table.redo[-1:] != (number,):
        raise RollwiseError("That step can no longer be redone.")
    entry = _turn(book, number, undone=False)
    book.put_table(replace(book.table, latest=entry.number, redo=book.table.redo[:-1]))
    return f"Redone: {entry.title}"


def _turn(book: Book, number: int, *, undone: bool) -> Entry:
    entry = book.entry(number)
    book.borrow((change.record, change.id) for change in entry.changes)
    for change in entry.changes:
        book.patch(change, change.before if undone else change.after)
    book.put_entry(replace(entry, undone=undone, secret=undone if entry.reveals else entry.secret))
    return entry


@dataclass(frozen=True)
class NoteForm:
    note: str = ""


def annotate(book: Book, number: int, opened: NoteForm, form: NoteForm) -> None:
    """A note is not a step of play, so Undo passes over it."""
    entry = book.entry(number)
    note = merged_form(opened, form, NoteForm(entry.note)).note
    book.put_entry(replace(entry, note=read_note(note, "note")))


def note_draft(book: Book, number: int, draft: Draft | None = None) -> Draft:
    return resumed(draft, NoteForm(book.entry(number).note))
