"""Undo and redo. Each is a new change that reverses only what one of this phone's steps did."""

from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.games import game_named
from rollwise.storage.cells import rebased
from rollwise.storage.patches import patched, without_nones
from rollwise.storage.schema import Change, Entry
from rollwise.table.answers import rivals_of
from rollwise.table.merging import cells_at, layout_of, put_cells, shown_by
from rollwise.table.transaction import Transaction


def undo(tx: Transaction, number: int) -> str:
    """`number` is the entry that the player saw, so that another tab's is never undone blind."""
    if not number or number != tx.table.latest:
        raise RollwiseError("That is no longer the latest step, so nothing was undone.")
    entry = tx.entry(number)
    if why := _why_it_stays(tx, entry):
        step_back(tx, entry)
        return f"{entry.title} stays: {why}. Undo now goes to the step before it."
    turn(tx, entry, undone=True)
    step_back(tx, entry)
    tx.put_table(replace(tx.table, redo=(*tx.table.redo, number)))
    return f"Undone: {entry.title}"


def _why_it_stays(tx: Transaction, entry: Entry) -> str:
    if entry.replaced:
        return f"it was {entry.replaced} on another phone"
    if entry.contests:
        return "the GM has settled that call"
    own = not entry.who or any(map(tx.plays, entry.who))
    deleted_here = any(change.after is None for change in entry.changes)
    return "" if own or deleted_here else "this phone no longer plays that character"


def step_back(tx: Transaction, entry: Entry) -> None:
    """Have Undo reach the last step before an entry, passing over any that were withdrawn."""
    number = entry.previous
    while tx.table.merged and number and (earlier := tx.readable_entry(number)) and earlier.undone:
        number = min(earlier.previous, number - 1)
    tx.put_table(replace(tx.table, latest=number))


def redo(tx: Transaction, number: int) -> str:
    if tx.table.redo[-1:] != (number,):
        raise RollwiseError("That step can no longer be redone.")
    entry = tx.entry(number)
    if any(each.stands for each in rivals_of(tx, entry)):
        raise RollwiseError("Another phone has made that roll since, so it cannot be redone.")
    turn(tx, entry, undone=False)
    tx.put_table(replace(tx.table, latest=entry.number, redo=tx.table.redo[:-1]))
    return f"Redone: {entry.title}"


def turn(tx: Transaction, entry: Entry, *, undone: bool) -> None:
    if tx.table.game:
        game_named(tx.table.game)  # Without its game, patches cannot be brought up to date.
    tx.need((change.record, change.id) for change in entry.changes)
    for change in entry.changes:
        sides = (change.after, change.before)
        _apply(tx, change, *(sides if undone else reversed(sides)))
    tx.turned[entry.id] = undone
    tx.put_entry(replace(entry, undone=undone, secret=undone if entry.reveals else entry.secret))


def _apply(tx: Transaction, change: Change, old: object, new: object) -> None:
    key = (change.record, change.id)
    record = tx.record(key)
    source, target = patched(record, old), patched(record, new)
    if record is None and new is not None:
        # A deleted character is kept, with whatever other phones have done to them since.
        kept = shown_by(tx, key, cells := cells_at(tx, key))
        if old is None:
            tx.put(key, patched(kept, {"deleted": None}) if kept else new)
        elif kept:
            put_cells(tx, key, cells, kept)
    elif isinstance(record, dict) and isinstance(source, dict) and isinstance(target, dict):
        has_moved_on = tx.table.merged and without_nones(source) != without_nones(record)
        tx.put(key, rebased(record, source, target, layout_of(tx, key)) if has_moved_on else target)
    else:
        tx.put(key, target)
