from fractions import Fraction

import pytest

from rollwise import RollwiseError, tray
from rollwise.dice import Die


def test_public_names():
    pool = tray.parse("4d6kh3+2")
    assert pool.odds[20] == Fraction(7, 432)
    assert pool.resolve([1, 4, 5, 6]).total == 17


def test_dice_come_in_the_order_written():
    assert tray.parse("d%-2d4+1+d20").dice == (Die(100), Die(4), Die(4), Die(20))


@pytest.mark.parametrize(
    ("notation", "lowest", "highest"),
    [("d%", 1, 100), ("4d6kh3+2", 5, 20), ("d6-2d4", -7, 4), ("-3d8kl1-1", -9, -2)],
)
def test_lowest_and_highest(notation, lowest, highest):
    pool = tray.parse(notation)
    assert (pool.lowest, pool.highest) == (lowest, highest)


@pytest.mark.parametrize(
    ("notation", "faces", "dropped", "working", "total"),
    [
        ("4d6kh3+2", [1, 4, 5, 6], [0], "4 + 5 + 6 + 2", 17),
        ("2d20kl1", [17, 3], [0], "3", 3),
        ("3d6kh1", [5, 5, 2], [1, 2], "5", 5),
        ("3d6kl1", [5, 2, 2], [0, 2], "2", 2),
        ("-d4+10-2d6kh1-1", [3, 2, 6], [1], "−3 + 10 − 6 − 1", 0),
        ("2d6kh1+2d6kh1", [1, 2, 6, 5], [0, 3], "2 + 6", 8),
    ],
)
def test_a_result_shows_its_working(notation, faces, dropped, working, total):
    result = tray.parse(notation).resolve(faces)
    assert result.faces == tuple(faces)
    assert result.dropped == tuple(place in dropped for place in range(len(faces)))
    assert (result.working, result.total) == (working, total)


@pytest.mark.parametrize("faces", [[], [3], [3, 3, 3], [7, 1], [1, 5], [0, 1], [1, 2.0], [1, "2"]])
def test_faces_have_to_fit_the_dice(faces):
    with pytest.raises(RollwiseError) as refusal:
        tray.parse("d6+d4").resolve(faces)
    assert refusal.value.field == "faces"


def test_a_roll_gives_each_die_its_own_face(monkeypatch):
    monkeypatch.setattr(Die, "roll", lambda die: die.sides - 1)
    result = tray.parse("2d6-d4+d%+1").roll()
    assert (result.faces, result.total) == ((5, 5, 3, 99), 107)


@pytest.mark.parametrize(
    ("start", "tapped", "expected"),
    [
        ("2d6+1", "d6", "3d6+1"),
        ("2d6+1", "-1", "2d6"),
        ("2d6+1", "+1", "2d6+2"),
        ("2d6+1", "d8", "2d6+d8+1"),
        ("2d6", "-d6", "2d6-d6"),
        ("d8-d4", "-d4", "d8-2d4"),
        ("4d6kh3", "d6", "4d6kh3+d6"),
        ("d20", "2d20kh1", "d20+2d20kh1"),
        ("d%", "d100", "2d%"),
        ("1+d6+2", "d6-5", "2d6-2"),
    ],
)
def test_tapping_dice_together(start, tapped, expected):
    assert str(tray.parse(start).plus(tapped)) == expected


@pytest.mark.parametrize(
    ("start", "tapped", "limit"),
    [
        ("200d6", "d4", "200 dice"),
        ("d6+9999", "1", "up to 9,999"),
        ("d6" + "+d6" * 66, "d8", "200 characters"),
    ],
)
def test_tapping_keeps_to_the_limits(start, tapped, limit):
    with pytest.raises(RollwiseError, match=limit):
        tray.parse(start).plus(tapped)
