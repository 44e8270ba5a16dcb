"""In how many ways dice make each total, as a list that starts at the lowest total.

Such a list is also a polynomial's coefficients. One die is (1 − x^sides) / (1 − x), adding dice
multiplies polynomials, and dividing by (1 − x) is a running sum.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, chain, repeat
from math import comb
from operator import mul, sub

from rollwise.tray.notation import Handful


def count_ways(handfuls: Sequence[Handful]) -> list[int]:
    first, *others = arranged(handfuls)
    ways = _alone(first)
    for handful in others:
        if handful.drops:
            ways = _combined(ways, _alone(handful))
        else:
            for _ in range(handful.count):
                ways = _with_die(ways, handful.sides)
    return ways


def arranged(handfuls: Sequence[Handful]) -> list[Handful]:
    """The same odds in the order that is quickest to count: keeps, then the commonest dice."""
    # A die taken away has the same spread as one added, so plain dice merge whatever their sign.
    plain: Counter[int] = Counter()
    for handful in handfuls:
        if not handful.drops:
            plain[handful.sides] += handful.count
    keeps = [handful for handful in handfuls if handful.drops]
    return keeps + [Handful(count, sides, count) for sides, count in plain.most_common()]


def _alone(handful: Handful) -> list[int]:
    if not handful.drops:
        return _summed(handful.count, handful.sides)
    ways = _highest(handful.count, handful.sides, handful.kept)
    # Keeping the lowest mirrors the odds, and so does taking the dice away.
    return ways[::-1] if handful.keeps_lowest != (handful.sign < 0) else ways


def _summed(count: int, sides: int) -> list[int]:
    """Each entry follows from three earlier ones, so there is no pass for each die.

    With n dice of s sides, differentiating W = ((1 − x^s) / (1 − x))^n gives
    (1 − x)(1 − x^s) W' = n (1 − s x^(s−1) + (s − 1) x^s) W. The loop equates its coefficients.
    """
    spread = count * (sides - 1)
    ways = [0] * sides + [1]  # The zeros stand for totals below the lowest.
    for step in range(1, spread // 2 + 1):
        ways.append(
            (
                (step + count - 1) * ways[-1]
                + (step - sides - count * sides) * ways[-sides]
                + (spread + sides + 1 - step) * ways[-sides - 1]
            )
            // step
        )
    rising = ways[sides:]
    return rising + rising[: (spread + 1) // 2][::-1]


def _highest(count: int, sides: int, kept: int) -> list[int]:
    """Split the rolls by the lowest face kept (the cut), and by how many dice are above it.

    Those dice add (x (1 − x^(sides − cut)) / (1 − x))^above to `kept` times the cut. The top of
    that fraction has few terms, and Horner's rule shares the divisions among all the cuts.
    """
    dropped = count - kept
    cuts = range(1, sides + 1)
    # For each cut, the ways for the other dice to be at or under it, with at most `dropped` under.
    others = [cut**dropped for cut in cuts]
    one_too_many = [(cut - 1) ** (dropped + 1) for cut in cuts]
    ways = [0] * (kept * sides)
    for above in reversed(range(kept)):
        places = comb(count - above - 1, dropped)
        others = [
            cut * fewer - places * under
            for cut, fewer, under in zip(cuts, others, one_too_many, strict=True)
        ]
        binomial = [(-1) ** power * comb(above, power) for power in range(above + 1)]
        chosen = comb(count, above)
        ways = list(accumulate(ways))
        for cut, rest in zip(cuts, others, strict=True):
            index, weight = kept * (cut - 1) + above, chosen * rest
            for coefficient in binomial:
                ways[index] += coefficient * weight
                index += sides - cut
    return ways[: kept * (sides - 1) + 1]


def _with_die(ways: list[int], sides: int) -> list[int]:
    """Each new entry is the sum of a sliding window of `sides` old ones."""
    entering = chain(ways, repeat(0, sides - 1))
    leaving = chain(repeat(0, sides), ways)
    return list(accumulate(map(sub, entering, leaving)))


def _combined(first: list[int], second: list[int]) -> list[int]:
    short, long = sorted((first, second), key=len)
    width, backward = len(short), short[::-1]
    padded = [0] * (width - 1) + long
    return [sum(map(mul, backward, padded[start : start + width])) for start in range(len(padded))]
