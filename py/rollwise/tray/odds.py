"""The exact chance of each total, with the latest few kept at hand."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import prod
from operator import mul

from rollwise.errors import RollwiseError
from rollwise.tray.cost import MOST_BYTES, estimate
from rollwise.tray.counting import count_ways
from rollwise.tray.notation import FIELD, Handful

MOST_REMEMBERED = 16

_recent: dict[tuple[Handful, ...], list[int]] = {}


class Odds(Mapping[int, Fraction]):
    """Each possible total and its chance. It holds counts, and makes a Fraction when asked."""

    def __init__(self, handfuls: tuple[Handful, ...], lowest: int) -> None:
        self._ways = _recall(handfuls)
        self._rolls: int = prod(handful.sides**handful.count for handful in handfuls)
        self._totals = range(lowest, lowest + len(self._ways))

    def __getitem__(self, total: int) -> Fraction:
        if total not in self._totals:
            raise KeyError(total)
        return Fraction(self._ways[self._totals.index(total)], self._rolls)

    def __iter__(self) -> Iterator[int]:
        return iter(self._totals)

    def __len__(self) -> int:
        return len(self._totals)

    def __repr__(self) -> str:
        return f"<Odds of the totals from {self._totals[0]} to {self._totals[-1]}>"

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self._totals, self._ways)), self._rolls)

    def between(self, low: int, high: int) -> Fraction:
        """Both ends count."""
        start, stop = (max(total - self._totals.start, 0) for total in (low, high + 1))
        return Fraction(sum(self._ways[start:stop]), self._rolls)


def forget() -> None:
    """Drop the remembered counts, so that a benchmark times the counting itself."""
    _recent.clear()


def _recall(handfuls: tuple[Handful, ...]) -> list[int]:
    ways = _recent.pop(handfuls, None)
    if ways is None:
        cost = estimate(handfuls)
        if not cost.affordable:
            raise RollwiseError(
                "There is no chart for a roll this large. You can still roll it.", FIELD
            )
        _make_room(cost.memory)
        ways = count_ways(handfuls)
    _recent[handfuls] = ways
    return ways


def _make_room(needed: float) -> None:
    """Forget the oldest before counting, not after: the wasm heap never shrinks."""
    held = 0.0
    for age, handfuls in enumerate(reversed(list(_recent)), start=1):
        held += estimate(handfuls).memory
        if age >= MOST_REMEMBERED or held + needed > MOST_BYTES:
            del _recent[handfuls]
