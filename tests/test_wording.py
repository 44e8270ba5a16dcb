from fractions import Fraction

import pytest

from rollwise.wording import counted, decimal, listed, number, percent, signed


def test_numbers_have_a_real_minus_and_grouped_thousands():
    assert [number(value) for value in (0, 12, -1234)] == ["0", "12", "−1,234"]
    assert [signed(value) for value in (0, 12, -12)] == ["0", "+12", "−12"]


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("28/3", "9.3"),
        ("13", "13"),
        ("100", "100"),
        ("0", "0"),
        ("0.25", "0.3"),
        ("-0.25", "−0.3"),
        ("-0.01", "0"),
        ("9.96", "10"),
        ("5050.5", "5,050.5"),
    ],
)
def test_decimals_round_half_up_with_no_trailing_zeros(value, shown):
    assert decimal(Fraction(value)) == shown


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("1", "100%"),
        ("3/5", "60%"),
        ("2/3", "66.67%"),
        ("5905/10000", "59.05%"),
        ("1/1000000", "under 0.01%"),
        ("999999/1000000", "over 99.99%"),
    ],
)
def test_only_certainty_reads_as_0_or_100_percent(chance, shown):
    assert percent(Fraction(chance)) == shown


def test_any_chance_on_two_d100s_is_shown_exactly():
    for pairs in range(10_001):
        assert Fraction(percent(Fraction(pairs, 10_000)).removesuffix("%")) * 100 == pairs


def test_counts_take_a_plural():
    assert [counted(count, "point") for count in (0, 1, 2)] == ["0 points", "1 point", "2 points"]
    assert counted(1_000, "die", "dice") == "1,000 dice"


def test_lists_read_as_a_sentence():
    assert [listed(list("ABC"[:size])) for size in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert listed(["A", "B"], "or") == "A or B"
