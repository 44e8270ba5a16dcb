"""A count, such as Energy, kept as the moves that led to it, so that two phones' moves both stand.

Moves are keyed by the timestamp of their step. Undo switches one off, and leaves the rest. Old ones
are folded into one, which notes how far it has each device's, so that a late one still counts.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from rollwise.parsing import require_whole
from rollwise.storage.timestamps import device_of

START = "0"
"""The key of the value that a count had before any move."""
FOLDED = "."
"""Ends the key of a fold."""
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
    covers: dict[str, str] = field(default_factory=dict)
    """In a fold, the key of each device's latest move."""
    since: str = ""
    """In a fold, the key of the last set."""
    added: dict[str, int] = field(default_factory=dict)
    """In a fold, what each device has added since."""

    def __post_init__(self) -> None:
        for amount in (self.amount, *self.added.values()):
            require_whole(amount, "amount", least=-(2**40), most=2**40)


Moves = Mapping[str, Move]


def _folds(moves: Moves) -> dict[str, Move]:
    return {key: move for key, move in moves.items() if key.endswith(FOLDED)}


def is_folded(key: str, folds: Moves) -> bool:
    """Whether one of `folds` stands for a move, or for all that another fold does."""
    if key not in folds:
        return any(key <= each.covers.get(device_of(key), "") for each in folds.values())
    own = folds[key].covers
    return any(
        (each.covers != own or other > key)
        and all(last <= each.covers.get(device, "") for device, last in own.items())
        for other, each in folds.items()
    )


def _base(moves: Moves, epoch: str) -> Move:
    """What the folds come to. Two phones that are out of touch may each have made one."""
    folds = [move for _, move in sorted(_folds(moves).items()) if move.epoch == epoch]
    since = max((each.since for each in folds), default="")
    folds = [each for each in folds if each.since == since] or [Move("set", 0)]
    added = {
        device: max(folds, key=lambda each: each.covers.get(device, "")).added.get(device, 0)
        for device in sorted({device for each in folds for device in each.added})
    }
    unseen = sum(added.values()) - sum(folds[-1].added.values())
    return Move("set", max(folds[-1].amount + unseen, 0), since=since, added=added)


def _standing(moves: Moves, epoch: str, since: str) -> Iterator[tuple[str, Move]]:
    for key, move in sorted(moves.items()):
        if key > since and move.epoch == epoch and not (move.undone or key.endswith(FOLDED)):
            yield key, move


def _running(moves: Moves, epoch: str) -> Iterator[tuple[str, int]]:
    """Each move that counts, and what it would leave if there were no floor."""
    base = _base(moves, epoch)
    yield START, (value := base.amount)
    for key, move in _standing(moves, epoch, base.since):
        reached = move.amount if move.kind == "set" else value + move.amount
        if move.kind == "add" and move.most is not None:
            reached = min(reached, max(move.most, value))
        yield key, reached
        value = max(reached, 0)


def total(moves: Moves, epoch: str = "") -> int:
    *_, (_, value) = _running(moves, epoch)
    return max(value, 0)


def overspent(moves: Moves) -> list[str]:
    """The moves that took more than was left."""
    return [key for key, value in _running(moves, "") if value < 0]


def fold(moves: Moves, epoch: str) -> Move | None:
    """One move to stand for the old ones, if any are old enough."""
    folds = _folds(moves)
    old = _old({key: move for key, move in moves.items() if key not in folds})
    if not old or len(old | folds) < 2:
        return None
    covered = [pair for each in folds.values() for pair in each.covers.items()]
    covers = dict(sorted([*covered, *((device_of(key), key) for key in old)]))
    base = _base(folds, epoch)
    since, added = base.since, Counter(base.added)
    for key, move in _standing(old, epoch, since):
        if move.kind == "set":
            since, added = key, Counter()
        else:
            added[device_of(key)] += move.amount
    value = total(old | folds, epoch)
    return Move("set", value, epoch=epoch, covers=covers, since=since, added=dict(added))


def _old(moves: Moves) -> dict[str, Move]:
    """Those before the last reset but one no longer matter. Failing that, the older half."""
    keys = sorted(key for key, move in moves.items() if not move.undone)
    resets = [
        key
        for before, key in pairwise(keys)
        if moves[key].kind == "set" or moves[key].epoch != moves[before].epoch
    ]
    keep_from = resets[-2] if len(resets) > 1 else ""
    if len(moves) > MOST_MOVES:
        keep_from = max(keep_from, sorted(moves)[-MOST_MOVES // 2])
    return {key: move for key, move in moves.items() if key < keep_from}
