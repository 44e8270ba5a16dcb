"""Which fields of each record merge, and who may see each."""

from functools import cache

from rollwise.games import game_named
from rollwise.storage.cells import Count, Layout, field_of
from rollwise.storage.schema import Audience

_TABLE: dict[str, Audience] = {
    **dict.fromkeys(("name", "rules", "scene", "call", "relays"), "table"),
    "pins": "phone",
}
_CHARACTER: dict[str, Audience] = {
    **dict.fromkeys(("name", "sheet", "npc", "deleted", "shared_notes"), "table"),
    **dict.fromkeys(("player", "played_until"), "table"),
    "gm_notes": "gm",
    **dict.fromkeys(("notes", "as_of"), "phone"),
}
# The rest of an entry is written once.
_ENTRY: dict[str, Audience] = {
    **dict.fromkeys(("undone", "withdrawn", "replaced", "overspent", "comments"), "table"),
    "secret": "gm",
    "note": "phone",
}
_AUDIENCES = _TABLE | _CHARACTER | _ENTRY
WIDEST_FIRST: tuple[Audience, ...] = ("table", "gm", "phone")

TABLE_LAYOUT = Layout(_TABLE, whole=("/scene", "/call", "/relays", "/pins/*"))
ENTRY_LAYOUT = Layout(_ENTRY)


@cache
def character_layout(game: str) -> Layout:
    sheets = game_named(game).sheets
    counts = {on_sheet(track.key): Count(track=True) for track in sheets.tracks}
    counts |= {
        on_sheet(path): Count(epoch and on_sheet(epoch)) for path, epoch in sheets.counts.items()
    }
    return Layout(_CHARACTER, counts=counts)


def on_sheet(path: str) -> str:
    return f"/sheet/{path.replace('.', '/')}"


def audience_of(path: str) -> Audience:
    return _AUDIENCES.get(field_of(path), "phone")


def may_see(viewer: Audience, audience: Audience) -> bool:
    return WIDEST_FIRST.index(audience) <= WIDEST_FIRST.index(viewer)
