"""The one list that a table has of whatever its players name themselves, such as Aptitudes."""

from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.names import folded, read_name, spellings
from rollwise.table import log
from rollwise.table.pins import following_renames
from rollwise.table.transaction import Transaction


def names_in_use(tx: Transaction, but: str = "") -> list[str]:
    """On every sheet, or on all `but` one."""
    rows = tx.game.sheets.open_list
    sheets = [each.sheet for each in tx.everyone() if each.id != but] if rows else []
    return sorted(spellings(name for s in sheets if rows for name in rows.names(s)), key=folded)


def merge_names(tx: Transaction, old: str, new: str) -> str:
    rows = tx.game.sheets.open_list
    if not (rows and old and new and old != new):
        raise RollwiseError("Pick two different names.")
    old, new = read_name(old, "old"), read_name(new, "new")
    with following_renames(tx):
        for character in tx.everyone():
            tx.put_character(replace(character, sheet=rows.merge(character.sheet, old, new)))
        entry = log.write_if_changed(tx, f"Two {rows.plural} merged")
    return f"{old} is now {new} on every sheet." if entry else "Nothing to change."
