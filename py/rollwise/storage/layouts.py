"""Which fields of each record merge, and who may see each."""

from functools import cache

from rollwise.games import game_named
from rollwise.storage.cells import Count, Layout, field_of
from rollwise.storage.schema import Audience

_TABLE: dict[str, Audience] = {
    **dict.fromkeys(("name", "rules", "scene", "call", "relays", "players_view"), "table"),
    **dict.fromkeys(("turns", "call_consequences"), "gm"),
    "pins": "phone",
}
_CHARACTER: dict[str, Audience] = {
    **dict.fromkeys(("name", "sheet", "npc", "deleted", "shared_notes", "colour"), "table"),
    **dict.fromkeys(("player", "played_until"), "table"),
    **dict.fromkeys(("tracks", "counts", "rolls", "conditions"), "table"),
    **dict.fromkeys(("gm_notes", "hidden", "group"), "gm"),
    **dict.fromkeys(("notes", "as_of"), "phone"),
}
_SCENE: dict[str, Audience] = dict.fromkeys(
    ("name", "deleted", "place", "played", "gm_notes", "npcs", "clocks", "counts", "checks"), "gm"
)
# The rest of an entry is written once.
_ENTRY: dict[str, Audience] = {
    **dict.fromkeys(("undone", "withdrawn", "replaced", "overspent"), "table"),
    **dict.fromkeys(("left_out", "comments", "contests"), "table"),
    "secret": "gm",
    "note": "phone",
}
# A scene is kept from players as a whole, so a field that it has in common goes by the others.
_AUDIENCES = _SCENE | _TABLE | _CHARACTER | _ENTRY
_OWN_COUNTS = "/counts/"
WIDEST_FIRST: tuple[Audience, ...] = ("table", "gm", "phone")

TABLE_LAYOUT = Layout(
    _TABLE,
    whole=(
        "/scene",
        "/call",
        "/relays",
        "/pins/*",
        "/turns",
        "/players_view",
        "/call_consequences",
    ),
)
SCENE_LAYOUT = Layout(_SCENE, whole=("/checks/*/form",), own_counts=_OWN_COUNTS)
ENTRY_LAYOUT = Layout(_ENTRY, whole=("/contests",))


@cache
def character_layout(game: str) -> Layout:
    sheets = game_named(game).sheets
    counts = {on_sheet(track.key): Count(track=True) for track in sheets.tracks}
    counts |= {
        on_sheet(path): Count(epoch and on_sheet(epoch)) for path, epoch in sheets.counts.items()
    }
    return Layout(_CHARACTER, ("/conditions/*",), counts, own_counts=_OWN_COUNTS)


def on_sheet(path: str) -> str:
    return f"/sheet/{path.replace('.', '/')}"


def own_count(track: str) -> str:
    return _OWN_COUNTS + track


def audience_of(path: str) -> Audience:
    return _AUDIENCES.get(field_of(path), "phone")


def may_see(viewer: Audience, audience: Audience) -> bool:
    return WIDEST_FIRST.index(audience) <= WIDEST_FIRST.index(viewer)
