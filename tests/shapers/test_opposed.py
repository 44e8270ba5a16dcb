from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import RollwiseError
from rollwise.dice import Die
from rollwise.shapers import Opposed, Task

targets = st.integers(-30, 130)


def contest(first, second):
    return Opposed(Task(first), Task(second))


def points_by_hand(target, face):
    if face <= 5 and face > target:
        return 0
    if face >= 96 and face <= target:
        return -1
    return target - face


def test_public_names():
    task = Task(difficulty=50, attribute=6, aptitude=4)
    outcome = Opposed(task, task).resolve(58, 48)
    assert (outcome.first.points, outcome.second.points) == (2, 12)
    assert (outcome.winner, outcome.by) == (1, 10)


@pytest.mark.parametrize(
    ("sides", "faces", "winner", "by", "degrees"),
    [
        pytest.param((60, 60), (58, 48), 1, 10, 1, id="both succeed"),
        pytest.param((60, 60), (62, 90), 0, 28, 2, id="both miss"),
        pytest.param((60, 40), (50, 30), None, 0, 0, id="a draw"),
        pytest.param((60, 60), (51, 60), 0, 9, 0, id="a plain win"),
        pytest.param((-10, 120), (3, 97), 0, 1, 0, id="luck on both sides"),
    ],
)
def test_more_points_wins(sides, faces, winner, by, degrees):
    outcome = contest(*sides).resolve(*faces)
    assert (outcome.winner, outcome.by, outcome.degrees) == (winner, by, degrees)


def test_a_lucky_side_gains_energy_even_when_it_loses():
    outcome = contest(10, 90).resolve(4, 20)
    assert (outcome.winner, outcome.first.energy, outcome.second.energy) == (1, 1, 0)


@pytest.mark.parametrize("faces", [(0, 50), (50, 101)])
def test_both_faces_have_to_be_on_the_die(faces):
    with pytest.raises(RollwiseError, match="from 1 to 100"):
        contest(50, 50).resolve(*faces)


def test_each_side_rolls_its_own_die(monkeypatch):
    faces = iter([58, 48])
    monkeypatch.setattr(Die, "roll", lambda _: next(faces))
    assert contest(60, 70).roll() == contest(60, 70).resolve(58, 48)


@pytest.mark.parametrize(
    ("sides", "in_10_000"),
    [((60, 60), (4950, 100, 4950)), ((70, 60), (5905, 90, 4005)), ((120, 30), (9830, 10, 160))],
)
def test_odds_of_a_win_a_draw_and_a_loss(sides, in_10_000):
    assert contest(*sides).odds == tuple(Fraction(count, 10_000) for count in in_10_000)


@given(targets, targets)
def test_odds_match_brute_force(first, second):
    ours, theirs = ([points_by_hand(tn, face) for face in range(1, 101)] for tn in (first, second))
    signs = [(a > b) - (a < b) for a in ours for b in theirs]
    expected = tuple(Fraction(signs.count(sign), 10_000) for sign in (1, 0, -1))
    assert contest(first, second).odds == expected


@given(targets, targets)
def test_odds_match_icepool(first, second):
    ours, theirs = (
        icepool.Die([points_by_hand(tn, face) for face in range(1, 101)]) for tn in (first, second)
    )
    lead = ours - theirs
    expected = tuple(lead.probability(comparison, 0) for comparison in (">", "==", "<"))
    assert contest(first, second).odds == expected
