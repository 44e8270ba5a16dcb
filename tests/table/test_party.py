import copy

import pytest

from tests.table.evening import refusal


def test_a_new_character_starts_full_and_blank_rows_are_dropped(shapers, chaos):
    shapers.call("add_character", form={"name": " 李  小龍 ", "sheet": {"shaping": "３"}})
    assert (shapers.sheet("李 小龍")["energy"], shapers.sheet("李 小龍")["aptitudes"]) == (3, [])
    chaos.call("add_character", form={"name": "New", "sheet": {"ki_bonus": "2"}})
    assert (chaos.sheet("New")["ki"], chaos.sheet("New")["resists"]) == (7, {})


@pytest.mark.parametrize(
    ("form", "field"),
    [
        ({"name": " "}, "name"),
        ({"name": "x" * 81}, "name"),
        ({"notes": "x" * 10_001}, "notes"),
        ({"sheet": {"shaping": "1.5"}}, "sheet.shaping"),
        ({"sheet": {"aptitudes": [{"points": "3"}]}}, "sheet.aptitudes.0.name"),
        ({"sheet": {"aptitudes": [{"name": "a", "points": "-1"}]}}, "sheet.aptitudes.0.points"),
        ({"sheet": {"aptitudes": [{"name": "Lore"}, {"name": "LORE"}]}}, "sheet.aptitudes"),
    ],
)
def test_a_bad_sheet_is_refused_at_its_field(shapers, form, field):
    whole = {"name": "New", "sheet": {}} | form
    assert refusal(shapers.call, "add_character", form=whole).field == field


def test_a_table_holds_200(chaos):
    for _ in range(197):
        chaos.call("duplicate_character", who=chaos.id("Mara"))
    assert len(chaos.characters) == 200
    assert "200" in refusal(chaos.call, "duplicate_character", who=chaos.id("Mara")).message


def test_the_log_says_what_changed(chaos):
    def change(form):
        form["name"] = "Marah"
        form["sheet"]["stats"]["speed"] = " 7 + 3"

    chaos.edit("Mara", change)
    assert chaos.latest["lines"] == ["Marah: Speed 5 → 7+3, name Mara → Marah"]


def test_deleting_can_be_undone(chaos):
    before = copy.deepcopy(chaos.characters)
    chaos.call("delete_character", who=chaos.id("Mara"))
    assert len(chaos.characters) == 2
    chaos.undo()
    assert chaos.characters == before


def test_an_edit_keeps_what_another_tab_did_meanwhile(shapers):
    who = shapers.id("Scamp")
    opened = shapers.call("character_form", who=who)
    mine = copy.deepcopy(opened)
    mine["sheet"]["attributes"][0]["points"] = "9"
    shapers.roll(shapers.task("Scamp"), 3)
    shapers.edit("Scamp", lambda form: form["sheet"]["attributes"][1].update(points="1"))
    shapers.call("edit_character", who=who, opened=opened, form=mine)
    sheet = shapers.sheet("Scamp")
    assert (sheet["energy"], [row["points"] for row in sheet["attributes"][:2]]) == (4, [9, 1])


def test_two_edits_of_one_field_are_not_settled_silently(shapers):
    who = shapers.id("Scamp")
    opened = shapers.call("character_form", who=who)
    shapers.edit("Scamp", lambda form: form.update(notes="theirs"))
    mine = {**opened, "notes": "mine"}
    error = refusal(shapers.call, "edit_character", who=who, opened=opened, form=mine)
    assert (error.field, "“theirs”" in error.message) == ("notes", True)


def test_undo_takes_back_only_the_step_that_was_seen(chaos):
    seen = chaos.roll(chaos.check("Mara", "speed"))["number"]
    chaos.act("Mara", "red+")
    assert "no longer the latest" in refusal(chaos.call, "undo", number=seen).message


def test_a_note_outlasts_undo_and_redo(chaos):
    number = chaos.roll(chaos.check("Mara", "speed"))["number"]
    chaos.call("annotate", number=number, opened={}, form={"note": "over the wall"})
    chaos.undo()
    chaos.redo()
    assert chaos.latest["note"] == "over the wall"


@pytest.mark.parametrize("record", ["junk", {"name": 5}, {"id": "x", "name": "A", "sheet": {}}])
def test_a_damaged_sheet_is_named_and_never_wiped(chaos, record):
    who = chaos.id("Mara")
    chaos.characters[who] = record
    assert "damaged" in chaos.call("cards", ids=[who])[who]["summary"]
    assert "damaged" in refusal(chaos.roll, {"who": who}).message
    chaos.call("delete_character", who=who)
    chaos.undo()
    assert chaos.characters[who] == record
