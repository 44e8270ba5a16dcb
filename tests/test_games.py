"""A game is a package: what the example gets without asking, and one that is broken or missing."""

import dataclasses
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest

from rollwise import RollwiseError, entry_points
from rollwise.games import GAMES, load_games
from rollwise.storage import migrations
from rollwise.trial import try_out
from rollwise.upgrades import Upgrade
from tests.screens.phone import Phone
from tests.sync.network import Network
from tests.table.evening import Evening, refusal

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "docs/example-game"


@contextmanager
def lantern_added():
    """Gives a function: call it with the example game, or with None to take that away again."""

    def put(game):
        if game:
            patch.setitem(GAMES, "lantern", game)
        else:
            patch.delitem(GAMES, "lantern")
        migrations.versions_at.cache_clear()

    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(EXAMPLE)
        put(load_games({"lantern": "lantern:LANTERN"})["lantern"])
        yield put
    migrations.versions_at.cache_clear()


@pytest.fixture
def install():
    with lantern_added() as put:
        yield put


@pytest.fixture
def lantern(install):
    return Phone(Evening("lantern"))


def test_our_own_games_are_declared_as_any_other_is():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["entry-points"][entry_points.GROUP] == entry_points.BUILT_IN


def test_odds_real_dice_a_track_amending_and_undo(lantern):
    assert lantern.odds == "7 or more 83%"
    lantern.enter("1", "3")
    assert (lantern.result, lantern.meters) == (["Miss"], ["Oil 4/5"])
    lantern.tap("Details", "Change a modifier")
    lantern.fill("Add to the roll", "1")
    lantern.tap("Apply")
    assert lantern.result == ["Partial success"]
    lantern.tap("Undo", "Undo")
    assert lantern.meters == ["Oil 5/5"]


def test_a_shared_sheet_shows_its_stats_in_the_games_order(install):
    player = Phone(Network("lantern")["Bram"])
    player.tap("Party")
    assert "Grit +2 · Wits 0 · Heart −1" in player.text


def test_group_rolls_aiming_and_calls(lantern):
    lantern.tap("GM")
    assert lantern.odds == "At least one 90%"
    lantern.enter("6", "6", "1", "1")
    assert lantern.result == ["1 of 2 made it"]
    lantern.tap("Aim", "Nessa", "Use this difficulty", "Call")
    lantern.tap("Roll the rest")
    assert (lantern.table.latest["title"], lantern.odds[1:]) == ("Grit", " of 2 made it")


def test_sheets_pins_the_log_fairness_and_backups(lantern):
    lantern.tap("Pin this", "Party", "Bram", "Edit")
    lantern.fill("Grit", "4")
    lantern.tap("Save")
    assert list(lantern.errors) == ["sheet.stats.Grit"]
    lantern.fill("Grit", "3")
    lantern.tap("Save")
    table = lantern.table
    assert (table.latest["lines"], table.pins()[0]["note"]) == (
        ["Bram: Grit +2 → +3"],
        "Bram · 92%",
    )
    table.call("roll_pin", pin=table.pins()[0]["id"])
    counts = table.call("tally", numbers=list(table.entries))["so_far"]
    assert sum(counts["rolled"]["dice"]["d6"]["counts"]) == 2
    assert Evening(name="b").restore(table.backup()).everything()[1:] == table.everything()[1:]


def test_a_table_whose_game_is_missing_says_so_stays_whole_and_is_backed_up(install):
    game = dataclasses.replace(GAMES["lantern"], upgrades=[Upgrade(sheet=lambda _: 1 / 0)])
    install(game)
    table = Evening("lantern")
    table.act("Bram", "oil-")
    before = table.everything()
    install(None)

    phone = Phone(table)
    assert "“lantern”, a game that this copy of Rollwise does not have" in phone.errors[""]
    assert "no game called" in refusal(table.undo).message
    phone.menu("Saved data", "Download a backup")
    assert '"name":"Bram"' in phone.jobs[-1]["job"]["args"]["parts"][1]
    restored = Evening(name="b").restore(table.backup())
    assert restored.everything() == [before[0] | {"writer": ""}, *before[1:]]

    install(game)
    restored.undo()
    assert Phone(restored).meters == ["Oil 5/5"]


def test_quick_rolls_keeps_a_missing_games_pins_and_version(install):
    table = Evening()
    table.pin({}, "lantern")
    install(None)
    table.set_rules(repeat_step="2")
    assert (len(table.table["pins"]), table.table["versions"]["lantern"]) == (1, 1)
    assert Phone(table).odds == "50 or under 50%"


@pytest.mark.parametrize(
    ("targets", "cause"),
    [
        ({"x": "nowhere:GAME"}, "No module named 'nowhere'"),
        ({"x": "rollwise:Part"}, "must be a rollwise.game.Game"),
        ({"dice": "rollwise.chaos.game:CHAOS"}, "cannot be called"),
        (
            {**entry_points.BUILT_IN, "x": "rollwise.chaos.game:CHAOS"},
            "Two games have a table rule",
        ),
    ],
)
def test_a_game_that_cannot_be_loaded_is_named_with_the_cause(targets, cause):
    with pytest.raises(RollwiseError, match=cause):
        load_games(targets)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"Miss", "failure"', '"Miss", "fail"', "tone is plain, success, .* not “fail”"),
        ('form["modifier"]', 'form["bonus"]', "Form has no field “bonus”"),
        ('form[f"stats.{stat}"]', 'form["stat"]', "SheetForm has no field “stat”"),
        ("return Die(6), Die(6)", "return (Die(6),) * 6", "must give its own odds"),
        ('Track("oil"', 'Track("oils"', "no attribute 'oils'"),
        ("oil: int = FULL_LANTERN", "oil: int = 2.5", "does not fit its types"),
    ],
)
def test_a_beginners_slip_fails_the_trial_by_its_cause(
    install, tmp_path, monkeypatch, right, wrong, cause
):
    try_out("lantern")
    source = (EXAMPLE / "lantern.py").read_text("utf-8")
    (tmp_path / "slip.py").write_text(source.replace(right, wrong), "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    sys.modules.pop("slip", None)
    install(load_games({"lantern": "slip:LANTERN"})["lantern"])
    with pytest.raises(RollwiseError, match=cause):
        try_out("lantern")
