"""Health and other tracks, named rolls, and applying dice."""

import pytest

from tests.table.evening import refusal


def test_everyone_starts_at_full_health(shapers, chaos):
    healths = {"Physical": "13/13", "Social": "13/13", "Mental": "14/14", "Energy": "3/3"}
    assert shapers.levels("Scamp") == healths
    wounds = {"Hitpoints": "18/18", "Red": "1/6", "Ki": "5/5", "Blood": "20", "Chakra": "4"}
    assert chaos.levels("Mara") == wounds


@pytest.mark.parametrize(
    ("fortitude", "limit"), [(1, 4), (2, 5), (3, 5), (4, 6), (6, 6), (7, 7), (10, 8), (20, 11)]
)
def test_the_red_limit_follows_fortitude(chaos, fortitude, limit):
    chaos.edit("Ilya", lambda form: form["sheet"]["stats"].update(fortitude=str(fortitude)))
    assert chaos.levels("Ilya")["Red"] == f"0/{limit}"


def test_a_sheet_can_override_each_maximum(shapers, chaos):
    shapers.move("Scamp", "social_damage", -3)
    shapers.edit("Scamp", lambda form: form["sheet"]["full_health"].update(social="20"))
    chaos.edit("Mara", lambda form: form["sheet"].update(full_hitpoints="7", red_limit="2"))
    assert shapers.levels("Scamp")["Social"] == "17/20"
    assert list(chaos.levels("Mara").values())[:2] == ["7/7", "1/2"]


def test_health_follows_a_renamed_attribute_and_rest_leaves_it(shapers):
    shapers.move("Scamp", "physical_damage", -4)
    shapers.edit("Scamp", lambda f: f["sheet"]["attributes"][2].update(name="Grit", points="5"))
    shapers.act("Scamp", "rest")
    assert shapers.levels("Scamp")["Physical"] == "11/15"


def test_a_sheet_with_no_numbers_is_not_taken_for_unconscious(shapers):
    shapers.call("add_character", form={"name": "New", "sheet": {}})
    assert (shapers.levels("New")["Physical"], shapers.tags("New")) == ("?", [])
    asked = refusal(shapers.move, "New", "physical_damage", -1)
    assert asked.message == "New has no Physical Health yet."


def add_rows(table, name, **rows):
    table.edit(name, lambda form: form.update(rows))


def test_a_players_own_tracks_keep_their_bounds_and_their_counts_through_a_rename(chaos):
    add_rows(chaos, "Mara", tracks=[{"name": "Arrows", "most": "12"}, {"name": "Silver"}])
    arrows, silver = (each["id"] for each in chaos.characters[chaos.id("Mara")]["tracks"])
    assert chaos.move("Mara", arrows, 1) == "Nothing to change."
    assert chaos.move("Mara", arrows, -5) == "Mara: Arrows left 12 → 7"
    chaos.move("Mara", silver, 250)
    chaos.edit("Mara", lambda form: form["tracks"][0].update(name="Bolts"))
    assert list(chaos.levels("Mara").items())[-2:] == [("Bolts", "7/12"), ("Silver", "250")]
    chaos.edit("Mara", lambda form: form["tracks"].pop(0))
    assert "no longer on the sheet" in refusal(chaos.move, "Mara", arrows, 1).message
    chaos.undo()
    assert chaos.levels("Mara")["Bolts"] == "7/12"


@pytest.mark.parametrize(
    "row",
    [
        {"name": "Long knife d6+1"},
        {"name": " Long knife: 1D6 + 1 "},
        {"name": "Long knife", "dice": "d6 +１"},
    ],
)
def test_a_named_roll_is_read_as_people_type_it(chaos, row):
    add_rows(chaos, "Mara", rolls=[row, {}])
    assert chaos.characters[chaos.id("Mara")]["rolls"] == [{"name": "Long knife", "dice": "d6+1"}]


@pytest.mark.parametrize(
    ("rows", "field"),
    [
        ({"rolls": [{"name": "Knife"}]}, "rolls.0.dice"),
        ({"rolls": [{"name": "Knife 2 d6 d8"}]}, "rolls.0.dice"),
        ({"rolls": [{"name": "Knife", "dice": "d0"}]}, "rolls.0.dice"),
        ({"rolls": [{"dice": "d6"}]}, "rolls.0.name"),
        ({"rolls": [{"name": "Axe d6"}, {"name": "AXE d8"}]}, "rolls.1.name"),
        ({"rolls": [{}] * 21}, "rolls"),
        ({"tracks": [{"name": "Ki"}]}, "tracks.0.name"),
        ({"tracks": [{"name": "Arrows", "left": "13", "most": "12"}]}, "tracks.0.left"),
        ({"tracks": [{"name": "Arrows", "most": "1.5"}]}, "tracks.0.most"),
        ({"tracks": [{}] * 21}, "tracks"),
    ],
)
def test_a_bad_row_is_refused_at_its_field(chaos, rows, field):
    before = chaos.everything()
    assert (refusal(add_rows, chaos, "Mara", **rows).field, chaos.everything()) == (field, before)


def test_dice_are_applied_to_several_as_one_step(chaos):
    knife = chaos.roll(
        {"who": chaos.id("Ilya"), "notation": "d6+1", "name": "Knife"}, 5, game="dice"
    )
    asked = {"number": knife["number"], "ids": chaos.ids("Mara", "Tomas"), "amount": "6"}
    chaos.call("apply_dice", **asked, track="hitpoints_lost")
    assert chaos.latest["lines"] == [
        "From Ilya's Knife d6+1",
        "Mara: Hitpoints 18 → 12",
        "Tomas: Hitpoints 24 → 18",
    ]
    chaos.undo()
    chaos.call("apply_dice", **asked, track="red")
    assert (chaos.tags("Mara"), chaos.tags("Tomas")) == (["At the Red Limit"], [])
    chaos.call("apply_dice", **asked, track="red", heals=True)
    assert chaos.levels("Mara")["Red"] == "1/6"
    for bad, field in (
        ({"ids": []}, "ids"),
        ({"amount": "-2"}, "amount"),
        ({"track": "ki"}, "track"),
    ):
        assert refusal(chaos.call, "apply_dice", **asked | {"track": "red"} | bad).field == field
    whole = refusal(chaos.call, "apply_dice", **asked, track="hitpoints_lost", heals=True)
    assert whole.message == "That would leave Hitpoints as it is."
