from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import Part, RollwiseError
from rollwise.chaos import Resist
from rollwise.dice import Die


def test_public_names():
    resist = Resist(score=60, modifier=-30, red=1)
    assert (resist.target, resist.chance) == (20, Fraction(21, 100))
    assert resist.resolve(0).success


@pytest.mark.parametrize(
    ("target", "face", "holds"),
    [
        (20, 20, True),
        (20, 21, False),
        (-20, 0, True),
        (-20, 1, False),
        (120, 98, True),
        (120, 99, False),
    ],
)
def test_a_resist_holds_at_or_under_its_target(target, face, holds):
    assert Resist(target).resolve(face).success == holds


def test_a_resist_is_never_certain_or_impossible():
    assert (Resist(-20).chance, Resist(120).chance) == (Fraction(1, 100), Fraction(99, 100))


def test_red_damage_and_ki_are_worth_ten_a_point():
    resist = Resist(60, modifier=5, red=3, ki=2, modifiers=(Part("charm", 15),))
    assert [part.value for part in resist.parts] == [60, 5, 15, -30, 20]
    assert resist.target == 70


@pytest.mark.parametrize(("field", "value"), [("ki", 3), ("red", -1), ("score", 10_000)])
def test_a_refusal_names_its_field(field, value):
    with pytest.raises(RollwiseError) as refusal:
        Resist(**{"score": 50, field: value})
    assert refusal.value.field == field


@pytest.mark.parametrize("face", [-1, 100])
def test_faces_run_from_0_to_99(face):
    with pytest.raises(RollwiseError, match="from 0 to 99"):
        Resist(50).resolve(face)


def test_a_roll_can_be_zero(monkeypatch):
    monkeypatch.setattr(Die, "roll", lambda die: die.faces[0])
    assert Resist(50).roll().face == 0


@given(st.integers(0, 110), st.integers(-50, 50), st.integers(0, 5), st.integers(0, 2))
def test_the_chance_matches_brute_force_and_icepool(score, modifier, red, ki):
    resist, target = Resist(score, modifier, red, ki), score + modifier - 10 * red + 10 * ki
    holding = [0, *(face for face in range(1, 99) if face <= target)]
    assert [face for face in range(100) if resist.resolve(face).success] == holding
    assert resist.chance == Fraction(len(holding), 100)
    assert resist.chance == (icepool.d100 - 1).probability("<=", min(max(target, 0), 98))
