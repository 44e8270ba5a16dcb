"""The exact chance of each total, with the latest few kept at hand."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import accumulate
from operator import mul

from rollwise.errors import RollwiseError
from rollwise.tray.cost import MOST_BYTES, estimate
from rollwise.tray.counting import count_ways
from rollwise.tray.notation import FIELD, Handful

MOST_REMEMBERED = 16
_STRIDE = 64


class _Counts:
    """The ways to make each total, lowest first."""

    def __init__(self, ways: list[int]) -> None:
        self.ways = ways
        # Subtotals make any range cheap to add up. One for every total would double the memory.
        strides = (sum(ways[start : start + _STRIDE]) for start in range(0, len(ways), _STRIDE))
        self._subtotals = list(accumulate(strides, initial=0))
        self.rolls = self._subtotals[-1]

    def before(self, place: int) -> int:
        place = min(max(place, 0), len(self.ways))
        strides, rest = divmod(place, _STRIDE)
        return self._subtotals[strides] + sum(self.ways[place - rest : place])


_recent: dict[tuple[Handful, ...], _Counts] = {}


class Odds(Mapping[int, Fraction]):
    """Each possible total and its chance. It holds counts, and makes a Fraction when asked."""

    def __init__(self, handfuls: tuple[Handful, ...], lowest: int) -> None:
        self._counts = _recall(handfuls)
        self._totals = range(lowest, lowest + len(self._counts.ways))

    def __getitem__(self, total: int) -> Fraction:
        if total not in self._totals:
            raise KeyError(total)
        return Fraction(self._counts.ways[self._totals.index(total)], self._counts.rolls)

    def __iter__(self) -> Iterator[int]:
        return iter(self._totals)

    def __len__(self) -> int:
        return len(self._totals)

    def __repr__(self) -> str:
        return f"<Odds of the totals from {self._totals[0]} to {self._totals[-1]}>"

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self._totals, self._counts.ways)), self._counts.rolls)

    def between(self, low: int, high: int) -> Fraction:
        """Both ends count."""
        start, stop = (self._counts.before(total - self._totals.start) for total in (low, high + 1))
        return Fraction(max(stop - start, 0), self._counts.rolls)


def forget() -> None:
    """Drop the remembered counts, so that a benchmark times the counting itself."""
    _recent.clear()


def _recall(handfuls: tuple[Handful, ...]) -> _Counts:
    counts = _recent.pop(handfuls, None)
    if counts is None:
        cost = estimate(handfuls)
        if not cost.affordable:
            raise RollwiseError(
                "There is no chart for a roll this large. You can still roll it.", FIELD
            )
        _make_room(cost.memory)
        counts = _Counts(count_ways(handfuls))
    _recent[handfuls] = counts
    return counts


def _make_room(needed: float) -> None:
    """Forget the oldest before counting, not after: the wasm heap never shrinks."""
    held = 0.0
    for age, handfuls in enumerate(reversed(list(_recent)), start=1):
        held += estimate(handfuls).memory
        if age >= MOST_REMEMBERED or held + needed > MOST_BYTES:
            del _recent[handfuls]
