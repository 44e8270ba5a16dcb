"""What counting a pool's odds would take in Pyodide, known without counting them."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from rollwise.tray.counting import arranged
from rollwise.tray.notation import Handful

MOST_SECONDS = 1.0
MOST_BYTES = 8_000_000


class Cost(NamedTuple):
    seconds: float
    memory: float

    @property
    def affordable(self) -> bool:
        return self.seconds <= MOST_SECONDS and self.memory <= MOST_BYTES


def estimate(handfuls: Sequence[Handful]) -> Cost:
    totals = 1 + sum(handful.highest - handful.lowest for handful in handfuls)
    bits = sum(handful.count * log2(handful.sides) for handful in handfuls)
    passes = sum(h.kept if h.drops or i else 1 for i, h in enumerate(arranged(handfuls)))
    return Cost(passes * totals * (1 + bits / 500) * 5e-7, 2 * totals * (24 + bits / 7.5))
