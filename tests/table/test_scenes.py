"""NPCs, and scenes with their clocks and prepared checks."""

import json

import pytest

from tests.table.evening import Evening, refusal


def npcs(table):
    return [each["name"] for each in table.characters.values() if each["npc"]]


def names(table):
    return [row[1] for row in sorted(table.query("scenes"), key=lambda row: row[2])]


@pytest.mark.parametrize(
    "typed", ["Guard ×3", "Guard x3", "Guard X 3", "Guard*３", "3x Guard", "3 × Guard"]
)
def test_several_npcs_at_once(chaos, typed):
    chaos.npc(typed)
    assert npcs(chaos) == ["Guard 1", "Guard 2", "Guard 3"]
    chaos.undo()
    assert (npcs(chaos), names(chaos)) == ([], [])


def test_a_name_that_only_looks_like_several_is_one_and_numbers_carry_on(chaos):
    for typed in ("Max 3", "Rex2", "Guard ×2", "Guard ×1"):
        chaos.npc(typed)
    assert npcs(chaos) == ["Max 3", "Rex2", "Guard 1", "Guard 2", "Guard 3"]
    assert {refusal(chaos.npc, typed).field for typed in ("Rat ×0", "Rat ×31")} == {"name"}


def test_a_group_has_one_sheet_and_each_their_own_tracks_and_conditions(chaos):
    chaos.npc("Guard ×2")
    assert refusal(chaos.move, "Guard 1", "red", 1).message == "Guard 1 has no Fortitude yet."
    chaos.edit("Guard 2", lambda form: form["sheet"]["stats"].update(fortitude="7", stamina="4"))
    chaos.move("Guard 1", "red", 2)
    chaos.move("Guard 2", "ki", -1)
    chaos.condition("Guard 1", "Prone")
    chaos.edit("Guard 1", lambda form: form.update(name="Bert", rolls=[{"name": "Club d6"}]))
    assert list(chaos.levels("Bert").values())[:3] == ["12/12", "2/7", "7/7"]
    assert list(chaos.levels("Guard 2").values())[:3] == ["12/12", "0/7", "6/7"]
    assert (chaos.tags("Guard 2"), len(chaos.characters[chaos.id("Guard 2")]["rolls"])) == ([], 1)


def test_a_missing_number_is_never_taken_for_0_or_5(shapers, chaos):
    for table in (shapers, chaos):
        table.npc("Dog")
    assert refusal(chaos.forecast, chaos.check("Dog", "speed")).message == "Dog has no Speed yet."
    assert "no Mental Agility" in refusal(shapers.forecast, shapers.task("Dog")).message
    asked = refusal(shapers.call, "roll_initiative", form={}, ids=shapers.ids())
    assert asked.message == "Dog has no Physical Agility or Mental Agility yet."
    shapers.initiative(Dog=12)
    shapers.edit("Dog", lambda form: form["sheet"]["attributes"][7].update(points="0"))
    assert shapers.forecast(shapers.task("Dog"))["target"] == "50 or under"


def test_scenes_are_reordered_duplicated_started_and_deleted(chaos):
    mill, duke = (chaos.call("prepare_scene", form={"name": name}) for name in ("Mill", "Duke"))
    chaos.call("save_clock", scene=mill, clock="", opened={}, form={"name": "Fire"})
    copy = chaos.call("duplicate_scene", scene=mill)
    chaos.call("move_scene", scene=duke, by=-1)
    assert names(chaos) == ["Duke", "Mill", "Mill (copy)"]
    assert chaos.call("new_scene", scene=copy) == "Scene 2 begins: Mill (copy)"
    [clock] = chaos.scenes[copy]["clocks"]
    chaos.call("move_clock", scene=copy, clock=clock["id"], by="9")
    assert (chaos.latest["title"], chaos.scenes[mill]["counts"]) == ("Fire: 6/6", {})
    chaos.call("edit_scene", scene=copy, opened={"name": "Mill (copy)"}, form={"name": "Barn"})
    chaos.roll(chaos.check("Mara", "speed"), 5)
    assert "Scene 2: Barn  Speed" in chaos.export("text")
    chaos.call("delete_scene", scene=copy)
    chaos.roll(chaos.check("Mara", "speed"), 5)
    assert names(chaos) == ["Duke", "Mill"]
    while chaos.table["latest"]:
        chaos.undo()
    assert names(chaos) == []
    while chaos.table["redo"]:
        chaos.redo()
    assert names(chaos) == ["Duke", "Mill"]


