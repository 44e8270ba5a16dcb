"""Re-rolls, explosions, counts, d66 and arithmetic: their results and their odds."""

from collections import Counter
from fractions import Fraction
from functools import partial
from operator import floordiv

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import RollwiseError, tray
from rollwise.tray.handful import MOST_EXPLOSIONS

d = icepool.d
D66 = 10 * d(6) + d(6)
explode = partial(icepool.Die.explode, depth=MOST_EXPLOSIONS)


def every_roll(pool, faces=(), chance=Fraction(1)):
    """By throwing each die that the pool asks for, in every way."""
    for die in pool.dice_for(faces)[len(faces) :][:1]:
        for face in die.faces:
            yield from every_roll(pool, (*faces, face), chance / die.sides)
        return
    yield pool.resolve(faces).total, chance


def brute_force(pool):
    odds = Counter()
    for total, chance in every_roll(pool):
        odds[total] += chance
    return dict(odds)


def test_the_stated_figures():
    assert tray.parse("4d6d1").mean == Fraction(15869, 1296)
    assert [tray.parse("d6!").odds.get(total) for total in (8, 6)] == [Fraction(1, 36), None]
    assert tray.parse("d6ro1").odds[1] == Fraction(1, 36)
    assert tray.parse("d67rr67").odds == dict.fromkeys(range(1, 67), Fraction(1, 66))


@pytest.mark.parametrize(
    ("notation", "faces", "dropped", "working", "total"),
    [
        ("3d6/2", [1, 2, 4], [], "(1 + 2 + 4) ÷ 2", 3),
        ("(d4-4)/2", [1], [], "(1 − 4) ÷ 2", -2),
        ("10-(d6+2)*3", [4], [], "10 − (4 + 2) × 3", -8),
        ("d20-(d4-1)", [9, 3], [], "9 − 3 + 1", 7),
        ("d66", [3, 5], [], "35", 35),
        ("2d6!+1", [6, 2, 6, 1], [], "6 + 6 + 1 + 2 + 1", 16),
        ("d2!", [2] * 11, [], " + ".join("2" * 11), 22),
        ("2d6!!kh", [5, 6, 1], [0], "6 + 1", 7),
        ("2d6ro1", [1, 4, 1], [0], "1 + 4", 5),
        ("d10rr<=2", [2, 1, 3], [0, 1], "3", 3),
        ("3d10cs>=7+1", [7, 6, 10], [1], "2 successes + 1", 3),
        ("d10!cs>=8", [10, 9], [], "2 successes", 2),
    ],
)
def test_results(notation, faces, dropped, working, total):
    result = tray.parse(notation).resolve(faces)
    assert result.dropped == tuple(place in dropped for place in range(len(faces)))
    assert (result.working, result.total) == (working, total)


@pytest.mark.parametrize("faces", [[6], [6, 6], [5, 1], [6, 7]])
def test_faces_must_be_just_those_that_the_roll_calls_for(faces):
    with pytest.raises(RollwiseError) as refusal:
        tray.parse("d6!").resolve(faces)
    assert refusal.value.field == "faces"


HANDFULS = st.sampled_from(
    [
        *("d2!", "2d2!!kl", "d3!cs>=2", "d2!!cs>=4", "2d3ro1", "3d2ro1kh2", "d4ro<=4"),
        *("4d2cs=2", "2d3cs>=1", "2d2cs<=2", "3d2dh", "d3", "2", "d2 [a]"),
    ]
)
FORMS = st.sampled_from(["{}", "{}+d2-{}", "{}*{}+d2", "({}-3)/2-{}", "-d3+{}/-2", "7/(1+{})"])


@given(FORMS, HANDFULS, HANDFULS)
def test_odds_match_throwing_every_roll(form, first, second):
    pool = tray.parse(form.format(first, second if "!!kl" not in first + second else "d2") + "+d1")
    expected = brute_force(pool)
    assert pool.odds == expected
    assert (pool.lowest, pool.highest) == (min(expected), max(expected))
    assert pool.mean == sum(total * chance for total, chance in expected.items())
    assert pool.at_most(3) == sum(chance for total, chance in expected.items() if total <= 3)


@pytest.mark.parametrize(
    ("notation", "theirs"),
    [
        ("3d66", 3 @ D66),
        ("3d66kl2", D66.lowest(3, 2)),
        ("d6!+d8!", explode(d(6)) + explode(d(8))),
        ("7d6!", 7 @ explode(d(6))),
        ("4d4!!kh3", explode(d(4)).highest(4, 3)),
        ("9d6ro<=2", 9 @ d(6).reroll([1, 2], depth=1)),
        ("6d6ro1kl4", d(6).reroll([1], depth=1).lowest(6, 4)),
        ("5d10rr<=2", 5 @ d(10).reroll([1, 2], depth="inf")),
        ("5d8rr4dl2", d(8).reroll([4], depth="inf").highest(5, 3)),
        ("30d10cs>=7", 30 @ d(10).map(lambda face: int(face >= 7))),
        ("(10d6-40)/3*d4", ((10 @ d(6) - 40) // 3) * d(4)),
        ("d100/(2d4)", icepool.map(floordiv, d(100), 2 @ d(4))),
        ("2d6x10-3d8", (2 @ d(6)) * 10 - 3 @ d(8)),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_odds_match_icepool(notation, theirs):
    chances = {total: theirs.probability(total) for total in theirs.outcomes()}
    assert tray.parse(notation).odds == {total: each for total, each in chances.items() if each}


def test_re_rolling_until_it_stops_never_ends_on_a_face_that_matches():
    pool = tray.parse("50d4rr<=3")
    assert {pool.roll().total for _ in range(5)} == {200}


@pytest.mark.parametrize("notation", ["200d1000!", "d1000*d1000*d100", "100d100!!kh50"])
def test_one_too_large_to_count_still_rolls(notation):
    pool = tray.parse(notation)
    assert (pool.has_odds, pool.lowest <= pool.roll().total <= pool.highest) == (False, True)
