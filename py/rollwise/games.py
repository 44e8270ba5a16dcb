"""The games that Rollwise plays."""

from rollwise.chaos.game import CHAOS
from rollwise.errors import RollwiseError
from rollwise.game import Game
from rollwise.shapers.game import SHAPERS
from rollwise.wording import listed

GAMES = {"shapers": SHAPERS, "chaos": CHAOS}


def game_named(key: str) -> Game:
    if key not in GAMES:
        raise RollwiseError(f"Pick {listed([g.title for g in GAMES.values()], 'or')}.", "game")
    return GAMES[key]
