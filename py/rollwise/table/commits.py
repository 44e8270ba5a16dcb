"""What a call leaves to be saved: its records, their cells, and their places in the feed."""

from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.records import dump
from rollwise.storage.cells import Cells, Edit, cells_of, merged, to_save, written
from rollwise.storage.layouts import (
    ENTRY_LAYOUT,
    TABLE_LAYOUT,
    WIDEST_FIRST,
    audience_of,
    on_sheet,
    own_count,
)
from rollwise.storage.migrations import loaded, marked
from rollwise.storage.schema import Audience, Entry, Table
from rollwise.storage.timestamps import GM, clock_of
from rollwise.table.feed import fed
from rollwise.table.inputs import Command
from rollwise.table.merging import (
    cells_in,
    incomplete,
    layout_of,
    normal,
    shown_by,
    whole_record,
    with_fields,
)
from rollwise.table.permissions import NOT_YOUR_ROLL, Player
from rollwise.table.players_view import update_players_view
from rollwise.table.transaction import TABLE, Key, Transaction
from rollwise.upgrades import Json


@dataclass(frozen=True)
class Commit:
    """What the page saves, in one transaction. A character or scene that is None is removed."""

    built_on: str
    table: Any
    characters: dict[str, Any]
    scenes: dict[str, Any]
    entries: list[Any]
    rolled: list[int]
    command: Command | None
    """What it takes to make this step again, on top of another tab's."""


@dataclass(frozen=True)
class _Write:
    record: Any
    audience: Audience = "phone"
    """The widest that must be sent it."""


def commit_of(tx: Transaction) -> Commit | None:
    if not tx.has_changed:
        return None
    update_players_view(tx)
    table, time = tx.table, tx.timestamp
    tx.put_table(table)
    writes = {key: _write(tx, key) for key in (*tx.written, *sorted(tx.passed_on - {*tx.written}))}
    sharing, positions = fed(tx, {key: write.audience for key, write in writes.items()})
    saved = {
        key: marked(_placed(write.record, positions.get(key)), table.game, tx.saved(key))
        for key, write in writes.items()
    }
    own = {
        "stamp": tx.stamp,
        "changed": tx.now,
        "writer": tx.device,
        "edits": {**table.edits, tx.device: table.edits.get(tx.device, 0) + 1},
        "clock": clock_of(time),
        "sharing": dump(sharing),
    }
    return Commit(
        built_on=table.stamp,
        table=saved[TABLE] | own | _first_timed(tx, table),
        characters={who: record for (kind, who), record in saved.items() if kind == "character"},
        scenes={key: record for (kind, key), record in saved.items() if kind == "scene"},
        entries=[record for (kind, _), record in saved.items() if kind == "entry"],
        rolled=tx.rolled,
        command=tx.command,
    )


def _first_timed(tx: Transaction, table: Table) -> Json:
    if table.clock or tx.is_new:
        return {}
    return {"origin": table.stamp, "untimed": tx.saved(TABLE).get("entries", 0)}


def _placed(record: object, position: int | None) -> object:
    return record | {"position": position} if position and isinstance(record, dict) else record


def _write(tx: Transaction, key: Key) -> _Write:
    layout, saved, after = layout_of(tx, key), tx.saved(key), tx.record(key)
    beside = {n: saved[n] for n in ("cells", "position") if isinstance(saved, dict) and n in saved}
    if key == TABLE and isinstance(after, dict) and _merges_nothing_new(tx, after):
        return _Write(after | beside)
    if key in tx.merged:
        held = tx.merged[key]
        before = shown_by(tx, key, held)
    else:
        before = whole_record(tx, key, saved)
        held = cells_in(tx, key, saved, before)
    if after is None and (before or held):
        after = before and before | {"deleted": True}
    if not isinstance(after, dict) or (now := _sound(tx, key, after)) is None:
        return _Write(after)  # A damaged sheet is removed, or put back by Undo just as it was.
    if not before and key not in tx.merged and (before := _blank(tx, key, now)):
        held = cells_of(before, {}, layout)
    is_new = not before and key not in tx.merged
    new = {} if is_new else written(held, before, now, layout, _edit(tx, key, now))
    cells = {} if is_new else merged(held, new, layout)
    if tx.turned and key[0] in ("character", "scene"):
        now = shown_by(tx, key, cells) or now
    # A merge is never refused for what it leads to. If that is out of order, the GM overrules it.
    if tx.phone != GM and (new or is_new) and not tx.merged:
        _require_permission(tx, key, held, new)
    record = with_fields(after, now, layout) if after else incomplete(key[1])
    beside = {
        name: each
        for name, each in (beside | {"cells": to_save(cells, now, layout)}).items()
        if each
    }
    return _Write(record | beside, _audience(tx, key, record, cells, is_new=is_new))


