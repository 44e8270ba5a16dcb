from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import RollwiseError
from rollwise.chaos.stats import STATS, Score, read_score, stat_key


def test_the_ten_stats():
    assert " ".join(stat.name for stat in STATS.values()) == (
        "Strength Stamina Agility Speed Beauty Intelligence Fortitude Wisdom Perception Charisma"
    )


def test_only_beauty_and_charisma_are_checked_for_nothing():
    assert [key for key, stat in STATS.items() if not stat.checked_for] == ["beauty", "charisma"]


def test_a_stat_is_named_in_any_letter_case():
    assert stat_key(" PERCEPTION ") == "perception"
    with pytest.raises(RollwiseError, match="Pick a stat: Strength, Stamina"):
        stat_key("luck")


def test_a_stat_starts_at_5():
    assert Score().value == 5


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1", 1), ("20", 20), ("7+3", 10), ("12+3", 15), ("14+3", 15), ("15+1", 15), ("16+2", 16)],
)
def test_a_bonus_stops_at_15_or_at_a_higher_base(typed, value):
    score = read_score(typed, "speed")
    assert (score.value, str(score)) == (value, typed)


@pytest.mark.parametrize("typed", [" 7 + 3 ", "+7+3", "07+003", "٧+٣", "７＋３", "\u200e7+3\u00a0"])
def test_scores_are_read_as_people_type_them(typed):
    assert read_score(typed, "speed") == Score(7, 3)


@pytest.mark.parametrize(
    "typed", ["", "0", "21", "-7", "seven", "7.5", "7 3", "7+", "7+x", "7+−3", "7+3+1", "7+10000"]
)
def test_anything_else_is_refused_beside_its_field(typed):
    with pytest.raises(RollwiseError) as refusal:
        read_score(typed, "speed")
    assert refusal.value.field == "speed"


@given(st.text() | st.text("0127+-− ٣²", max_size=5))
def test_any_text_gives_a_score_or_a_refusal(text):
    with suppress(RollwiseError):
        score = read_score(text, "speed")
        assert 1 <= score.value <= 20
        assert read_score(str(score), "speed") == score
