import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import RollwiseError
from rollwise.errors import within
from rollwise.names import folded, read_name, read_note
from rollwise.parsing import read_number


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("12", 12),
        ("+12", 12),
        ("＋12", 12),
        ("  12\n", 12),
        ("- 12", -12),
        ("\u00a012\u3000", 12),
        ("\ufeff\u200e-12\u200f", -12),
        ("0012", 12),
        ("-0", 0),
        ("١٢", 12),
        ("۱۲", 12),
        ("१२", 12),
        ("１２", 12),
        ("9999", 9999),
        ("-9999", -9999),
    ],
)
def test_numbers_are_read_as_people_type_them(typed, value):
    assert read_number(typed, "modifier") == value


@pytest.mark.parametrize("minus", "-‐‑‒–—―−﹣－˗⁃➖ー⁻₋⁒", ids=unicodedata.name)
def test_any_minus_or_dash_makes_a_negative(minus):
    assert read_number(f"{minus}7", "modifier") == -7


@pytest.mark.parametrize("typed", ["", "  ", "\u200b"])
def test_an_empty_field_is_zero_unless_it_is_required(typed):
    assert read_number(typed, "modifier") == 0
    with pytest.raises(RollwiseError, match="Enter a number"):
        read_number(typed, "score", empty=None)


@pytest.mark.parametrize(
    "typed",
    [
        *["ten", "12a", "1e3", "0x10", "1_000", "nan", "Ⅻ", "5²"],
        *["1.5", "1,5", "1/2", "½"],
        *["-", "+", "--1", "+-1", "1-", "1 2", "1+2"],
        *["10000", "-10000", pytest.param("9" * 5000, id="5,000 digits")],
    ],
)
def test_anything_else_gets_a_sentence_beside_the_field(typed):
    with pytest.raises(RollwiseError) as refusal:
        read_number(typed, "modifier")
    assert refusal.value.field == "modifier"
    assert refusal.value.message.endswith(".")


def test_a_refusal_gives_the_range():
    with pytest.raises(RollwiseError, match="from 0 to 2"):
        read_number("3", "ki", least=0, most=2)


def test_a_refusal_in_a_nested_form_has_the_whole_path():
    with pytest.raises(RollwiseError) as refusal, within("sides"), within("first"):
        read_number("x", "difficulty")
    assert refusal.value.field == "sides.first.difficulty"


@given(st.integers(-9999, 9999), st.sampled_from("0٠۰०০๐０"), st.integers(0, 5))
def test_every_number_is_read_in_any_script(value, zero, leading_zeros):
    digits = "".join(chr(ord(zero) + int(digit)) for digit in str(abs(value)))
    sign = "−" if value < 0 else "+"
    assert read_number(f" {sign}{zero * leading_zeros}{digits} ", "modifier") == value


@given(st.text() | st.text("019+-− ٣²._", max_size=6))
def test_any_text_gives_a_number_or_a_refusal(text):
    with suppress(RollwiseError):
        assert -9999 <= read_number(text, "modifier") <= 9999


@pytest.mark.parametrize("name", ["Zoë", "李小龍", "مريم", "<img onerror=x>", "=SUM(A1)", "a" * 80])
def test_names_in_any_script_are_kept(name):
    assert read_name(name, "name") == name


def test_a_name_is_one_line():
    assert read_name("  Old \n Tom\t", "name") == "Old Tom"


def test_a_name_is_measured_in_letters_however_its_accents_are_typed():
    assert read_name("e\u0301" * 80, "name") == "é" * 80


@pytest.mark.parametrize(
    "name",
    ["", " \n", "a" * 81, unicodedata.normalize("NFD", "ᾂ" * 81)],
    ids=["empty", "blank", "81 letters", "81 letters with three accents each"],
)
def test_a_missing_or_overlong_name_is_refused(name):
    with pytest.raises(RollwiseError):
        read_name(name, "name")


def test_a_note_has_up_to_10_000_letters():
    assert read_note("a\n" * 5_000, "note") == "a\n" * 5_000
    with pytest.raises(RollwiseError, match="up to 10,000"):
        read_note("a" * 10_001, "note")


def test_spellings_of_one_name_fold_together():
    assert folded(" First  Aid") == folded("first aid") == folded("ＦＩＲＳＴ ＡＩＤ")
    assert folded("First aid") != folded("Firstaid")
