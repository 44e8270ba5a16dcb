"""Reading a character from the text that storage has, once for each time that it changes."""

from functools import lru_cache
from typing import Any

from rollwise.characters import Character
from rollwise.errors import RollwiseError
from rollwise.games import game_named
from rollwise.records import parse
from rollwise.storage.migrations import is_deleted, readable


def record_in(text: str) -> object:
    """Text that cannot be parsed stands for itself, as a damaged record."""
    try:
        return parse(text, "")
    except RollwiseError:
        return text


@lru_cache(maxsize=256)  # A tap in a fight shows 30 sheets, and changes one.
def character_in(text: str, game: str) -> Character[Any] | None:
    record = record_in(text)
    kind = game_named(game).sheets.kind
    return None if is_deleted(record) else readable("character", record, kind, game)