def test_playing_a_scene_again_starts_its_counts_again(chaos):
    mill = chaos.call("prepare_scene", form={"name": "Mill"})
    chaos.call("new_scene", scene=mill)
    chaos.roll(chaos.check("Ilya", "stamina"), 1)
    chaos.call("new_scene", scene=mill)
    assert (chaos.forecast(chaos.check("Ilya", "stamina"))["target"], chaos.tags("Ilya")) == (
        "Target 10",
        [],
    )


@pytest.mark.parametrize(
    ("call", "form", "field"),
    [
        ("save_clock", {"name": ""}, "name"),
        ("save_clock", {"name": "Gap", "at": "7"}, "at"),
        ("save_clock", {"name": "Gap", "most": "six"}, "most"),
        ("save_check", {"name": "", "form": {}}, "name"),
        (
            "save_check",
            {"name": "A", "form": {"check": {"difficulty": "x"}}},
            "form.check.difficulty",
        ),
        ("save_check", {"name": "A", "form": {}, "failure": "x" * 1_001}, "failure"),
    ],
)
def test_bad_input_is_refused_at_its_field(chaos, call, form, field):
    before, opened = chaos.everything(), chaos.blank(call)
    asked = {"scene": "opening", call.removeprefix("save_"): "", "opened": opened}
    assert refusal(chaos.call, call, **asked, form=opened | form).field == field
    assert chaos.everything() == before


def test_a_prepared_checks_lines_follow_the_result_and_stay_out_of_what_is_shared():
    table = Evening("chaos", with_scene=True)
    planks = table.scenes["rottenbridge"]["checks"][0]
    asked = {"form": planks["form"], "ids": table.ids("Ilya", "Tomas"), "prepared": planks}
    table.call("roll_for_party", **asked, faces=["5", "5"])
    assert table.next_steps()["entry"]["consequences"] == [
        "Ilya: Safely across.",
        "Tomas: A plank goes. Tick the bridge.",
    ]
    table.amend("-2")
    assert table.next_steps()["entry"]["consequences"] == ["Ilya and Tomas: Safely across."]
    assert table.next_steps()["line"].startswith("Cross the planks (Agility against 11)")
    assert "Safely" not in table.next_steps()["line"] + table.export("text") + table.export("csv")


@pytest.mark.parametrize("game", ["shapers", "chaos"])
def test_a_backup_has_the_scenes_and_mends_a_damaged_one(game):
    table = Evening(game, with_scene=True)
    [key], backup = table.scenes, table.backup()
    assert Evening(name="z").restore(backup).scenes == table.scenes
    records = [each for each in json.loads(backup) if "scene" not in each]
    assert "incomplete" in Evening(name="z").plan_restore(json.dumps(records))["steps"][0]["text"]
    table.scenes[key]["clocks"] = 7
    assert "damaged" in refusal(table.call, "new_scene", scene=key).message
    [step] = table.plan_restore(backup, table)["steps"]
    assert table.restore(backup, step).call("new_scene", scene=key).startswith("Scene 2")


def test_prep_on_a_laptop_merges_with_play_on_a_phone_by_backup(chaos):
    laptop = Evening(name="z").restore(chaos.backup())
    laptop.call("prepare_scene", form={"name": "Mill"})
    laptop.npc("Miller")
    chaos.npc("Dog")
    chaos.restore(laptop.backup(), chaos.plan_restore(laptop.backup(), chaos)["steps"][0])
    assert set(names(chaos)) == {"", "Mill"}
    assert set(chaos.scenes["opening"]["npcs"]) == set(chaos.ids("Dog", "Miller"))
