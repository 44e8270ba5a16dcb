"""Which phone plays which character."""

from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.names import unused_name
from rollwise.storage.migrations import read
from rollwise.storage.timestamps import GM, clock_of, timestamp
from rollwise.table import log
from rollwise.table.party import admit
from rollwise.table.tables import make_permanent
from rollwise.table.transaction import Transaction
from rollwise.wording import listed

_GRACE_MS = 12 * 3_600_000
"""A phone that has not heard of a handover may play on for the rest of the evening."""


def tag(phone: str) -> str:
    """Short enough to read out across the table."""
    return f"phone {phone[:4].upper()}"


def phone_name(tx: Transaction, phone: str) -> str:
    if phone == GM:
        return "The GM"
    names = [each.name for each in tx.roster if each.player == phone and not each.npc]
    return f"{listed(names)}'s phone" if names else tag(phone).replace("p", "P", 1)


def claim(tx: Transaction, who: str) -> None:
    character = tx.character(who)
    if character.player not in ("", tx.phone):
        raise RollwiseError(f"Another phone plays {character.name}. The GM can move them to yours.")
    tx.put_character(replace(character, player=tx.phone))
    log.write_if_changed(tx, f"{character.name} joins, on {tag(tx.phone)}")
    make_permanent(tx)


def bring(tx: Transaction, record: object) -> str:
    """`record` is a character as another of this phone's tables has saved them."""
    character = read("character", record, tx.game.sheets.kind, tx.table.game)
    # What was for the GM's eyes, or another table's, stays on this phone.
    notes = "\n\n".join(filter(None, (character.notes, character.gm_notes, character.shared_notes)))
    who = tx.new_id()
    name = unused_name(character.name, (each.name for each in tx.roster))
    admit(
        tx,
        replace(character, id=who, name=name, as_of="", notes=notes, gm_notes="", shared_notes=""),
    )
    log.write(tx, log.draft(tx, "Brought from another table"))
    return who


def give(tx: Transaction, who: str, phone: str) -> str:
    """With no `phone`, any may pick the character."""
    character = tx.character(who)
    last = timestamp(clock_of(tx.timestamp) + _GRACE_MS)
    until = {character.player: last} if character.player not in ("", phone) else {}
    tx.put_character(replace(character, player=phone, played_until=character.played_until | until))
    title = (
        f"{character.name} goes to {tag(phone)}" if phone else f"{character.name} is free to pick"
    )
    log.write_if_changed(tx, title)
    return title
