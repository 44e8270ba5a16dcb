from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise import Part, RollwiseError
from rollwise.chaos import Check, Resist, Rules
from rollwise.dice import Die

LOW_SCORES_FAIL = Rules(low_scores_fail=True)
HIGHEST_LOW_SCORE = {
    **dict.fromkeys(["strength", "stamina", "agility", "speed", "intelligence", "fortitude"], 2),
    "perception": 3,
    **dict.fromkeys(["wisdom", "beauty", "charisma"], 0),
}


def test_public_names():
    check = Check("perception", score=10, difficulty=14)
    assert (check.target, check.chance) == (14, Fraction(7, 10))
    result = check.resolve(9)
    assert (result.success, result.margin, result.bonus, result.near_miss) == (True, 5, 3, False)


@pytest.mark.parametrize(
    ("face", "success", "margin", "near_miss", "bonus"),
    [
        (2, False, -3, False, 0),
        (3, False, -2, True, 0),
        (4, False, -1, True, 0),
        (5, True, 0, False, 0),
        (7, True, 2, False, 0),
        (8, True, 3, False, 1),
        (10, True, 5, False, 3),
    ],
)
def test_a_stat_of_5_against_the_standard_target(face, success, margin, near_miss, bonus):
    result = Check("speed", 5).resolve(face)
    assert (result.success, result.margin) == (success, margin)
    assert (result.near_miss, result.bonus) == (near_miss, bonus)


@pytest.mark.parametrize(
    ("score", "target", "tenths"), [(5, 10, 6), (15, 25, 1), (15, 26, 0), (9, 10, 10)]
)
def test_a_check_can_be_certain_or_impossible(score, target, tenths):
    assert Check("strength", score, target).chance == Fraction(tenths, 10)


def test_red_damage_raises_the_target():
    result = Check("agility", 5, red=2).resolve(6)
    assert (result.target, result.margin, result.near_miss) == (12, -1, True)


def test_a_plus_is_harder():
    check = Check("agility", 5, modifier=3, modifiers=(Part("rope", -1),))
    assert [part.value for part in check.parts] == [10, 3, -1]
    assert check.target == 12


def test_ki_adds_to_the_total_and_leaves_the_target():
    result = Check("agility", 5, ki=2).resolve(3)
    assert (result.target, result.total, result.success) == (10, 10, True)


@pytest.mark.parametrize(
    ("name", "targets"),
    [
        ("Easy", [-5, 9]),
        ("Standard", [10]),
        ("Tricky", [11, 13]),
        ("Hard", [14, 18, 19]),
        ("Extreme", [20, 25]),
        ("Hopeless", [26, 99]),
    ],
)
def test_bands(name, targets):
    assert {Check("wisdom", 5, target).band.name for target in targets} == {name}


def test_the_band_counts_modifiers_but_not_wounds_or_repeats():
    check = Check("stamina", 5, 10, modifier=1, modifiers=(Part("heat", 2),), red=4, repeats=4)
    assert (check.target, check.band.name) == (21, "Tricky")
    assert Check("stamina", 5, 13, modifiers=(Part("heat", 1),)).band.name == "Hard"


def test_a_table_can_make_the_whole_margin_a_bonus():
    assert Check("speed", 7).resolve(9).bonus == 4
    check = Check("speed", 7, rules=Rules(whole_margin=True))
    assert [check.resolve(face).bonus for face in (1, 3, 4, 9)] == [0, 0, 1, 6]


@pytest.mark.parametrize("stat", ["stamina", "fortitude"])
@pytest.mark.parametrize(("step", "target"), [(0, 10), (1, 13), (2, 16)])
def test_stamina_and_fortitude_wear_down_through_a_scene(stat, step, target):
    assert Check(stat, 5, repeats=3, rules=Rules(repeat_step=step)).target == target


def test_other_stats_neither_wear_down_nor_lead_to_a_resist():
    result = Check("strength", 5, repeats=3).resolve(1)
    assert (result.target, result.resists, result.resist_modifier) == (10, (), 0)


def test_failed_stamina_leads_to_a_knockout_resist():
    result = Check("stamina", 6, red=1, repeats=2).resolve(4)
    assert (result.target, result.margin, result.resists) == (13, -3, ("knockout",))
    resist = Resist(60, result.resist_modifier, red=1)
    assert (resist.target, resist.chance) == (20, Fraction(21, 100))


