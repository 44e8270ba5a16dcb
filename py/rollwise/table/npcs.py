"""NPCs that are made several at a time, and have one sheet between them."""

import re
from dataclasses import replace
from itertools import count, islice

from rollwise.errors import RollwiseError
from rollwise.names import folded, read_name, tidy_name
from rollwise.parsing import read_number
from rollwise.table.character_forms import CharacterForm, character_form
from rollwise.table.transaction import Transaction

MOST_AT_ONCE = 30

_TIMES = "[×✕✖*]"
_AFTER = re.compile(rf"(?P<name>.+?)(?: ?{_TIMES}| [xX]) ?(?P<count>\d+)")
_BEFORE = re.compile(rf"(?P<count>\d+) ?(?:{_TIMES} ?|[xX] )(?P<name>.+)")


def numbered_names(tx: Transaction, typed: str) -> list[str]:
    """`Guard ×3` is Guard 1 to 3, or the next three numbers that are free."""
    name = read_name(typed, "name")
    if not (match := _AFTER.fullmatch(name) or _BEFORE.fullmatch(name)):
        return [name]
    how_many = int(match["count"])
    if not 1 <= how_many <= MOST_AT_ONCE:
        raise RollwiseError(f"Make from 1 to {MOST_AT_ONCE} at a time.", "name")
    taken = {folded(each.name) for each in tx.roster}
    names = (f"{tidy_name(match['name'])} {number}" for number in count(1))
    return list(islice((each for each in names if folded(each) not in taken), how_many))


def rest_of_group(tx: Transaction, who: str) -> list[str]:
    if not (group := tx.character(who).group):
        return []
    npcs = tx.present([each.id for each in tx.roster if each.npc and each.id != who])
    return [each.id for each in npcs if each.group == group]


def with_sheet_of(tx: Transaction, who: str, edited: CharacterForm) -> CharacterForm:
    """A group member's form with another's edits, less what is each one's own."""
    own = character_form(tx, who)
    tracks = {
        each.key: own.sheet[each.key] for each in tx.game.sheets.tracks if each.key in own.sheet
    }
    left = {each.id: each.left for each in own.tracks}
    for each in edited.tracks:
        if each.id in left and (most := read_number(each.most, "tracks")):
            left[each.id] = str(min(int(left[each.id]), most))
    return replace(
        own,
        sheet=edited.sheet | tracks,
        rolls=edited.rolls,
        tracks=tuple(replace(each, left=left.get(each.id, each.left)) for each in edited.tracks),
    )
