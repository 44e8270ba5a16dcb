import random
import secrets
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import RollwiseError
from rollwise.dice import Die

D6, D10, D100, RESIST = Die(6), Die(10), Die(100), Die(100, lowest=0)
DICE = [D6, D10, D100, RESIST]


@pytest.mark.parametrize(
    ("die", "lowest", "highest"), [(D6, 1, 6), (D100, 1, 100), (RESIST, 0, 99)]
)
def test_each_secret_number_gives_its_own_face(die, lowest, highest, monkeypatch):
    draws = iter(range(die.sides))
    monkeypatch.setattr(secrets, "randbelow", lambda limit: next(draws) % limit)
    assert [die.roll() for _ in range(die.sides)] == list(range(lowest, highest + 1))


def test_rolls_do_not_repeat_when_the_state_of_random_does():
    state = random.getstate()
    first = [D100.roll() for _ in range(20)]
    random.setstate(state)
    assert [D100.roll() for _ in range(20)] != first


def test_a_chance_counts_faces():
    assert D6.chance(lambda face: face > 4) == Fraction(1, 3)


@pytest.mark.parametrize(
    ("die", "typed", "face"),
    [
        (D100, "00", 100),
        (D100, "100", 100),
        (D100, "00+0", 100),
        (D100, "00+2", 2),
        (D100, "60+0", 60),
        (D100, " 90 + 9 ", 99),
        (D100, "03", 3),
        (D100, "٦٠＋٥", 65),
        (RESIST, "00", 0),
        (RESIST, "00+0", 0),
        (RESIST, "99", 99),
        (D10, "0", 10),
        (D10, "10", 10),
        (D6, "+4", 4),
        (D6, "\u200f 004\u00a0", 4),
        (D6, "४", 4),
    ],
)
def test_real_dice_are_read_as_they_are_printed(die, typed, face):
    assert die.read(typed) == face


@pytest.mark.parametrize(
    ("die", "typed"),
    [
        *((D6, typed) for typed in ["", " ", "0", "7", "-3", "−3", "six", "2.5", "½", "²", "2+2"]),
        *((D100, typed) for typed in ["101", "6 0", "65+2", "60+12", "60+", "10+2+3", "9" * 5000]),
        (D10, "11"),
        (D10, "0+5"),
        (Die(20), "0"),
        (RESIST, "100"),
    ],
)
def test_a_face_that_the_die_lacks_is_refused_beside_its_field(die, typed):
    with pytest.raises(RollwiseError) as refusal:
        die.read(typed, "second.face")
    assert refusal.value.field == "second.face"


def test_a_refusal_says_what_the_die_has():
    with pytest.raises(RollwiseError, match="from 00 to 99"):
        RESIST.read("100")


@pytest.mark.parametrize("die", DICE)
def test_a_face_reads_back_as_it_is_shown(die):
    assert [die.read(die.show(face)) for face in die.faces] == list(die.faces)


@pytest.mark.parametrize("face", [0, 7, True, 3.0, "3", None])
def test_a_face_from_code_is_a_whole_number_on_the_die(face):
    with pytest.raises(RollwiseError, match="from 1 to 6"):
        D6.require(face)


@given(st.sampled_from(DICE), st.text() | st.text("0169+-− ٣²", max_size=5))
def test_any_text_gives_a_face_or_a_refusal(die, text):
    with suppress(RollwiseError):
        assert die.read(text) in die.faces
