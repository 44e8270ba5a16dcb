"""Writing the log, and walking back and forth along it."""

from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.game import Character
from rollwise.games import game_named
from rollwise.names import read_note
from rollwise.records import load
from rollwise.storage.schema import Change, Entry
from rollwise.table.edits import Draft, merged_form, resumed
from rollwise.table.transaction import Transaction


def draft(tx: Transaction, title: str) -> Entry:
    table = tx.table
    return Entry(table.entries + 1, tx.stamp, tx.now, table.scene, title, table.latest)


def write(tx: Transaction, entry: Entry) -> Entry:
    """Log everything that the call has changed so far, as one step of undo."""
    changes = tx.changes()
    sheets = [change for change in changes if change.record == "character"]
    who = [throw.who for throw in entry.throws if throw.who]
    who += [helper.who for throw in entry.throws for helper in throw.helpers]
    who += [change.id for change in sheets]
    names = () if entry.throws else tuple(_name(tx, change) for change in sheets)
    lines = (*entry.lines, *filter(None, (_describe(tx, change) for change in sheets)))
    entry = replace(entry, who=tuple(dict.fromkeys(who)), names=names, lines=lines, changes=changes)
    tx.put_entry(entry)
    tx.put_table(replace(tx.table, entries=entry.number, latest=entry.number, redo=()))
    return entry


def write_if_changed(tx: Transaction, title: str, *lines: str) -> Entry | None:
    return write(tx, replace(draft(tx, title), lines=lines)) if tx.changes() else None


def _was(tx: Transaction, who: str) -> Character[Any] | None:
    try:
        return load(tx.original(("character", who)), tx.game.sheets.kind, "")
    except RollwiseError:
        return None


def _name(tx: Transaction, change: Change) -> str:
    character = _was(tx, change.id) if change.after is None else tx.character(change.id)
    return character.name if character else "A damaged sheet"


def _describe(tx: Transaction, change: Change) -> str:
    if change.after is None:
        return ""
    now = tx.character(change.id)
    if change.before is None:
        return f"{now.name} joins the table"
    if not (was := _was(tx, change.id)):
        return f"{now.name}: takes the place of a damaged sheet"
    before, after = _facts(tx, was), _facts(tx, now)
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


def _facts(tx: Transaction, character: Character[Any]) -> dict[str, str]:
    own = {"name": character.name, "played by": "the GM" if character.npc else "a player"}
    return tx.game.sheets.all_facts(character.sheet) | own


def undo(tx: Transaction, number: int) -> str:
    """`number` is the entry that the player saw, so that another tab's is never undone blind."""
    if not number or number != tx.table.latest:
        raise RollwiseError("That is no longer the latest step, so nothing was undone.")
    entry = _turn(tx, number, undone=True)
    redo = (*tx.table.redo, entry.number)
    tx.put_table(replace(tx.table, latest=entry.previous, redo=redo))
    return f"Undone: {entry.title}"


def redo(tx: Transaction, number: int) -> str:
    if tx.table.redo[-1:] != (number,):
        raise RollwiseError("That step can no longer be redone.")
    entry = _turn(tx, number, undone=False)
    tx.put_table(replace(tx.table, latest=entry.number, redo=tx.table.redo[:-1]))
    return f"Redone: {entry.title}"


def _turn(tx: Transaction, number: int, *, undone: bool) -> Entry:
    if tx.table.game:
        game_named(tx.table.game)  # Without its game, patches cannot be brought up to date.
    entry = tx.entry(number)
    tx.need((change.record, change.id) for change in entry.changes)
    for change in entry.changes:
        tx.patch(change, change.before if undone else change.after)
    tx.put_entry(replace(entry, undone=undone, secret=undone if entry.reveals else entry.secret))
    return entry


@dataclass(frozen=True)
class NoteForm:
    note: str = ""


def annotate(tx: Transaction, number: int, opened: NoteForm, form: NoteForm) -> None:
    """A note is not a step of play, so Undo passes over it."""
    entry = tx.entry(number)
    note = merged_form(opened, form, NoteForm(entry.note)).note
    tx.put_entry(replace(entry, note=read_note(note, "note")))


def note_draft(tx: Transaction, number: int, draft: Draft | None = None) -> Draft:
    return resumed(draft, NoteForm(tx.entry(number).note))
