import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import RollwiseError, tray


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("d20", "d20"),
        ("1d20", "d20"),
        ("4D6KH3+2", "4d6kh3+2"),
        ("2d20Kl1", "2d20kl1"),
        ("4d6 kh3", "4d6kh3"),
        ("2d6kl2", "2d6"),
        ("D%", "d%"),
        ("  2d6  +  d4 - 1 ", "2d6+d4-1"),
        ("+2d6+0", "2d6"),
        ("-d4+10", "-d4+10"),
        ("10-d4", "10-d4"),
        ("002d006+007", "2d6+7"),
        ("2d6−1–1—1➖1", "2d6-1-1-1-1"),
        ("٢d٦+३", "2d6+3"),
        ("４ｄ６ｋｈ３＋２", "4d6kh3+2"),
        ("\u200e2d6\u00a0+\t1\n", "2d6+1"),
        ("200d1000+9999", "200d1000+9999"),
    ],
)
def test_notation_is_read_as_people_type_it(typed, tidy):
    assert str(tray.parse(typed)) == tidy
    assert tray.parse(typed) == tray.parse(tidy)


@pytest.mark.parametrize(
    ("typed", "opening"),
    [
        ("", "Enter at least one die"),
        ("  ", "Enter at least one die"),
        ("3+4", "Enter at least one die"),
        ("1 2d6", "“2d6” at character 3 has no sign."),
        ("2d6 1", "“1” at character 5 has no sign."),
        ("d8+2 d6", "“d6” at character 6 has no sign."),
        ("2d6d8", "“d8” at character 4 has no sign."),
        ("2d6 +", "“+” at character 5 has nothing to add or take away."),
        ("2d6−−1", "“−” at character 4 has nothing to add or take away."),
        ("3d6! + 1", "“!” at character 4 is not notation"),
        ("4d6dl1", "“dl1” at character 4 is not notation"),
        ("2d6*2", "“*2” at character 4 is not notation"),
        ("2d6+1.5", "“.5” at character 6 is not notation"),
        ("2d6+fire", "“fire” at character 5 is not notation"),
        ("d6²", "“²” at character 3 is not notation"),
        ("4kh3", "“kh3” at character 2 is not notation"),
        ("4d6kh3kl1", "“kl1” at character 7 is not notation"),
        ("d6+0d6", "“0d6” at character 4 has no dice."),
        ("2d", "“d” at character 2 is not a die"),
        ("2d0", "“d0” at character 2 is not a die"),
        ("2d1001", "“d1001” at character 2 is not a die"),
        ("4d6kh", "“kh” at character 4 needs a number"),
        ("4d6kh0", "“kh0” at character 4 needs a number"),
        ("4d6kl5", "“kl5” at character 4 needs a number"),
        ("d6+10000", "“10000” at character 4 is too large."),
        ("201d6", "“201d6” at character 1 makes 201 dice."),
        ("150d6-51d4", "“51d4” at character 7 makes 201 dice."),
    ],
)
def test_a_refusal_points_at_the_place(typed, opening):
    with pytest.raises(RollwiseError) as refusal:
        tray.parse(typed)
    assert refusal.value.message.startswith(opening)
    assert refusal.value.field == "notation"


def test_the_longest_notation_is_200_characters():
    longest = "d%" + "+d%" * 66
    assert len(longest) == 200
    assert str(tray.parse(longest)) == longest
    with pytest.raises(RollwiseError, match=r"“\+1” at character 201 .* up to 200 characters"):
        tray.parse(longest + "+1")


def test_a_refusal_quotes_only_the_start_of_a_long_paste():
    with pytest.raises(RollwiseError) as refusal:
        tray.parse("9" * 1_000_000)
    assert len(refusal.value.message) < 120


PIECES = ["d6", "4d6", "d%", "d", "kh", "kl", "0", "1", "3", "1000", "+", "-", "−", " ", "K", "٣"]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_gives_a_refusal_or_a_pool_that_can_be_read_again(text):
    try:
        pool = tray.parse(text)
    except RollwiseError as error:
        field = error.field
    else:
        assert tray.parse(str(pool)) == pool
        assert len(str(pool)) <= len(text)
        assert pool.lowest <= pool.roll().total <= pool.highest
        return
    assert field == "notation"
