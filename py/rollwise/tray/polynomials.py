"""In how many ways dice make each total, as a list that starts at the lowest total.

Such a list is also a polynomial's coefficients. One die is (1 − x^sides) / (1 − x), adding dice
multiplies polynomials, and dividing by (1 − x) is a running sum.
"""

from functools import reduce
from itertools import accumulate, chain, repeat
from math import comb
from operator import add, mul, sub

FEW = 3
"""Up to so many uneven dice are quicker to add one at a time."""


def summed(count: int, sides: int) -> list[int]:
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


def highest(count: int, sides: int, kept: int) -> list[int]:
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


def with_die(ways: list[int], sides: int) -> list[int]:
    """Each new entry is the sum of a sliding window of `sides` old ones."""
    entering = chain(ways, repeat(0, sides - 1))
    leaving = chain(repeat(0, sides), ways)
    return list(accumulate(map(sub, entering, leaving)))


def combined(first: list[int], second: list[int]) -> list[int]:
    short, long = sorted((first, second), key=len)
    width, backward = len(short), short[::-1]
    padded = [0] * (width - 1) + long
    return [sum(map(mul, backward, padded[start : start + width])) for start in range(len(padded))]


def uneven_summed(count: int, die: list[int]) -> list[int]:
    """For any die D, W = D^n has D W' = n D' W, which gives each entry from those before it."""
    if count <= FEW:
        return reduce(combined, [die] * count)
    width, backward = len(die) - 1, die[:0:-1]
    slopes = [(count + 1) * (width - place) * weight for place, weight in enumerate(backward)]
    ways = [0] * width + [die[0] ** count]
    for step in range(1, count * width + 1):
        earlier = ways[-width:]
        made = sum(map(mul, slopes, earlier)) - step * sum(map(mul, backward, earlier))
        ways.append(made // (step * die[0]))
    return ways[width:]


def uneven_highest(count: int, die: list[int], kept: int) -> list[int]:
    """Split as in `highest`, but with the faces above each cut multiplied out."""
    dropped, ways, under = count - kept, [0] * (kept * (len(die) - 1) + 1), 0
    for cut, weight in enumerate(die):
        if not weight:
            continue
        # The ways for the dice that are not above the cut, with at most `dropped` under it.
        rest, shares = (under + weight) ** dropped, []
        one_too_many = under ** (dropped + 1)
        for above in reversed(range(kept)):
            rest = (under + weight) * rest - comb(count - above - 1, dropped) * one_too_many
            one_too_many *= weight
            shares.append(comb(count, above) * rest)
        higher, made = [0, *die[cut + 1 :]], shares[:1]
        for share in shares[1:]:
            made = combined(made, higher)
            made[0] += share
        start = kept * cut
        ways[start : start + len(made)] = map(add, ways[start : start + len(made)], made)
        under += weight
    return ways
