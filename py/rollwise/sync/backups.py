"""Merging a backup into the table that is here, a piece at a time."""

from dataclasses import replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.storage.cells import Cells
from rollwise.storage.migrations import read
from rollwise.storage.schema import Entry, Record, Table
from rollwise.storage.timestamps import GM
from rollwise.sync.audiences import Sender
from rollwise.sync.clashes import settle_clashes
from rollwise.sync.messages import Body
from rollwise.sync.records import Merge
from rollwise.table.merging import cells_in, whole_record
from rollwise.table.transaction import TABLE, Key, Transaction

_EVERYTHING = Sender(GM, "phone")


def merge_backup(tx: Transaction, records: list[tuple[Record, Any]]) -> None:
    """Each record comes with its kind. The table's goes last, as it says that the rest are here."""

    def cells(key: Key, saved: object) -> Cells:
        return cells_in(tx, key, saved, whole_record(tx, key, saved))

    table: Cells = {}
    named: dict[Record, dict[str, Cells]] = {"character": {}, "scene": {}}
    entries, edits = [], dict(tx.table.edits)
    for kind, saved in records:
        if kind == "table":
            table = cells(TABLE, saved)
            for writer, count in read("table", saved, Table).edits.items():
                edits[writer] = max(count, edits.get(writer, 0))
        elif kind == "entry":
            entry = read("entry", saved, Entry, tx.table.game)
            entries.append(_EVERYTHING.entry(entry, cells(("entry", ""), saved)))
        elif isinstance(saved, dict) and isinstance(who := saved.get("id"), str):
            named[kind][who] = cells((kind, who), saved)
        else:
            raise RollwiseError("That is not a record of a backup.")
    body = Body(0, 0, table, named["character"], tuple(filter(None, entries)), named["scene"])
    merging = Merge(tx)
    merging.fetch([body])
    merging.take(body, GM)
    settle_clashes(merging)
    tx.passed_on |= merging.changed
    tx.put_table(replace(tx.table, edits=edits))
