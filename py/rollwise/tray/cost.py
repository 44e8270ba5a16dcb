"""What counting a pool's odds would take in Pyodide, known without counting them.

`estimate` follows the steps of `count_ways`. The rates are nanoseconds, fitted to timings of
Pyodide 314.0.7 on a phone-class core (Cortex-A78), and they grow with the bits in a count.
"""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from rollwise.tray.counting import arranged
from rollwise.tray.notation import Handful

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


def estimate(handfuls: Sequence[Handful]) -> Cost:
    first, *others = arranged(handfuls)
    totals, bits, nanoseconds = _totals(first), _bits(first), _alone(first)
    for handful in others:
        more_totals, more_bits = _totals(handful), _bits(handful)
        if handful.drops:
            each_pair = 190 + 0.09 * (bits + more_bits) + 0.0012 * bits * more_bits
            nanoseconds += _alone(handful) + totals * more_totals * each_pair
        else:
            each_total = 215 + 0.07 * (bits + more_bits / 2)
            nanoseconds += handful.count * (totals + more_totals / 2) * each_total
        totals += more_totals - 1
        bits += more_bits
    nanoseconds += totals * (360 + 0.13 * bits)  # Reading the mean and a chart off the counts.
    # A plain sum's two halves share their numbers. Any other step holds an old list and a new one.
    lists = 2 if others or first.drops else 0.5
    return Cost(nanoseconds / 1e9, lists * totals * (24 + bits / 7.5))


def _alone(handful: Handful) -> float:
    bits, kept = _bits(handful), handful.kept
    if not handful.drops:
        return _totals(handful) * (450 + 0.17 * bits)
    return handful.sides * kept * (1.9 * bits + kept * (270 + 0.00045 * bits * kept))


def _totals(handful: Handful) -> int:
    return handful.highest - handful.lowest + 1


def _bits(handful: Handful) -> float:
    return handful.count * log2(handful.sides)
