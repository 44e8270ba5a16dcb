"""A little play at each game, thrown away, so that no later tap waits for an import.

It takes the common kinds of step, so that their loaders are compiled by then too.
"""

from importlib import import_module

from rollwise.bridge import CALLS, look_up
from rollwise.calls import parameters_of
from rollwise.games import GAMES, TRAY
from rollwise.memory_page import MemoryPage
from rollwise.memory_table import MemoryTable
from rollwise.screens.app import ACTIONS, CHOICES
from rollwise.screens.page import SCREENS
from rollwise.sync.invites import parcel_for
from rollwise.table.handover import packed
from rollwise.table.inputs import Inputs
from rollwise.table.transaction import Transaction

# The standard library imports these inside functions, on paths that this play does not take.
_IMPORTED_LATE = ("_py_warnings", "_pylong", "copy", "heapq")


def warm_up() -> None:
    for module in _IMPORTED_LATE:
        import_module(module)
    for function in (*map(look_up, CALLS), *ACTIONS.values()):
        parameters_of(function)
    # Twice, as cattrs forgets some of its converters each time that it meets a new kind of value.
    for key in [*GAMES] * 2:
        _play(key)


def _play(game: str) -> None:
    page = MemoryPage()
    page.change(CHOICES, {"game": game})
    page.call("start_example", game=game)
    page.call("my_dice")
    page.change(CHOICES, {"screen": "check"})
    page.call("roll")
    page.call("open_entry", number=page.table.table["latest"])
    for screen in SCREENS:
        page.change(CHOICES, {"screen": screen})
    _fight(page, game)
    for opener in ("open_character", "open_sheet"):
        page.call(opener, who=next(iter(page.table.characters)))
    page.change(CHOICES, {"screen": "gm"})
    for step in ("undo", "redo", "roll_for_party", "call_the_check"):
        page.call(step)
    for step in ("roll_the_rest", "end_call"):
        page.call(step, called=page.table.table["call"]["id"])
    page.change(CHOICES, {"screen": "dice"})
    for notation in ("d20", "4d6kh3+d8", "3d6!-1"):
        page.change(f"dice {TRAY}", {"notation": notation})
        page.call("tap_dice", more="d4")
        page.call("roll")
    _share(page)


def _fight(page: MemoryPage, game: str) -> None:
    page.change(CHOICES, {"screen": "gm", "gm_tab": "scenes"})
    for scene in list(page.table.scenes):
        page.call("start_scene", scene=scene)
    page.change(CHOICES, {"gm_tab": "turns"})
    page.call("roll_initiative")
    page.call("next_turn")
    page.call("roll_named", form={"notation": "d6"})
    for track in [each for each in GAMES[game].sheets.tracks if each.damage][:1]:
        values = {"ids": list(page.table.characters)[:1], "track": track.key, "amount": "1"}
        roll = {"roll": page.table.table["latest"]}
        page.call("open_dialog", kind="targets", args=roll, values=values)
        page.call("apply_dice", page.page["dialogs"][-1]["key"], **roll, heals=False)
    page.change(CHOICES, {"gm_tab": "checks"})


def _share(gm: MemoryPage) -> None:
    keys = dict.fromkeys(("secret", "public", "table", "gm"), "0" * 64)
    gm.table.call("share", keys=keys, relays=[])
    gm.change(CHOICES, {"screen": "gm"})
    gm.call("call_the_check")
    sent = gm.table.call("compose", channel="table", first=0, last=99, size=9_999, whole=True)
    player = MemoryPage(MemoryTable("player"))
    code = packed(parcel_for(Transaction(Inputs(gm.table.table))))
    player.table.call("join", code=code, keys=keys | {"public": "1" * 64}, table="joined")
    message = {"channel": "table", "signer": keys["public"], "text": sent["text"]}
    player.table.call("merge", messages=[message])
    player.call("claim", who=(who := next(iter(gm.table.characters))))
    player.call("answer", called=gm.table.table["call"]["id"], ids=[who])
