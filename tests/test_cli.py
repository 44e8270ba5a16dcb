import json
import shlex

import pytest

from rollwise.cli import main


@pytest.fixture
def run(capsys):
    def run(line):
        return main(shlex.split(line)), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "task --difficulty 50 --attribute 6 --aptitude 4 --face 48",
            {"target": 60, "success": True, "points": 12, "degrees": 1, "energy": 0},
        ),
        (
            "task --attribute 6 --learned --unskilled-modifier -20 --face 00",
            {"target": 36, "face": 100},
        ),
        ("task --modifier −10 --skilled-helpers 1 --unskilled-helpers 2", {"target": 60}),
        ("opposed --difficulty 60 --face 58 48", {"target": [60, 60], "winner": 1, "by": 10}),
        ("opposed --difficulty 60 40 --face 50,30", {"target": [60, 40], "winner": None}),
        (
            "check Perception --score 7+3 --difficulty 14 --face 9",
            {"target": 14, "margin": 5, "bonus": 3, "near_miss": False, "chance": 0.7},
        ),
        ("check --stat stamina --score 6 --red 1 --repeats 2 --face 4", {"resist_modifier": -30}),
        ("resist --score 60 --modifier -30 --red 1 --face 00", {"target": 20, "success": True}),
        ("dice 4d6kh3 + 2 --face 1 4 5 6", {"total": 17, "dropped": [True, False, False, False]}),
    ],
)
def test_json_has_the_results_fields(run, line, expected):
    status, out, _ = run(f"{line} --json")
    assert (status, {key: json.loads(out)[key] for key in expected}) == (0, expected)


def test_the_default_is_readable(run):
    assert run("check speed --score 7 --face 9")[1].splitlines() == [
        "Target 10 · 80%",
        "d10 + Speed 7, against Standard 10",
        "",
        "Success by 6 (9 + Speed 7 = 16, against 10)",
        "4 bonuses: 13 kph (jog 9, sprint 27).",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("task --attribute six", "--attribute"),
        ("task --face 101", "--face"),
        ("task --learned", "--aptitude"),
        ("opposed --face 50", "2 dice"),
        ("opposed --attribute 1 2 3", "one for each"),
        ("check luck --score 5", "Pick a stat"),
        ("check speed", "--score"),
        ("resist --score 50 --ki 3", "--ki"),
        ("dice 2d6!", "!"),
        ("", "COMMAND"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, line, cause):
    status, out, error = run(line)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
