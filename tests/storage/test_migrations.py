"""A game changes the shape of its records, and all that was saved before follows."""

import dataclasses

import pytest

from rollwise.games import GAMES
from rollwise.storage import migrations
from rollwise.table.sheet_cache import character_in
from rollwise.upgrades import Upgrade, rewritten
from tests.table.evening import Evening, refusal


@pytest.fixture
def change_chaos(monkeypatch):
    """Call it for a next version of Chaos, in which these numbers count double."""

    def change():
        upgrade = Upgrade(
            sheet=lambda sheet: rewritten(sheet, red=lambda red: red * 2),
            attempt=lambda attempt: rewritten(attempt, roll=lambda roll: roll | {"difficulty": 20}),
            form=lambda form: rewritten(form, check=lambda check: check | {"difficulty": "20"}),
            rules=lambda rules: rewritten(rules, resist_penalty=lambda penalty: penalty * 2),
        )
        upgrades = (*GAMES["chaos"].upgrades, upgrade)
        monkeypatch.setitem(GAMES, "chaos", dataclasses.replace(GAMES["chaos"], upgrades=upgrades))
        migrations.versions_at.cache_clear()
        character_in.cache_clear()

    yield change
    monkeypatch.undo()
    migrations.versions_at.cache_clear()
    character_in.cache_clear()


def red(table):
    return table.call("character_form", who=table.id("Mara"))["sheet"]["red"]


@pytest.mark.parametrize("through", ["database", "backup"])
def test_sheets_rules_pins_rolls_and_undo_patches_are_each_upgraded_once(
    chaos, change_chaos, through
):
    chaos.set_rules(resist_penalty="3")
    chaos.act("Mara", "red+")
    chaos.pin(chaos.check("Ilya", "perception"))
    chaos.roll(chaos.check("Ilya", "perception"), 9)
    backup = chaos.backup()
    change_chaos()
    table = chaos if through == "database" else Evening(name="b").restore(backup)

    assert (red(table), table.pins()[0]["note"]) == ("4", "Ilya · 10%")
    assert table.amend("1")["throws"][0]["verdict"]["text"] == "Near miss by 2"
    for _ in range(2):
        for _ in range(4):
            table.undo()
        assert (red(table), table.table["rules"]) == ("2", {})
        for _ in range(4):
            table.redo()
        assert (red(table), table.table["rules"]) == ("4", {"resist_penalty": 6})


def test_codes_are_upgraded(chaos, change_chaos):
    sheets = chaos.call("share_characters", ids=chaos.ids())["code"]
    change_chaos()
    player = Evening(name="b")
    player.call("receive", code=sheets)
    assert red(player) == "2"


def test_a_call_is_upgraded(chaos, change_chaos):
    chaos.call("call_check", form={"check": {"stat": "speed"}}, ids=chaos.ids())
    change_chaos()
    chaos.call("answer_call", call=chaos.table["call"]["id"], ids=chaos.ids("Ilya"))
    assert chaos.latest["throws"][0]["title"] == "Speed against 20"


def test_a_count_that_an_upgrade_changes_merges_from_its_new_value(chaos, change_chaos):
    chaos.act("Mara", "red+")
    other = Evening(name="b").restore(chaos.backup())
    change_chaos()
    other.act("Mara", "red+")
    chaos.act("Ilya", "red+")
    chaos.restore(other.backup(), chaos.plan_restore(other.backup(), chaos)["steps"][0])
    assert red(chaos) == "5"


def test_reading_writes_nothing(chaos, change_chaos):
    before = chaos.everything()
    change_chaos()
    assert (red(chaos), chaos.everything()) == ("2", before)


@pytest.mark.parametrize(
    "later",
    [{"versions": {"rollwise": 99}}, {"versions": {"rollwise": 2, "chaos": 99}}, {"portrait": "x"}],
)
def test_what_a_later_version_wrote_is_called_that_and_kept(chaos, later):
    who = chaos.id("Mara")
    chaos.act("Mara", "red+")
    record = chaos.characters[who] = chaos.characters[who] | later
    assert "newer Rollwise" in refusal(chaos.act, "Mara", "red+").message
    assert "newer Rollwise" in chaos.plan_restore(chaos.backup())["remarks"][0]
    chaos.call("delete_character", who=who)
    chaos.undo()
    assert chaos.characters[who] == record

    chaos.entries[1] |= later
    assert "newer Rollwise" in chaos.told()[0]["title"]
    chaos.table |= later
    assert "newer Rollwise" in refusal(chaos.call, "new_scene").message


def test_undo_never_patches_a_sheet_of_a_later_version(chaos):
    chaos.act("Mara", "red+")
    chaos.characters[chaos.id("Mara")]["versions"] = {"rollwise": 99}
    assert "newer Rollwise" in refusal(chaos.undo).message
