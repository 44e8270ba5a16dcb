"""What counting a pool's odds would take in Pyodide, known without counting them.

`estimate` follows the steps of `count_ways`. The rates are nanoseconds, fitted to timings of
Pyodide 314.0.7 on a phone-class core (Cortex-A78), and they grow with the bits in a count.
"""

from functools import reduce
from math import log2
from typing import NamedTuple

from rollwise.tray.counting import arranged
from rollwise.tray.handful import MOST_EXPLOSIONS, Handful
from rollwise.tray.polynomials import FEW
from rollwise.tray.terms import Product, Term, bounds, bounds_after

MOST_SECONDS = 1.0
MOST_BYTES = 8_000_000
"""For all the counts held at once. The wasm heap starts near 30 MB, and has to stay under 48."""


class Cost(NamedTuple):
    seconds: float
    memory: float
    """Bytes, at the peak."""

    @property
    def affordable(self) -> bool:
        return self.seconds <= MOST_SECONDS and self.memory <= MOST_BYTES


_IN_A_DICT = 80
"""The bytes that each total takes there, besides its count."""


def _bytes(bits: float) -> float:
    return 24 + bits / 7.5


class _Counts(NamedTuple):
    """The size of some counts, and all that it took to get them."""

    totals: int
    span: int
    """From the lowest total to the highest."""
    bits: float
    nanoseconds: float = 0
    memory: float = 0
    is_range: bool = True

    def holding(self, lists: float) -> "_Counts":
        held = lists * self.totals * _bytes(self.bits)
        return _Counts(*self[:4], max(self.memory, held), self.is_range)


_NOTHING = _Counts(1, 1, 0)


def estimate(term: Term) -> Cost:
    counts = _sum(term)
    reading = counts.totals * (360 + 0.13 * counts.bits)  # The mean and a chart, off the counts.
    return Cost((counts.nanoseconds + reading) / 1e9, counts.memory)


def _sum(term: Term) -> _Counts:
    if isinstance(term, int):
        return _NOTHING
    if isinstance(term, Product) or (isinstance(term, Handful) and not term.is_plain):
        return _alone(term)
    others, plain, _ = arranged(term)
    so_far = reduce(_added, (_alone(each) for _, each in others)) if others else _NOTHING
    if so_far.is_range:
        return reduce(_with_dice, plain, so_far)
    return _added(so_far, reduce(_with_dice, plain, _NOTHING))


def _with_dice(so_far: _Counts, kind: tuple[int, int]) -> _Counts:
    sides, count = kind
    more, bits = count * (sides - 1), count * log2(sides)
    totals = so_far.totals + more
    if not so_far.bits:  # A plain sum's two halves share their numbers.
        return _Counts(totals, totals, bits, totals * (450 + 0.17 * bits)).holding(0.5)
    each_total = 215 + 0.07 * (so_far.bits + bits / 2)
    nanoseconds = so_far.nanoseconds + count * (so_far.totals + more / 2) * each_total
    return _Counts(totals, totals, so_far.bits + bits, nanoseconds, so_far.memory).holding(2)


def _multiplying(bits: float, other_bits: float) -> float:
    return 190 + 0.09 * (bits + other_bits) + 0.0012 * bits * other_bits


def _added(first: _Counts, second: _Counts) -> _Counts:
    span = first.span + second.span - 1
    if not (first.is_range and second.is_range):
        return _paired(first, second, span)
    pairs = span * min(first.totals, second.totals)
    nanoseconds = first.nanoseconds + second.nanoseconds + span * 900
    nanoseconds += pairs * _multiplying(first.bits, second.bits)
    memory = max(first.memory, second.memory)
    return _Counts(span, span, first.bits + second.bits, nanoseconds, memory).holding(2)


def _paired(first: _Counts, second: _Counts, span: int) -> _Counts:
    pairs = first.totals * second.totals
    totals, bits = min(pairs, span), first.bits + second.bits
    nanoseconds = first.nanoseconds + second.nanoseconds + totals * 900
    nanoseconds += pairs * (500 + _multiplying(first.bits, second.bits))
    memory = first.memory + second.memory + totals * (_bytes(bits) + _IN_A_DICT)
    return _Counts(totals, span, bits, nanoseconds, memory, is_range=False)


def _alone(term: Handful | Product) -> _Counts:
    if isinstance(term, Handful):
        return _handful(term).holding(2)
    so_far, ends = _sum(term.first), bounds(term.first)
    for operator, factor in term.steps:
        ends = bounds_after(ends, operator, bounds(factor))
        so_far = _paired(so_far, _sum(factor), ends[1] - ends[0] + 1)
    return so_far


def _handful(dice: Handful) -> _Counts:
    throws = MOST_EXPLOSIONS + 1 if dice.explodes else 2 if dice.again == "once" else 1
    low, high = dice.bounds
    totals, kept, die_bits = high - low + 1, dice.kept, throws * log2(dice.sides)
    bits = dice.count * die_bits
    if dice.is_even:
        nanoseconds = dice.sides * kept * (1.9 * bits + kept * (270 + 0.00045 * bits * kept))
        return _Counts(totals, totals, bits, nanoseconds)
    width = (high - low) // kept + 1
    nanoseconds = dice.sides * throws * (14_000 if dice.counted else 9_000)  # Weighing one die.
    if dice.drops:
        pairs = width * (kept * (kept - 1) / 2) * width * width / 3 * (kept > 2)
        pairs += width * (kept - 1) * width * 2
        nanoseconds += pairs * _multiplying(bits, die_bits) + width * width * 30
        nanoseconds += width * kept * (kept * width * 250 + 4_000 + bits * bits * 0.002)
    elif dice.count > FEW:
        nanoseconds += totals * (4_000 + 2 * width * _multiplying(bits, die_bits))
    else:
        nanoseconds += (dice.count - 1) * totals * (900 + width * _multiplying(bits, die_bits))
    return _Counts(totals, totals, bits, nanoseconds)