def test_failed_fortitude_leads_to_one_of_two_resists_even_on_a_near_miss():
    result = Check("fortitude", 5).resolve(4)
    assert (result.resists, result.resist_modifier) == (("primal_nature", "distraction"), -10)


def test_a_table_can_change_the_resist_penalty():
    assert Check("stamina", 5, rules=Rules(resist_penalty=5)).resolve(2).resist_modifier == -15


@pytest.mark.parametrize("stat", ["stamina", "fortitude"])
def test_passing_stamina_or_fortitude_brings_no_bonus_and_no_resist(stat):
    result = Check(stat, 10).resolve(10)
    assert (result.success, result.bonus) == (True, 0)
    assert (result.resists, result.resist_modifier) == ((), 0)


def test_a_table_can_make_low_scores_fail_unless_ki_lifts_them():
    assert Check("perception", 3).resolve(9).margin == 2
    hopeless = Check("perception", 3, rules=LOW_SCORES_FAIL)
    assert not hopeless.resolve(9).success
    assert (hopeless.resolve(9).margin, hopeless.resolve(1).margin) == (-1, -6)
    assert Check("perception", 3, ki=1, rules=LOW_SCORES_FAIL).resolve(9).margin == 3


@pytest.mark.parametrize(("stat", "highest"), HIGHEST_LOW_SCORE.items())
def test_which_scores_are_low(stat, highest):
    chances = [Check(stat, score, 2, rules=LOW_SCORES_FAIL).chance for score in range(1, 6)]
    assert chances == [0] * highest + [1] * (5 - highest)


def test_the_table_rules_defaults():
    assert Rules() == Rules(
        whole_margin=False, repeat_step=1, resist_penalty=10, low_scores_fail=False, speed_rate=1
    )


@pytest.mark.parametrize(
    ("field", "value"), [("repeat_step", 3), ("resist_penalty", -1), ("speed_rate", 0)]
)
def test_a_table_rule_out_of_range_is_refused(field, value):
    with pytest.raises(RollwiseError) as refusal:
        Rules(**{field: value})
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("field", "value"),
    [("stat", "luck"), ("score", 0), ("score", 21), ("ki", 3), ("red", -1), ("repeats", -1)],
)
def test_a_refusal_names_its_field(field, value):
    with pytest.raises(RollwiseError) as refusal:
        Check(**{"stat": "speed", "score": 5, field: value})
    assert refusal.value.field == field


@pytest.mark.parametrize("face", [0, 11])
def test_faces_run_from_1_to_10(face):
    with pytest.raises(RollwiseError, match="from 1 to 10"):
        Check("speed", 5).resolve(face)


def test_a_roll_resolves_a_d10(monkeypatch):
    monkeypatch.setattr(Die, "roll", lambda die: die.faces[-1])
    assert Check("speed", 5).roll().total == 15


checks = st.builds(
    Check,
    stat=st.sampled_from(list(HIGHEST_LOW_SCORE)),
    score=st.integers(1, 20),
    difficulty=st.integers(0, 26),
    modifier=st.integers(-3, 3),
    red=st.integers(0, 3),
    repeats=st.integers(0, 3),
    ki=st.integers(0, 2),
    rules=st.builds(
        Rules,
        whole_margin=st.booleans(),
        repeat_step=st.integers(0, 2),
        low_scores_fail=st.booleans(),
    ),
)


@given(checks)
def test_odds_match_brute_force_and_icepool(check):
    rules, score = check.rules, check.score + check.ki
    wears = check.stat in ("stamina", "fortitude")
    target = check.difficulty + check.modifier + check.red
    target += check.repeats * rules.repeat_step if wears else 0
    able = not rules.low_scores_fail or score > HIGHEST_LOW_SCORE[check.stat]
    margins = [face + score - target for face in range(1, 11) if able and face + score >= target]
    bonuses = Counter(
        0 if wears else margin if rules.whole_margin else max(margin - 2, 0) for margin in margins
    )
    assert check.odds == {bonus: Fraction(count, 10) for bonus, count in bonuses.items()}
    assert check.chance == ((icepool.d10 + score).probability(">=", target) if able else 0)
