"""Who is at the table, in order, without reading anyone's sheet."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from rollwise.characters import Roster, RosterLine, colour_of
from rollwise.records import load, parse
from rollwise.upgrades import visible_name

_UNREADABLE = "The list of characters could not be read."


@lru_cache(maxsize=2)  # It is the same from one tap to the next, and may be 200 long.
def read_roster(text: str, *, npcs: bool) -> tuple[dict[str, None], Roster]:
    """From JSON rows of id, name, NPC, player and colour: the ids, and the lines, players first.

    A damaged record still has a place, so that it can be seen to.
    """
    rows = load(parse(text, _UNREADABLE), list[tuple[str, Any, Any, Any, Any]], _UNREADABLE)
    lines = [
        RosterLine(
            who,
            visible_name(name) if isinstance(name, str) else "Damaged record",
            npc is True,
            player if isinstance(player, str) else "",
            colour_of(who, colour, npc=npc is True),
        )
        for who, name, npc, player, colour in rows
        if npcs or npc is not True
    ]
    in_order = sorted(lines, key=lambda line: (line.npc, _as_people_sort(line.name)))
    return dict.fromkeys(line.id for line in lines), Roster(in_order)


def _as_people_sort(name: str) -> str:
    """Without case or accents, and with Guard 2 before Guard 10."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(10), plain)
