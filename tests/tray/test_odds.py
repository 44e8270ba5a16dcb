import tracemalloc
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import RollwiseError, tray
from rollwise.tray import odds
from rollwise.tray.cost import MOST_BYTES


@st.composite
def handfuls(draw, most_dice, most_sides):
    count = draw(st.integers(1, most_dice))
    sides = draw(st.integers(1, most_sides))
    kept = draw(st.just(count) | st.integers(1, count))
    return draw(st.sampled_from("+-")), count, sides, draw(st.sampled_from("hl")), kept


def pools(most_dice, most_sides):
    return st.lists(handfuls(most_dice, most_sides), min_size=1, max_size=3)


def parsed(pool, modifier=0):
    return tray.parse(
        "".join("{}{}d{}k{}{}".format(*handful) for handful in pool) + f"{modifier:+}"
    )


def brute_force(pool, modifier):
    values = [
        [
            int(sign + "1") * sum(sorted(faces, reverse=end == "h")[:kept])
            for faces in product(range(1, sides + 1), repeat=count)
        ]
        for sign, count, sides, end, kept in pool
    ]
    return chances(sum(roll) + modifier for roll in product(*values))


def chances(totals):
    counts = Counter(totals)
    return {total: Fraction(count, counts.total()) for total, count in counts.items()}


def by_icepool(pool):
    total = icepool.Die([0])
    for sign, count, sides, end, kept in pool:
        die = icepool.d(sides)
        value = die.highest(count, kept) if end == "h" else die.lowest(count, kept)
        total = total + value if sign == "+" else total - value
    return {outcome: total.probability(outcome) for outcome in total.outcomes()}


small_pools = pools(4, 5).filter(lambda pool: prod(h[2] ** h[1] for h in pool) <= 1_000)


@given(small_pools, st.integers(-9, 9))
def test_odds_match_brute_force(pool, modifier):
    assert parsed(pool, modifier).odds == brute_force(pool, modifier)


@given(small_pools)
def test_odds_match_resolving_every_roll(handfuls):
    pool = parsed(handfuls)
    every_roll = product(*(die.faces for die in pool.dice))
    assert pool.odds == chances(pool.resolve(faces).total for faces in every_roll)


@given(pools(9, 12))
def test_odds_match_icepool(pool):
    assert parsed(pool).odds == by_icepool(pool)


@pytest.mark.parametrize(
    "pool",
    [
        [("+", 24, 20, "h", 24)],
        [("+", 200, 2, "h", 200)],
        [("+", 40, 20, "h", 10)],
        [("+", 30, 6, "l", 29)],
        [("+", 2, 100, "l", 1), ("-", 12, 8, "h", 5), ("+", 9, 10, "h", 9)],
    ],
)
def test_large_pools_match_icepool(pool):
    assert parsed(pool).odds == by_icepool(pool)


def test_a_sum_too_large_for_icepool_has_the_right_mean_and_variance():
    pool = tray.parse("100d100")
    assert pool.between(100, 10_000) == 1
    assert pool.mean == 5050
    variance = sum((total - 5050) ** 2 * chance for total, chance in pool.odds.items())
    assert variance == 100 * Fraction(100**2 - 1, 12)


@given(small_pools, st.integers(-40, 40), st.integers(-40, 40))
def test_summaries_match_brute_force(handfuls, low, high):
    pool, expected = parsed(handfuls, 3), brute_force(handfuls, 3)
    assert (pool.lowest, pool.highest) == (min(expected), max(expected))
    assert pool.mean == sum(total * chance for total, chance in expected.items())
    assert pool.at_least(low) == sum(expected[total] for total in expected if total >= low)
    assert pool.at_most(high) == sum(expected[total] for total in expected if total <= high)
    assert pool.between(low, high) == sum(expected.get(t, 0) for t in range(low, high + 1))


@pytest.mark.parametrize("sides", [63, 64, 65, 200])
def test_ranges_add_up_at_every_point_of_a_long_distribution(sides):
    pool, totals = tray.parse(f"d{sides}"), range(sides + 1)
    assert [pool.at_most(total) for total in totals] == [Fraction(n, sides) for n in totals]


def test_odds_hold_only_the_possible_totals_in_order():
    two_dice = tray.parse("2d6").odds
    assert list(two_dice) == [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    assert len(two_dice) == 11
    assert [two_dice.get(total) for total in (1, 7, 13, "7")] == [None, Fraction(1, 6), None, None]


@pytest.mark.parametrize("notation", ["200d6", "40d20kh10", "100d100", "200d100", "200d20kl199"])
def test_large_pools_have_odds(notation):
    pool = tray.parse(notation)
    assert pool.has_odds
    assert 0 < pool.effort <= 1
    assert pool.at_least(pool.lowest) == 1


def test_a_pool_can_be_too_slow_or_too_big_for_a_chart():
    slow, big = tray.parse("200d100kh199"), tray.parse("200d1000")
    assert slow.effort > 1 > big.effort
    for pool in (slow, big):
        assert not pool.has_odds
        assert len(pool.roll().faces) == 200
        with pytest.raises(RollwiseError, match="no chart"):
            pool.at_least(500)


@pytest.fixture
def counted(monkeypatch):
    """The pools that are counted afresh."""
    calls, count_ways = [], odds.count_ways
    monkeypatch.setattr(odds, "count_ways", lambda dice: calls.append(dice) or count_ways(dice))
    odds.forget()
    return calls


def test_counts_serve_any_modifier_until_they_are_forgotten(counted):
    assert tray.parse("3d6").mean + 2 == tray.parse("3d6+2").mean
    assert len(counted) == 1
    odds.forget()
    assert tray.parse("3d6").mean == Fraction(21, 2)
    assert len(counted) == 2


def test_only_the_latest_counts_are_remembered(counted):
    latest = odds.MOST_REMEMBERED + 1
    for sides in [*range(1, latest + 1), latest, 2, 1]:
        assert len(tray.parse(f"d{sides}").odds) == sides
    assert [dice.sides for dice in counted] == [*range(1, latest + 1), 1]


def test_one_large_pool_after_another_stays_within_the_memory_limit():
    odds.forget()
    tracemalloc.start()
    try:
        for notation in ("200d200", "199d200", "198d200"):
            assert tray.parse(notation).odds
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < MOST_BYTES
