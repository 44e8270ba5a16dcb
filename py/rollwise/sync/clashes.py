"""What a phone does on learning that another made the same roll, or spent the same last point.

Only an entry's own phone knows what the step changed, so each sees to its own entries.
"""

from dataclasses import replace

from rollwise.storage.cells import flatten, moves_of, parent
from rollwise.storage.counts import overspent
from rollwise.storage.layouts import on_sheet
from rollwise.storage.patches import patched
from rollwise.storage.schema import Entry
from rollwise.storage.timestamps import device_of
from rollwise.sync.records import Merge
from rollwise.table import history
from rollwise.table.answers import counts, precedence, rivals_of
from rollwise.table.merging import cells_at, layout_of, put_cells, shown_by
from rollwise.table.transaction import Transaction

_LOOK_BACK = 200


def settle_clashes(merge: Merge) -> None:
    tx, changed = merge.tx, sorted(merge.changed)
    watched = set(tx.table.answered)
    numbers = [
        int(key[1])
        for key in changed
        if key[0] == "entry" and watched.intersection(tx.written[key].get("answers", ()))
    ]
    for entry in list(map(tx.entry, numbers)):
        own = [each for each in (entry, *rivals_of(tx, entry)) if _is_own(tx, each)]
        for number in sorted({each.number for each in own}, reverse=True):
            _withdraw_if_beaten(tx, tx.entry(number))
        if entry.withdrawn:
            for each in sorted(own, key=precedence):
                _restate(tx, tx.entry(each.number), entry)
    for kind, who in changed:
        if kind == "character":
            _note_overspending(merge, who)
            _note_left_out(tx, who)


def _is_own(tx: Transaction, entry: Entry) -> bool:
    return device_of(entry.id) == tx.device and not entry.undone


def _withdraw_if_beaten(tx: Transaction, entry: Entry) -> None:
    rivals = (each for each in rivals_of(tx, entry) if counts(tx, each))
    if not (entry.stands and any(precedence(each) < precedence(entry) for each in rivals)):
        return
    history.turn(tx, entry, undone=True)
    tx.put_entry(replace(tx.entry(entry.number), withdrawn=True))
    if tx.table.latest == entry.number:
        history.step_back(tx, entry)


def _restate(tx: Transaction, entry: Entry, withdrawn: Entry) -> None:
    """Both rolls may have written one field, which the other's withdrawal has now put back."""
    undoing = cells_at(tx, ("entry", str(withdrawn.number))).get("/undone", ("", None))[0]
    for change in () if entry.undone else entry.changes:
        key = (change.record, change.id)
        held, record = cells_at(tx, key), patched(tx.record(key), change.after)
        meant = flatten(record, layout_of(tx, key)) if isinstance(record, dict) else {}
        counts_here = layout_of(tx, key).among(held).counts
        again = {
            path: (tx.timestamp, meant.get(path))
            for path, (time, value) in held.items()
            if time in (withdrawn.id, undoing)
            and parent(path) not in counts_here
            and value != meant.get(path)
        }
        if again and tx.record(key) and (shown := shown_by(tx, key, held | again)):
            put_cells(tx, key, held | again, shown)


def _note_left_out(tx: Transaction, who: str) -> None:
    """Once this phone learns that it had lost a character."""
    was, now = tx.original(("character", who)), tx.readable(who)
    if not (
        tx.phone and now and isinstance(was, dict) and was.get("player") == tx.phone != now.player
    ):
        return
    for entry in filter(None, map(tx.readable_entry, tx.newest(who, _LOOK_BACK))):
        changes = [each.after or {} for each in entry.changes if each.id == who]
        if changes and _is_own(tx, entry) and entry.id > now.played_until.get(tx.phone, ""):
            tx.put_entry(replace(entry, left_out=True))
            if "player" in changes[0]:
                return  # That is where they picked the character.


def _note_overspending(merge: Merge, who: str) -> None:
    tx = merge.tx
    spent = [track for track in tx.game.sheets.tracks if not track.counts_loss]
    for track in spent if tx.record(("character", who)) else ():
        moves = moves_of(cells_at(tx, ("character", who)), on_sheet(track.key))
        for time in overspent(moves):
            entry = merge.entry(time) if device_of(time) == tx.device else None
            if entry and entry.throws and not entry.undone:
                tx.put_entry(replace(entry, overspent=track.name))
