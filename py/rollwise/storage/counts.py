"""A count, such as Energy, kept as the moves that led to it, so that two phones' moves both stand.

Moves are keyed by the timestamp of their step. Undo switches one off, and leaves the rest.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from rollwise.parsing import require_whole

START = "0"
"""The key of the value that a count had before any move."""
FOLDED = "."
"""Ends the key of a move that stands for all those before it."""
MOST_MOVES = 64


@dataclass(frozen=True)
class Move:
    kind: Literal["set", "add"]
    amount: int
    most: int | None = None
    """The ceiling at the time. It is kept here, as a later maximum must not rewrite the past."""
    epoch: str = ""
    """For a count that starts again, as with each scene: the one that this move was made in."""
    undone: bool = False

    def __post_init__(self) -> None:
        require_whole(self.amount, "amount", least=-(2**40), most=2**40)


Moves = Mapping[str, Move]


def _running(moves: Moves, epoch: str) -> Iterator[tuple[str, int]]:
    """Each move that counts, and what it would leave if there were no floor."""
    value = 0
    for key, move in sorted(moves.items()):
        if move.undone or move.epoch != epoch:
            continue
        reached = move.amount if move.kind == "set" else value + move.amount
        if move.kind == "add" and move.most is not None:
            reached = min(reached, max(move.most, value))
        yield key, reached
        value = max(reached, 0)


def total(moves: Moves, epoch: str = "") -> int:
    return max([0, *(value for _, value in _running(moves, epoch))][-1], 0)


def overspent(moves: Moves) -> list[str]:
    """The moves that took more than was left."""
    return [key for key, value in _running(moves, "") if value < 0]


def fold(moves: Moves, epoch: str) -> dict[str, Move]:
    """One move to stand for the old ones, if any are old enough.

    Those before the last reset but one no longer matter. Failing that, the newer half is kept, so
    that a move from a phone that was offline still finds its place.
    """
    keys = sorted(key for key, move in moves.items() if not move.undone)
    resets = [
        key
        for before, key in pairwise(keys)
        if moves[key].kind == "set" or moves[key].epoch != moves[before].epoch
    ]
    keep_from = resets[-2] if len(resets) > 1 else ""
    if len(moves) > MOST_MOVES:
        keep_from = max(keep_from, sorted(moves)[-MOST_MOVES // 2])
    old = {key: move for key, move in moves.items() if key < keep_from}
    if len(old) < 2:
        return {}
    return {max(old) + FOLDED: Move("set", total(old, epoch), epoch=epoch)}
