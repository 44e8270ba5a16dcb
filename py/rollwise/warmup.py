"""A little play at each game, thrown away, so that no later tap waits for an import."""

from rollwise.bridge import CALLS, look_up
from rollwise.calls import parameters_of
from rollwise.games import GAMES
from rollwise.memory_page import MemoryPage
from rollwise.screens.app import ACTIONS, CHOICES
from rollwise.screens.page import SCREENS


def warm_up() -> None:
    for function in (*map(look_up, CALLS), *ACTIONS.values()):
        parameters_of(function)
    # Twice, as cattrs forgets some of its converters each time that it meets a new kind of value.
    for key in [*GAMES] * 2:
        _play(key)


def _play(game: str) -> None:
    page = MemoryPage()
    page.change(CHOICES, {"game": game})
    page.call("start_example", game=game)
    page.call("roll")
    for screen in SCREENS:
        page.change(CHOICES, {"screen": screen})
    page.call("open_sheet", who=next(iter(page.table.characters)))
    page.call("undo")
    page.change(CHOICES, {"screen": "dice"})
    page.call("tap_dice", more="d20")
    page.call("roll")
