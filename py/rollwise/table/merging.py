"""A transaction's records as cells, and putting back cells that have been merged."""

from typing import Any

from rollwise.errors import RollwiseError
from rollwise.records import dump, dump_lean, load
from rollwise.scenes import PreparedScene
from rollwise.storage.cells import DAMAGED, Cells, Layout, Saved, cells_of, record_from, recounted
from rollwise.storage.layouts import ENTRY_LAYOUT, SCENE_LAYOUT, TABLE_LAYOUT, character_layout
from rollwise.storage.migrations import is_deleted, loaded, upgraded, versions_at
from rollwise.storage.schema import Entry, Table
from rollwise.table.transaction import TABLE, Key, Transaction
from rollwise.upgrades import Json


def layout_of(tx: Transaction, key: Key) -> Layout:
    if key[0] == "character":
        return character_layout(tx.table.game)
    return {"table": TABLE_LAYOUT, "scene": SCENE_LAYOUT, "entry": ENTRY_LAYOUT}[key[0]]


def normal(tx: Transaction, key: Key, record: Json) -> Json:
    """With every default filled in, so that a field that was left out is not taken for a change."""
    if key[0] == "entry":
        return record
    if key == TABLE:
        shared = {name: record[name] for name in TABLE_LAYOUT.fields if name in record}
        return dict(dump(loaded(shared, Table)))
    fields = {name: value for name, value in record.items() if name != "deleted"}
    shape: type = PreparedScene if key[0] == "scene" else tx.game.sheets.kind
    whole: Json = dump(loaded(fields | {"id": key[1]}, shape))
    return whole | {"deleted": True} if is_deleted(record) else whole


def whole_record(tx: Transaction, key: Key, saved: object) -> Json:
    """A saved record, even if it is deleted. It is empty if it is damaged or incomplete."""
    try:
        record = upgraded(key[0], saved, tx.table.game)
        if isinstance(record, dict):
            return normal(tx, key, record | {"deleted": True} if is_deleted(saved) else record)
    except RollwiseError:
        pass
    return {}


def incomplete(who: str) -> Json:
    """A character of whom only some cells have come. They are listed nowhere until the rest do."""
    return {"id": who, "deleted": True}


def is_incomplete(saved: Any) -> bool:
    return is_deleted(saved) and "name" not in saved


def cells_in(tx: Transaction, key: Key, saved: Any, record: Json) -> Cells:
    """A damaged record has none, so that a sound one from another phone takes its place."""
    if not (record or is_incomplete(saved)):
        return {}
    kept: Saved = {
        path: each if isinstance(each, str) else load(each, tuple[str, Any], DAMAGED)
        for path, each in load(saved.get("cells", {}), dict[str, Any], DAMAGED).items()
    }
    cells = cells_of(record, kept, layout := layout_of(tx, key))
    is_upgraded = record and saved.get("versions") != versions_at(tx.table.game)
    return recounted(cells, record, layout) if is_upgraded else cells


def cells_at(tx: Transaction, key: Key) -> Cells:
    """Leaves out what this call has changed by hand, which gets its cells at the commit."""
    if key in tx.merged:
        return tx.merged[key]
    saved = tx.saved(key)
    return cells_in(tx, key, saved, whole_record(tx, key, saved))


def shown_by(tx: Transaction, key: Key, cells: Cells) -> Json:
    """The fields that some cells add up to, or nothing if they make no sound record."""
    try:
        return normal(tx, key, record_from(cells, layout_of(tx, key)))
    except RollwiseError:
        return {}


def with_fields(record: Json, fields: Json, layout: Layout) -> Json:
    own = {name: value for name, value in record.items() if name not in layout.fields}
    return own | {name: value for name, value in fields.items() if name in layout.fields}


def put_cells(tx: Transaction, key: Key, cells: Cells, shown: Json) -> None:
    if key[0] in ("character", "scene"):
        tx.put(key, shown if shown and not is_deleted(shown) else None)
    elif key == TABLE:
        anyone = tx.anyone if shown["scene"]["id"] == tx.scene else {}
        tx.put(key, with_fields(dump(tx.table), shown, TABLE_LAYOUT) | {"anyone": anyone})
    else:
        entry = with_fields(dump_lean(tx.entry(int(key[1]))), shown, ENTRY_LAYOUT)
        tx.put_entry(loaded(entry, Entry))
    tx.merged[key] = cells
