"""A roll's odds in a few bars."""

from bisect import bisect_left
from fractions import Fraction
from itertools import pairwise
from math import ceil

from rollwise.outcomes import Column, Slice, Tone
from rollwise.tray.odds import Odds
from rollwise.wording import number

_MOST_BARS = 40
_TOO_THIN_TO_SEE = Fraction(1, 10_000)


def chart(odds: Odds, wanted: range) -> tuple[list[Slice], list[Column]]:
    """As rows and as bars, each for one possible total or a run of them.

    A bar is as wide as its run, and as high as the chance of one total in it, so that a flat die
    looks flat. The end rows also take in the tails that are too thin to draw.
    """
    places, total_at = _drawn(odds), odds.total_at
    edges = {*places[:: ceil(len(places) / _MOST_BARS)], places.stop}
    cuts = (bisect_left(range(len(odds)), end, key=total_at) for end in (wanted.start, wanted.stop))
    edges |= {cut for cut in cuts if wanted and cut in places}
    rows, columns = [], []
    for start, stop in pairwise(sorted(edges)):
        low, high = total_at(start), total_at(stop - 1)
        tone: Tone = "success" if low in wanted else "plain"
        height = float(odds.between(low, high) / (stop - start))
        columns.append(Column(_label(low, high), height, tone, width=stop - start))
        low = total_at(0) if start == places.start else low
        high = total_at(-1) if stop == places.stop else high
        rows.append(Slice.of(_label(low, high), odds.between(low, high), tone))
    return rows, columns


def _drawn(odds: Odds) -> range:
    places = range(len(odds))
    if len(places) <= _MOST_BARS:
        return places

    def up_to(place: int) -> Fraction:
        return odds.between(odds.total_at(0), odds.total_at(place))

    ends = (_TOO_THIN_TO_SEE, 1 - _TOO_THIN_TO_SEE)
    first, last = (bisect_left(places, end, key=up_to) for end in ends)
    return places[first : last + 1]


def _label(low: int, high: int) -> str:
    return number(low) if low == high else f"{number(low)} to {number(high)}"
