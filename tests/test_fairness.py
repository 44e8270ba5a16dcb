from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwise.fairness import chi_squared_tail, groups, judge_faces, judge_successes

TRIALS = 1_000


def verdicts_on_faces(weights, rolls, trials=TRIALS):
    random, faces, kinds = Random(1), range(len(weights)), Counter()
    for _ in range(trials):
        seen = Counter(random.choices(faces, weights, k=rolls))
        kinds[judge_faces([seen[face] for face in faces]).kind] += 1
    return {kind: kinds[kind] / trials for kind in ("too few", "fair", "odd", "suspect")}


def verdicts_on_successes(chances, edge=0):
    random, kinds = Random(1), Counter()
    expected, variance = sum(chances), sum(chance * (1 - chance) for chance in chances)
    for _ in range(TRIALS):
        successes = sum(random.random() < chance + edge for chance in chances)
        kinds[judge_successes(successes, len(chances), expected, variance).kind] += 1
    return {kind: kinds[kind] / TRIALS for kind in ("too few", "fair", "odd", "suspect")}


@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [
        (0, 5, 1),
        (3.841, 1, 0.05),
        (5.991, 2, 0.05),
        (20.515, 5, 0.001),
        (30.144, 19, 0.05),
        (149.449, 100, 0.001),
        (1e9, 999, 0),
    ],
)
def test_the_chi_squared_tail_matches_its_critical_values(statistic, freedom, tail):
    assert chi_squared_tail(statistic, freedom) == pytest.approx(tail, rel=1e-3)


@pytest.mark.parametrize(
    ("sides", "rolls"), [(2, 30), (6, 30), (6, 300), (10, 50), (20, 100), (100, 40), (100, 500)]
)
def test_fair_dice_are_seldom_accused(sides, rolls):
    share = verdicts_on_faces([1] * sides, rolls)
    assert share["fair"] > 0.93
    assert share["suspect"] < 0.005


@pytest.mark.parametrize(
    ("weights", "rolls"),
    [
        pytest.param([1, 1, 1, 1, 1, 3], 200, id="a d6 that favours 6"),
        pytest.param([1] * 19 + [0], 1_500, id="a d20 with no 20"),
        pytest.param(range(199, 0, -2), 150, id="the lower of two d100s"),
        pytest.param([1, 3] * 50, 600, id="percentile dice with a loaded units die"),
        pytest.param([1] * 500 + [4] * 500, 80, id="a d1000 that runs high"),
    ],
)
def test_loaded_dice_are_caught(weights, rolls):
    assert verdicts_on_faces(weights, rolls, trials=100)["suspect"] > 0.9


@pytest.mark.parametrize("chances", [[0.5] * 30, [0.05] * 120, [0, 0.1, 0.6, 0.95, 1] * 30])
def test_honest_successes_are_seldom_accused(chances):
    share = verdicts_on_successes(chances)
    assert share["fair"] > 0.93
    assert share["suspect"] < 0.005


@pytest.mark.parametrize("edge", [0.2, -0.2])
def test_too_many_or_too_few_successes_are_caught(edge):
    assert verdicts_on_successes([0.3, 0.5, 0.7] * 50, edge)["suspect"] > 0.9


def test_a_small_sample_gets_no_verdict():
    assert judge_faces([0] * 6).kind == "too few"
    assert judge_faces([0, 29]).text == "29 rolls so far. It takes 30 to tell luck from bias."
    assert judge_faces([0, 30]).kind == "suspect"
    assert judge_successes(0, 0, 0, 0).kind == "too few"
    assert judge_successes(29, 29, 14.5, 7.25).kind == "too few"


def test_foregone_rolls_say_nothing_about_the_dice():
    assert judge_successes(500, 500, 500, 0).kind == "too few"
    assert judge_faces([500]).kind == "fair"


def test_a_fair_verdict_admits_what_a_modest_sample_would_miss():
    assert "A slight bias would not show yet." in judge_faces([10] * 6).text
    assert "slight bias" not in judge_faces([1_000] * 6).text


def test_an_odd_verdict_names_the_face_and_allows_for_chance():
    verdict = judge_faces([5, 9, 20, 7, 11, 8])
    assert verdict.kind == "odd"
    assert verdict.text == (
        "A little unusual. Furthest out: face 3 came up 20 times, against 10 expected. "
        "Fair dice stray this far about 1 time in 30, so among many dice one will look odd "
        "by chance."
    )


def test_faces_are_named_as_the_die_numbers_them():
    low = [2] * 50 + [0] * 50
    assert "faces 1–50 came up 100 times, against 50 expected" in judge_faces(low).text
    assert "faces 0–49 came up" in judge_faces(low, lowest=0).text


@given(st.integers(1, 1_000), st.lists(st.integers(0, 100_000), min_size=1, max_size=9))
def test_any_record_gets_a_sentence(sides, pattern):
    assert judge_faces((pattern * sides)[:sides]).text.endswith(".")


def test_chart_groups_cover_every_face_once_and_evenly():
    for sides in range(1, 1_001):
        bars = groups(sides)
        assert [face for bar in bars for face in bar] == list(range(sides))
        assert len(bars) == sides if sides <= 20 else 10 < len(bars) <= 20
        assert max(map(len, bars)) - min(map(len, bars)) <= 1
    assert {len(bar) for bar in groups(30)} == {2}
    assert {len(bar) for bar in groups(100)} == {5}
