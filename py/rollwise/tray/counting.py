"""In how many ways a roll makes each total."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import reduce
from operator import add, mul
from typing import NamedTuple

from rollwise.tray import polynomials
from rollwise.tray.handful import Handful
from rollwise.tray.terms import OPERATIONS, Labelled, Product, Sum, Term


class Ways(NamedTuple):
    totals: Sequence[int]
    """In order. They are a `range` for as long as none is skipped, though some may have no ways."""
    ways: list[int]


class Arranged(NamedTuple):
    """A sum in the order that is quickest to count."""

    others: list[tuple[int, Handful | Product]]
    plain: list[tuple[int, int]]
    """The sides and the number of each kind of plain die, commonest first."""
    lowest: int
    """Of the plain dice and the numbers."""


def arranged(term: Term) -> Arranged:
    others: list[tuple[int, Handful | Product]] = []
    plain: dict[int, int] = {}
    lowest, left = 0, [(1, term)]
    while left:
        sign, each = left.pop()
        if isinstance(each, int):
            lowest += sign * each
        elif isinstance(each, Handful) and each.is_plain:
            # A die taken away has the same spread as one added.
            plain[each.sides] = plain.get(each.sides, 0) + each.count
            lowest += each.count * (1 if sign > 0 else -each.sides)
        elif isinstance(each, Sum):
            left += [(sign * own, part) for own, part in reversed(each.terms)]
        elif isinstance(each, Labelled):
            left.append((sign, each.term))
        else:
            others.append((sign, each))
    return Arranged(others, sorted(plain.items(), key=lambda kind: -kind[1]), lowest)


def count_ways(term: Term) -> Ways:
    if isinstance(term, int):
        return _from(term, [1])
    if isinstance(term, Product) or (isinstance(term, Handful) and not term.is_plain):
        return _alone(term)
    others, plain, lowest = arranged(term)
    parts = (_signed(sign, _alone(each)) for sign, each in others)
    so_far = reduce(_added, parts) if others else _from(0, [1])
    if not isinstance(so_far.totals, range):
        return _paired(so_far, _from(lowest, _with_dice([1], plain)), add)
    return _from(so_far.totals[0] + lowest, _with_dice(so_far.ways, plain))


def _from(lowest: int, ways: list[int]) -> Ways:
    return Ways(range(lowest, lowest + len(ways)), ways)


def _with_dice(ways: list[int], plain: list[tuple[int, int]]) -> list[int]:
    for sides, count in plain:
        if ways == [1]:
            ways = polynomials.summed(count, sides)
        else:
            ways = reduce(polynomials.with_die, [sides] * count, ways)
    return ways


def _alone(term: Handful | Product) -> Ways:
    if isinstance(term, Handful):
        return _from(term.bounds[0], _handful(term))
    so_far = count_ways(term.first)
    for operator, factor in term.steps:
        so_far = _paired(so_far, count_ways(factor), OPERATIONS[operator])
    return so_far


def _handful(dice: Handful) -> list[int]:
    way = -1 if dice.keeps_lowest else 1  # Keeping the lowest mirrors the odds.
    if dice.is_even:
        return polynomials.highest(dice.count, dice.sides, dice.kept)[::way]
    weights = dice.weights
    die = [weights.get(worth, 0) for worth in range(min(weights), max(weights) + 1)]
    if dice.count == 1:
        return die
    if dice.drops:
        return polynomials.uneven_highest(dice.count, die[::way], dice.kept)[::way]
    return polynomials.uneven_summed(dice.count, die)


def _signed(sign: int, counted: Ways) -> Ways:
    if sign > 0:
        return counted
    if isinstance(counted.totals, range):
        return _from(-counted.totals[-1], counted.ways[::-1])
    return Ways([-total for total in reversed(counted.totals)], counted.ways[::-1])


def _added(first: Ways, second: Ways) -> Ways:
    if isinstance(first.totals, range) and isinstance(second.totals, range):
        lowest = first.totals[0] + second.totals[0]
        return _from(lowest, polynomials.combined(first.ways, second.ways))
    return _paired(first, second, add)


def _paired(first: Ways, second: Ways, operation: Callable[[int, int], int]) -> Ways:
    if operation is mul and len(second.ways) == 1 and (factor := second.totals[0]) > 0:
        weight = second.ways[0]
        return Ways(
            [total * factor for total in first.totals], [ways * weight for ways in first.ways]
        )
    made: defaultdict[int, int] = defaultdict(int)
    for right, weight in zip(*second, strict=True):
        for left, ways in zip(*first, strict=True) if weight else ():
            made[operation(left, right)] += ways * weight
    totals = sorted(made)
    return Ways(totals, [made[total] for total in totals])