def _blank(tx: Transaction, key: Key, record: Json) -> Json:
    """What a new record counts as a change to, if its fields must be timed from the start.

    Two of the GM's devices may each make the present scene's record, and notes travel as cells.
    """
    if key[0] == "scene":
        return normal(tx, key, {})
    return with_fields(record, {}, ENTRY_LAYOUT) if record.get("is_note") else {}


def _merges_nothing_new(tx: Transaction, table: Json) -> bool:
    """Most commits only count the log, and so need not cost the table's cells."""
    was = tx.original(TABLE)
    same = isinstance(was, dict) and all(was.get(n) == table[n] for n in TABLE_LAYOUT.fields)
    return same and TABLE not in {*tx.merged, *tx.passed_on}


def _sound(tx: Transaction, key: Key, record: Json) -> Json | None:
    try:
        return record and normal(tx, key, record)
    except RollwiseError:
        return None


def _edit(tx: Transaction, key: Key, now: Json) -> Edit:
    edit = Edit(tx.timestamp, turned=tx.turned, alone=not tx.table.merged)
    if key[0] == "scene" and now:
        ends = {own_count(each["id"]): each["most"] for each in now["clocks"] if each["most"]}
        return replace(edit, sets=tx.sets.get(key[1], ()), ceilings=ends)
    if key[0] != "character" or not now:
        return edit
    sheets = tx.game.sheets
    character = loaded({k: v for k, v in now.items() if k != "deleted"}, sheets.kind)
    ceilings = {on_sheet(track.key): track.ceiling(character.sheet) for track in sheets.tracks}
    ceilings |= {own_count(track.id): track.most for track in character.tracks if track.most}
    return replace(
        edit,
        sets=tx.sets.get(key[1], ()),
        ceilings=ceilings,
        may_fold=tx.plays(key[1]),
    )


def _require_permission(tx: Transaction, key: Key, held: Cells, new: Cells) -> None:
    def written_now(name: str) -> Entry | None:
        entries = (tx.entry(int(number)) for kind, number in tx.written if kind == "entry")
        return next((entry for entry in entries if entry.id == name), None)

    player = Player(tx.phone, lambda who, _: tx.plays(who), written_now)
    kind, name = key
    if kind == "character":
        if new and not player.may_change_character(name, held, new, layout_of(tx, key)):
            whose = held.get("/name", ("", "that character"))[1]
            raise RollwiseError(f"That change to {whose} is for the GM, or for their player.")
    elif kind == "entry":
        entry = tx.entry(int(name))
        may_roll = entry.timestamp != tx.timestamp or (player.may_roll(entry) and not entry.secret)
        if not (may_roll and player.may_change_entry(entry, new)):
            raise RollwiseError(NOT_YOUR_ROLL)
    elif kind == "scene" or any(audience_of(path) != "phone" for path in new):
        raise RollwiseError("Only the GM can change that.")


def _audience(tx: Transaction, key: Key, record: Json, cells: Cells, *, is_new: bool) -> Audience:
    now = tx.timestamp if cells else ""
    paths = [path for path, (time, _) in cells.items() if time == now]
    whole = is_new or key in tx.passed_on
    audiences: list[Audience] = ["table"] if whole else [*map(audience_of, paths), "phone"]
    audience = min(audiences, key=WIDEST_FIRST.index)
    if key[0] == "entry":
        hidden = record.get("secret") and not record.get("reveals")
        widest = record.get("audience", "gm" if hidden else "table")
    else:
        is_npc = record.get("npc") and "/npc" not in paths
        widest = "gm" if is_npc or key[0] == "scene" else "table"
    return max(audience, widest, key=WIDEST_FIRST.index)
