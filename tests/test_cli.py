import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from rollwise.cli import main, options

NUMBERS = [
    (command, f"--{name.replace('_', '-')}")
    for command, names in {
        "task": options.TASK,
        "opposed": options.TASK,
        "check stamina": options.CHECK | options.CHAOS,
        "resist": options.RESIST | options.CHAOS,
    }.items()
    for name in names
]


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
        ("task --modifier 10 --modifier 5", {"target": 65}),
        ("task --modifier 10 --mod=−25 --modifier +5", {"target": 40}),
        ("check speed --score 5 --modifier 2 --modifier 1", {"target": 13}),
        ("check --score 5 speed", {"target": 10}),
        ("resist --score 40 --modifier 10 --modifier 5", {"target": 55}),
        ("opposed --modifier 10 5", {"target": [60, 55]}),
        ("opposed --modifier 10 --modifier 5", {"target": [65, 65]}),
        ("opposed --modifier 10 --modifier 5 -5", {"target": [65, 55]}),
        ("opposed --learned second --unskilled-modifier -30", {"target": [50, 20]}),
        ("opposed --learned --aptitude 0 4 --unskilled-modifier -30", {"target": [20, 54]}),
        ("opposed --learned --unskilled-modifier -20 -30", {"target": [30, 20]}),
        ("dice 3d6 --face 1 2 --face 6", {"faces": [1, 2, 6]}),
        ("dice 2d6!*2 axe --face 6 1 3", {"notation": "2d6!*2 [axe]", "total": 20}),
        ("dice 4d6kh3 + 2 --face 1 4 5 6", {"total": 17, "dropped": [True, False, False, False]}),
    ],
)
def test_json_has_the_results_fields(run, line, expected):
    status, out, _ = run(f"{line} --json")
    assert (status, {key: json.loads(out)[key] for key in expected}) == (0, expected)


def test_the_default_is_readable(run):
    assert run("check speed --score 7 --face 9")[1].splitlines() == [
        "Target 10 · Roll 3 or more · 80%",
        "d10 + Speed 7 against 10",
        "",
        "Rolled 9",
        "Success by 6 (16 against 10: 9 + Speed 7)",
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
        ("dice 2d6r1", "2d6ro1 (re-roll 1 once) or 2d6rr1"),
        ("dice 2d6! --face 6 1", "1 die rolls again"),
        ("", "COMMAND"),
        ("task --modifier ten --modifier 5", "--modifier: “ten”"),
        ("task --modifier 9999 --modifier 1", "--modifier"),
        ("task --unskilled-modifier -20", "--unskilled-modifier: This is only for"),
        ("task --learned --aptitude 1 --unskilled-modifier -20", "--unskilled-modifier"),
        ("task --face 4 --face 5", "1 die"),
        ("task --face ,", "1 die"),
        ("task --attribute '\u200b'", "--attribute: the value is empty"),
        ("task --attribute '1\n2'", "--attribute"),
        ("task 'stray\nwords'", "stray words"),
        ("opposed --unskilled-modifier -20", "--unskilled-modifier"),
        ("opposed --learned first --unskilled-modifier -20 -30", "--unskilled-modifier"),
        ("opposed --learned first --learned second", "--learned: give it only once"),
        ("opposed --modifier 1 --modifier 1 2 3", "--modifier: Give one value"),
        ("opposed --attribute 6 ''", "--attribute: the value is empty"),
        ("check speed --score 5 --repeats abc", "--repeats: Only Stamina and Fortitude"),
        ("check speed --score 5 --repeats 2", "--repeats: Only Stamina and Fortitude"),
        ("check stamina --score 5 --repeats abc", "--repeats: “abc”"),
        ("check speed --stat stamina --score 5", "stat: give it only once"),
        ("check --stat stamina speed --score 5", "stat: give it only once"),
        ("dice 2d6 ''", "notation: the value is empty"),
        ("dice 2d6 3", "3"),
        ("serve --port -1 --port -2", "--port: give it only once"),
        ("serve --port ''", "--port"),
        ("site ''", "DIR: the value is empty"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, line, cause):
    status, out, error = run(line)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


@pytest.mark.parametrize(("command", "flag"), [pair for pair in NUMBERS if pair[1] != "--modifier"])
def test_a_number_given_twice_is_refused(run, command, flag):
    status, _, error = run(f"{command} {flag} 1 {flag} 2")
    assert (status, f"{flag}: give it only once" in error) == (2, True)


@pytest.mark.parametrize(("command", "flag"), [*NUMBERS, ("dice d6", "--face")])
def test_an_empty_value_is_refused(run, command, flag):
    status, _, error = run(f"{command} {flag} ''")
    assert (status, f"{flag}: the value is empty" in error) == (2, True)


def in_a_process(*arguments, encoding):
    sources = str(Path(__file__).parents[1] / "py")
    environment = os.environ | {"PYTHONIOENCODING": encoding, "PYTHONPATH": sources}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, env=environment, capture_output=True, encoding=encoding, check=False
    )


@pytest.mark.parametrize(
    ("encoding", "line", "status", "expected"),
    [
        ("utf-8", "dice 2d6-1 --face 1 2", 0, "− 1"),
        ("cp1252", "dice 2d6-1 --face 1 2", 0, "- 1"),
        ("cp1252", "task --modifier -60", 0, "-10 or under · 5%"),
        ("ascii", "task --modifier -60", 0, "-10 or under | 5%"),
        ("cp1252", "task --attribute 10000", 2, "from -9,999"),
        ("cp1252", "task --attribute 六", 2, r"“\u516d”"),
        ("cp1252", "opposed --help", 0, "--unskilled-modifier"),
    ],
)
def test_output_suits_the_readers_encoding(encoding, line, status, expected):
    script = "import sys, rollwise.cli; sys.exit(rollwise.cli.main())"
    finished = in_a_process("-c", script, *line.split(), encoding=encoding)
    assert finished.returncode == status
    assert expected in (finished.stderr if status else finished.stdout)


def test_the_builders_command_line_refuses_in_the_same_way():
    finished = in_a_process("-m", "rollwise.site", "serve", "--port=−1", encoding="cp1252")
    assert (finished.returncode, finished.stderr.count("\n")) == (2, 1)
    assert "'-1'" in finished.stderr
