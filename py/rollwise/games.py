"""The games that Rollwise plays: each is a package with an entry point in `rollwise.games`."""

import re
from pkgutil import resolve_name
from typing import Any

from rollwise import entry_points
from rollwise.characters import Character
from rollwise.errors import RollwiseError
from rollwise.game import Game

TRAY = "dice"
"""Stands where a game's key would, for rolls from the dice tray."""


def load_games(targets: dict[str, str]) -> dict[str, Game]:
    games = {key: _load(key, target) for key, target in targets.items()}
    rules = [rule.key for game in games.values() for rule in game.table_rules]
    for key in rules:
        if rules.count(key) > 1:
            raise RollwiseError(f"Two games have a table rule called “{key}”. Rename one.")
    return games


def _load(key: str, target: str) -> Game:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", key) or key in (TRAY, "rollwise"):
        raise RollwiseError(f"A game cannot be called “{key}”. Use another word, in lower case.")
    try:
        game = resolve_name(target)
    except Exception as error:
        raise RollwiseError(
            f"The game “{key}” could not be loaded from {target}: {error!r}"
        ) from error
    if not isinstance(game, Game):
        raise RollwiseError(f"The game “{key}” must be a rollwise.game.Game, and {target} is not.")
    return game


GAMES = load_games(entry_points.find())


def game_named(key: str) -> Game:
    if key not in GAMES:
        raise RollwiseError(f"This copy of Rollwise has no game called “{key[:80]}”.", "game")
    return GAMES[key]


def character_kind(game: str) -> type[Character[Any]]:
    """The sheets of a game that is missing cannot be checked, and are taken as they are."""
    return game_named(game).sheets.kind if game in GAMES or not game else Character[Any]
