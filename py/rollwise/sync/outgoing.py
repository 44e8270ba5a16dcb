"""Composing a message from a stretch of this phone's feed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.records import as_bytes, load
from rollwise.storage.migrations import versions_at
from rollwise.storage.schema import Audience, Record
from rollwise.storage.sharing import Sharing
from rollwise.sync.audiences import Sender
from rollwise.sync.messages import LARGEST, Body, Heading, pack
from rollwise.table.merging import cells_at
from rollwise.table.scenes import scene_lines
from rollwise.table.transaction import TABLE, Key, Transaction

_MOST_RECORDS = 200
_SMALLEST_RECORD = 600
_TYPICAL_PACKING = 6


@dataclass(frozen=True)
class Composed:
    text: str
    first: int
    """Where it starts, which is later than was asked if it could not all fit."""
    last: int


def shared(tx: Transaction) -> Sharing:
    if not tx.table.sharing:
        raise RollwiseError("This table is not shared.")
    return tx.table.sharing


def put_sharing(tx: Transaction, sharing: Sharing) -> None:
    tx.put_table(replace(tx.table, sharing=sharing, merged=True))


def compose(
    tx: Transaction, channel: str, first: int, last: int, size: int, whole: bool = False
) -> Composed:
    """The newest part of a stretch that packs into about `size` letters.

    With `whole`, the table and every character go too, whenever they last changed.
    """
    sharing, table = shared(tx), tx.table
    if channel not in sharing.channels or not 0 <= first <= last:
        raise RollwiseError("This table has no such channel or stretch.")
    heading = Heading(sharing.table, versions_at(table.game), sharing.feed, tx.now)
    if sharing.channels[channel].closed:
        return Composed(pack(heading, Body(first, last, closed=True)), first, last)
    to: Audience = "gm" if channel == "gm" else "table"
    room = min(size * _TYPICAL_PACKING, LARGEST // 4)
    first, records = _stretch(tx, to, first, last, min(room // _SMALLEST_RECORD + 1, _MOST_RECORDS))
    always = [TABLE, *(("character", who) for who in tx.party)] if whole else []
    always += [("scene", each.id) for each in scene_lines(tx)] if whole and to == "gm" else []
    tx.need([*always, *(key for _, key in records)])
    sender, reached = Sender(sharing.phone, to), last + 1
    sent = {key: _sent(tx, sender, key) for key in always}
    if len(as_bytes(list(sent.values()))) > LARGEST // 2:
        raise RollwiseError("This table is too large for a code. Go live, or restore a backup.")
    for position, key in records:
        if room <= 0 and position < reached:
            first = position
            break
        sent[key] = _sent(tx, sender, key)
        room, reached = room - len(as_bytes(sent[key])), position

    def of_kind(wanted: Record) -> dict[str, Any]:
        return {name: each for (kind, name), each in sent.items() if kind == wanted and each}

    body = Body(
        first,
        last,
        table=sent.get(TABLE, {}),
        characters=of_kind("character"),
        entries=tuple(of_kind("entry").values()),
        scenes=of_kind("scene"),
    )
    return Composed(pack(heading, body), first, last)


def _stretch(
    tx: Transaction, to: Audience, first: int, last: int, most: int
) -> tuple[int, list[tuple[int, Key]]]:
    """Where a stretch of up to `most` entries starts, and its records by position, newest first."""
    sharing = shared(tx)
    if last <= sharing.history:
        first = max(first, last - most)
        return first, [(n, ("entry", str(n))) for n in range(last, first, -1)]
    first = max(first, sharing.history)
    entries: list[Key] = [("entry", str(n)) for n in tx.entries_from("fed", first, last, most)]
    records = list(_positions(tx, entries))
    if len(records) == most:
        first = min(position for position, _ in records) - 1
    placed = load(tx.query("positions", first, last), list[tuple[int, Key]], "Storage is damaged.")
    records += [(position, key) for position, key in placed if to == "gm" or key[0] != "scene"]
    records += [(sharing.table_position, TABLE)] * (first < sharing.table_position <= last)
    return first, sorted(records, reverse=True)


def _positions(tx: Transaction, keys: list[Key]) -> Iterator[tuple[int, Key]]:
    for key in keys:
        if isinstance(saved := tx.saved(key), dict) and isinstance(saved.get("position"), int):
            yield saved["position"], key


def _sent(tx: Transaction, sender: Sender, key: Key) -> Any:
    kind, name = key
    if kind == "entry":
        entry = tx.readable_entry(int(name))
        return entry and sender.entry(entry, cells_at(tx, key))
    cells = cells_at(tx, key)
    return sender.character(name, cells) if kind == "character" else sender.cells(cells)
