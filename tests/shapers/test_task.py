from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import Part, RollwiseError
from rollwise.dice import Die
from rollwise.shapers import Task

targets = st.integers(-30, 130) | st.integers(-9999, 9999)


def by_hand(target, face):
    """Whether the roll succeeds, and its degrees."""
    success = face <= 5 or (face <= 95 and face <= target)
    by_luck_alone = success != (face <= target)
    return success, 0 if by_luck_alone else abs(target - face) // 10


def test_public_names():
    task = Task(difficulty=50, attribute=6, aptitude=4)
    assert (task.target, task.chance) == (60, Fraction(3, 5))
    result = task.resolve(48)
    assert (result.success, result.points, result.degrees, result.energy) == (True, 12, 1, 0)


@pytest.mark.parametrize(
    ("target", "face", "success", "points", "degrees", "energy"),
    [
        (60, 60, True, 0, 0, 0),
        (60, 61, False, -1, 0, 0),
        (50, 59, False, -9, 0, 0),
        (50, 60, False, -10, 1, 0),
        (50, 80, False, -30, 3, 0),
        (-10, 3, True, 0, 0, 1),
        (-10, 5, True, 0, 0, 1),
        (-10, 6, False, -16, 1, 0),
        (60, 1, True, 59, 5, 1),
        (120, 95, True, 25, 2, 0),
        (120, 96, False, -1, 0, 0),
        (120, 97, False, -1, 0, 0),
        (60, 100, False, -40, 4, 0),
    ],
)
def test_a_roll_against_its_target(target, face, success, points, degrees, energy):
    result = Task(target).resolve(face)
    assert (result.success, result.points) == (success, points)
    assert (result.degrees, result.energy) == (degrees, energy)


def test_luck_leaves_five_percent_either_way():
    assert (Task(-10).chance, Task(120).chance) == (Fraction(5, 100), Fraction(95, 100))


def test_the_target_adds_everything_up_and_is_never_clamped():
    modifiers = (Part("bribe", 10), Part("darkness", -25))
    task = Task(90, 9, 7, 3, skilled_helpers=2, unskilled_helpers=3, modifiers=modifiers)
    assert [part.value for part in task.parts] == [90, 9, 7, 3, 10, -25, 20, 15]
    assert task.target == 129
    assert Task(10, modifier=-40).target == -30


@pytest.mark.parametrize(
    ("difficulty", "name"),
    [(10, "Very Hard"), (30, "Hard"), (50, "Average"), (70, "Easy"), (90, "Very Easy")],
)
def test_the_usual_difficulties_have_names(difficulty, name):
    assert Task(difficulty).parts == (Part(name, difficulty),)


def test_anyone_may_try_an_innate_aptitude():
    assert Task(50, attribute=6, aptitude=0).target == 56


def test_a_learned_aptitude_needs_a_point_or_the_gms_leave():
    with pytest.raises(RollwiseError, match="Learned"):
        Task(50, attribute=6, aptitude=0, learned=True)
    assert Task(50, 6, 0, learned=True, unskilled_modifier=-20).target == 36
    assert Task(50, 6, 0, learned=True, unskilled_modifier=-35).target == 21


def test_the_gms_leave_costs_nothing_to_those_who_do_not_need_it():
    assert Task(50, 6, 1, learned=True, unskilled_modifier=-20).target == 57
    assert Task(50, 6, 0, unskilled_modifier=-20).target == 56


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"learned": True, "unskilled_modifier": -19}, "unskilled_modifier"),
        ({"learned": True, "aptitude": 1, "unskilled_helpers": 1}, "unskilled_helpers"),
        ({"skilled_helpers": -1}, "skilled_helpers"),
        ({"difficulty": 10_000}, "difficulty"),
        ({"attribute": 1.5}, "attribute"),
        ({"modifiers": (Part("gale", -10_000),)}, "modifiers"),
    ],
)
def test_a_refusal_names_its_field(options, field):
    with pytest.raises(RollwiseError) as refusal:
        Task(**options)
    assert refusal.value.field == field


@pytest.mark.parametrize("face", [0, 101])
def test_faces_run_from_1_to_100(face):
    with pytest.raises(RollwiseError, match="from 1 to 100"):
        Task().resolve(face)


def test_a_roll_resolves_a_d100(monkeypatch):
    monkeypatch.setattr(Die, "roll", lambda die: die.faces[-1])
    assert Task(60).roll() == Task(60).resolve(100)


@given(targets, st.integers(1, 100))
def test_a_success_scores_at_least_0_and_a_failure_less(target, face):
    result = Task(target).resolve(face)
    assert (result.success, result.degrees) == by_hand(target, face)
    assert (result.points >= 0) == result.success


@given(targets)
def test_odds_match_brute_force(target):
    counts = Counter(by_hand(target, face) for face in range(1, 101))
    assert Task(target).odds == {outcome: Fraction(n, 100) for outcome, n in counts.items()}


@given(targets)
def test_the_chance_matches_icepool(target):
    success = icepool.d100 <= min(max(target, 5), 95)
    assert Task(target).chance == success.probability(True)
