"""The exact chance of each total, with the latest few kept at hand."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, ValuesView
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, compress, repeat
from operator import mul

from rollwise.errors import RollwiseError
from rollwise.tray.cost import MOST_BYTES, estimate
from rollwise.tray.counting import Ways, count_ways
from rollwise.tray.source import FIELD
from rollwise.tray.terms import Sum, Term, sum_of

MOST_REMEMBERED = 16
_STRIDE = 64


class _Counts:
    """The ways to make each possible total, lowest first."""

    def __init__(self, counted: Ways, memory: float) -> None:
        self.memory = memory
        self.totals, self.ways = totals, ways = counted
        if not all(ways):
            self.totals, self.ways = list(compress(totals, ways)), list(filter(None, ways))
        self.rolls = sum(self.ways)

    @cached_property
    def _subtotals(self) -> list[int]:
        """They make any range cheap to add up. One for every total would double the memory."""
        starts = range(0, len(self.ways), _STRIDE)
        return list(accumulate((sum(self.ways[at : at + _STRIDE]) for at in starts), initial=0))

    def before(self, place: int) -> int:
        strides, rest = divmod(place, _STRIDE)
        return self._subtotals[strides] + sum(self.ways[place - rest : place])


_recent: dict[Term, _Counts] = {}


class Odds(Mapping[int, Fraction]):
    """Each possible total and its chance. It holds counts, and makes a Fraction when asked."""

    def __init__(self, term: Term) -> None:
        self._added = 0
        if isinstance(term, Sum):  # The same counts serve whatever number is added.
            self._added = sum(sign * each for sign, each in term.terms if isinstance(each, int))
            term = sum_of([each for each in term.terms if not isinstance(each[1], int)])
        self._counts = _recall(term)

    def __getitem__(self, total: int) -> Fraction:
        counts = self._counts
        try:
            own = total - self._added
            place = bisect_left(counts.totals, own)
            is_possible = counts.totals[place] == own
        except (TypeError, IndexError):
            is_possible = False
        if not is_possible:
            raise KeyError(total)
        return Fraction(counts.ways[place], counts.rolls)

    def __iter__(self) -> Iterator[int]:
        return (total + self._added for total in self._counts.totals)

    def values(self) -> ValuesView[Fraction]:
        return _Chances(self, self._counts)

    def __len__(self) -> int:
        return len(self._counts.totals)

    def __repr__(self) -> str:
        return f"<Odds of the totals from {self.total_at(0)} to {self.total_at(-1)}>"

    def total_at(self, place: int) -> int:
        return self._counts.totals[place] + self._added

    @property
    def mean(self) -> Fraction:
        counts = self._counts
        return Fraction(sum(map(mul, counts.totals, counts.ways)), counts.rolls) + self._added

    def between(self, low: int, high: int) -> Fraction:
        """Both ends count."""
        counts = self._counts
        start = counts.before(bisect_left(counts.totals, low - self._added))
        stop = counts.before(bisect_right(counts.totals, high - self._added))
        return Fraction(max(stop - start, 0), counts.rolls)


class _Chances(ValuesView[Fraction]):
    """Quicker than looking up each total."""

    def __init__(self, odds: Odds, counts: _Counts) -> None:
        super().__init__(odds)
        self._counts = counts

    def __iter__(self) -> Iterator[Fraction]:
        return map(Fraction, self._counts.ways, repeat(self._counts.rolls))


def forget() -> None:
    """Drop the remembered counts, so that a benchmark times the counting itself."""
    _recent.clear()


def _recall(term: Term) -> _Counts:
    counts = _recent.pop(term, None)
    if counts is None:
        cost = estimate(term)
        if not cost.affordable:
            raise RollwiseError(
                "There is no chart for a roll this large. You can still roll it.", FIELD
            )
        _make_room(cost.memory)
        counts = _Counts(count_ways(term), cost.memory)
    _recent[term] = counts
    return counts


def _make_room(needed: float) -> None:
    """Forget the oldest before counting, not after: the wasm heap never shrinks."""
    held = 0.0
    for age, term in enumerate(reversed(list(_recent)), start=1):
        held += _recent[term].memory
        if age >= MOST_REMEMBERED or held + needed > MOST_BYTES:
            del _recent[term]
