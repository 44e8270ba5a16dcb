import copy

import pytest

from rollwise.storage.migrations import marked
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


def test_two_saved_names_that_differ_in_spaces_can_stay_but_not_be_made(shapers):
    shapers.sheet("Scamp")["aptitudes"][0]["name"] = "Lock picking"
    shapers.edit("Scamp", lambda form: form["sheet"].update(shaping="5"))
    assert shapers.sheet("Scamp")["shaping"] == 5
    rename = refusal(
        shapers.edit, "Byron", lambda f: f["sheet"]["aptitudes"][0].update(name="FirstAid")
    )
    assert rename.field == "sheet.aptitudes"


def test_a_change_to_an_npc_is_told_to_the_gm(chaos):
    chaos.call("add_character", form={"name": "Guard", "npc": True, "sheet": {}})
    assert chaos.act("Guard", "red+") == "Guard: Red damage 0 → 1"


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
    before = chaos.party
    chaos.call("delete_character", who=chaos.id("Mara"))
    assert len(chaos.characters) == 2
    chaos.undo()
    assert chaos.party == before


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
    assert chaos.characters[who] in (record, marked(record, "chaos"))


@pytest.mark.parametrize(
    "name", ["\u200b", " \u2060\u200d ", "\u3164", "\u2800", "\ufe0f", "\u202e"]
)
def test_a_name_that_cannot_be_seen_is_refused(chaos, name):
    assert (
        refusal(chaos.edit, "Mara", lambda form: form.update(name=name)).message == "Enter a name."
    )
    assert refusal(chaos.call, "start_table", name=name, game="chaos").field == "name"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Ma\u202era", "Mara"),
        ("\u2067Ma\u200bra\x07", "Mara"),
        ("👩\u200d🔬", "👩\u200d🔬"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_a_name_loses_what_would_turn_a_line_round_and_keeps_its_joiners(chaos, typed, kept):
    who = chaos.call("add_character", form={"name": typed, "sheet": {}})
    assert chaos.characters[who]["name"] == kept


def test_each_duplicate_and_each_example_has_a_name_of_its_own(chaos):
    for name in ("Mara", "Mara", "Mara (copy)"):
        chaos.call("duplicate_character", who=chaos.id(name))
    names = [record["name"] for record in chaos.characters.values()]
    assert names[3:] == ["Mara (copy)", "Mara (copy 2)", "Mara (copy 3)"]
    chaos.call("start_example", game="shapers", taken=["Tuesday game", "tuesday game (2)"])
    assert chaos.table["name"] == "Tuesday game (3)"


@pytest.mark.parametrize(
    ("shaping", "energy", "raised_to", "left"),
    [(0, 0, 4, 4), (4, 4, 2, 2), (4, 3, 6, 3), (4, 3, 2, 2), (3, 5, 4, 5), (3, 4, 6, 6)],
)
def test_full_energy_stays_full_when_its_maximum_changes(shapers, shaping, energy, raised_to, left):
    shapers.sheet("Scamp").update(shaping=shaping, energy=energy)
    shapers.edit("Scamp", lambda form: form["sheet"].update(shaping=str(raised_to)))
    assert shapers.sheet("Scamp")["energy"] == left


def test_full_ki_stays_full_unless_it_is_typed_over(chaos):
    chaos.edit("Mara", lambda form: form["sheet"].update(ki_bonus="2"))
    chaos.edit("Ilya", lambda form: form["sheet"].update(ki_bonus="2", ki="1"))
    assert [chaos.sheet(name)["ki"] for name in ("Mara", "Ilya")] == [7, 1]


def test_a_draft_follows_the_meters_and_is_used_by_nothing_until_it_is_saved(shapers):
    who = shapers.id("Scamp")
    draft = shapers.call("sheet_draft", who=who)
    draft["form"]["name"] = "Imp"
    shapers.act("Scamp", "energy-")
    draft = shapers.call("sheet_draft", who=who, draft=draft)
    assert (draft["form"]["name"], draft["form"]["sheet"]["energy"]) == ("Imp", "2")
    twin = shapers.call("duplicate_character", who=who)
    assert shapers.characters[twin]["name"] == "Scamp (copy)"
    shapers.call("edit_character", who=who, **draft)
    assert shapers.sheet("Imp")["energy"] == 2


def test_a_draft_that_clashes_with_a_meter_says_so_when_it_is_saved(shapers):
    who = shapers.id("Scamp")
    draft = shapers.call("sheet_draft", who=who)
    draft["form"]["sheet"]["energy"] = "0"
    shapers.act("Scamp", "energy-")
    draft = shapers.call("sheet_draft", who=who, draft=draft)
    assert refusal(shapers.call, "edit_character", who=who, **draft).field == "sheet.energy"


def test_points_never_slide_onto_another_row(shapers):
    who = shapers.id("Scamp")
    draft = shapers.call("sheet_draft", who=who)
    first, *others = draft["form"]["sheet"]["aptitudes"]
    draft["form"]["sheet"]["aptitudes"] = [{**first, "name": "Running", "id": ""}, *others]
    shapers.edit("Scamp", lambda form: form["sheet"]["aptitudes"][0].update(points="9"))
    assert refusal(shapers.call, "edit_character", who=who, **draft).field == "sheet.aptitudes"


def test_an_emptied_table_rule_is_not_taken_for_zero(chaos):
    assert refusal(chaos.set_rules, resist_penalty=" ").field == "rules.resist_penalty"
