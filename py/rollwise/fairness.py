"""Are the dice fair? Two tests of a record of rolls, answered in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil, erfc, exp, fsum, lgamma, log, sqrt
from typing import Literal

from rollwise.wording import counted, decimal, number

FEWEST_ROLLS = 30
PLENTY_OF_ROLLS = 1_000
FEWEST_EXPECTED = 5
"""With fewer rolls expected in a range, or a smaller variance, the tests' curves stop fitting."""
ODD = 1 / 20
SUSPECT = 1 / 1_000
MOST_BARS = 20


@dataclass(frozen=True)
class Verdict:
    kind: Literal["too few", "fair", "odd", "suspect"]
    text: str


def groups(sides: int) -> list[range]:
    """Ranges of face indexes for a chart's bars, as equal in width as the die allows."""
    return _split(sides, ceil(sides / ceil(sides / MOST_BARS)))


def judge_faces(counts: Sequence[int], *, lowest: int = 1) -> Verdict:
    """Judge how often each face came up. `lowest` is the number on the first face."""
    sides, rolls = len(counts), sum(counts)
    if sides == 1:
        return Verdict("fair", "A die with one face cannot be unfair.")
    if rolls < FEWEST_ROLLS:
        return _too_few(rolls)
    # Halves are quickest to show a die that runs high or low, narrow ranges a favourite face.
    narrowest = ceil(FEWEST_EXPECTED * sides / rolls)
    looks = [_split(sides, pieces) for pieces in sorted({2, sides // narrowest})]
    chance, ranges = min(((_fit(counts, look), look) for look in looks), key=lambda fit: fit[0])
    # A second look is a second opportunity for a fluke.
    return _verdict(chance * len(looks), rolls, _furthest_out(counts, ranges, lowest))


def judge_successes(successes: int, tries: int, expected: float, variance: float) -> Verdict:
    """`expected` is the sum of each try's chance p, and `variance` the sum of p(1 − p)."""
    if tries < FEWEST_ROLLS:
        return _too_few(tries)
    finding = f"{counted(successes, 'success', 'successes')}, {_against(expected)}."
    if variance < FEWEST_EXPECTED:
        return Verdict("too few", f"{finding} Too few of these rolls were in doubt to judge by.")
    # Successes come in whole numbers, so the bell curve is read half a step nearer its middle.
    gap = max(abs(successes - expected) - 0.5, 0)
    return _verdict(erfc(gap / sqrt(2 * variance)), tries, finding)


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """The chance of a statistic at least this large: the series for whole degrees of freedom."""
    if statistic <= 0:
        return 1.0
    half = statistic / 2
    powers = (twice / 2 for twice in range(freedom % 2, freedom, 2))
    series = fsum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return series + (erfc(sqrt(half)) if freedom % 2 else 0)


def _split(sides: int, pieces: int) -> list[range]:
    edges = (piece * sides // pieces for piece in range(pieces + 1))
    return [range(start, stop) for start, stop in pairwise(edges)]


def _tally(counts: Sequence[int], ranges: list[range]) -> list[tuple[int, float]]:
    """The rolls seen and the rolls expected in each range."""
    a_face = sum(counts) / len(counts)
    return [(sum(counts[faces.start : faces.stop]), a_face * len(faces)) for faces in ranges]


def _misfit(seen: int, expected: float) -> float:
    return (seen - expected) ** 2 / expected


def _fit(counts: Sequence[int], ranges: list[range]) -> float:
    """Pearson's test: the chance that a fair die would stray at least this far."""
    return chi_squared_tail(fsum(_misfit(*row) for row in _tally(counts, ranges)), len(ranges) - 1)


def _furthest_out(counts: Sequence[int], ranges: list[range], lowest: int) -> str:
    rows = zip(ranges, _tally(counts, ranges), strict=True)
    faces, (seen, expected) = max(rows, key=lambda row: (_misfit(*row[1]), row[1][0]))
    first, last = number(faces[0] + lowest), number(faces[-1] + lowest)
    name = f"face {first}" if len(faces) == 1 else f"faces {first}–{last}"
    return f"Furthest out: {name} came up {counted(seen, 'time')}, {_against(expected)}."


def _against(expected: float) -> str:
    return f"against {decimal(Fraction(expected))} expected"


def _too_few(rolls: int) -> Verdict:
    text = f"{counted(rolls, 'roll')} so far. It takes {FEWEST_ROLLS} to tell luck from bias."
    return Verdict("too few", text)


def _verdict(chance: float, rolls: int, finding: str) -> Verdict:
    if chance < SUSPECT:
        return Verdict(
            "suspect",
            f"Hard to put down to luck. {finding} Fair dice stray this far about 1 time in "
            f"{number(round(1 / SUSPECT))} at most. That is not proof: see if fresh rolls agree.",
        )
    if chance < ODD:
        return Verdict(
            "odd",
            f"A little unusual. {finding} Fair dice stray this far about 1 time in "
            f"{number(round(1 / chance / 10) * 10)}, so among many dice one will look odd "
            "by chance.",
        )
    caveat = " A slight bias would not show yet." if rolls < PLENTY_OF_ROLLS else ""
    return Verdict("fair", f"Nothing unusual in {counted(rolls, 'roll')}. {finding}{caveat}")
