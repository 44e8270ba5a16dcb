"""A character's sheet, their colour, and pins."""

import pytest

from rollwise.avatars import initial
from tests.screens.phone import Phone


def colours(phone):
    phone.tap("Party")
    return {each["name"]: each["avatar"]["colour"] for each in phone.widgets("Row")}


def pins(phone):
    buttons = phone.widgets("Button", within="Pinned")
    return [each["label"] for each in buttons if each["style"] != "square"]


def test_a_sheet_is_read_and_rolled_from_and_delete_comes_last(at_shapers):
    at_shapers.tap("Party", "Scamp", "Mental Agility", "Concentration", "Hard")
    assert (at_shapers.widgets("TextField"), "Delete" in at_shapers.text) == ([], False)
    at_shapers.tap("Roll")
    assert (at_shapers.page["header"]["name"], at_shapers.odds) == ("Scamp", "40 or under 40%")
    assert (len(at_shapers.result), at_shapers.table.latest["throws"][0]["name"]) == (1, "Scamp")
    at_shapers.tap("Party", "Scamp", "Edit")
    labels = [each["label"] for each in at_shapers.widgets("Button")]
    assert labels[-3:] == ["Delete", "Discard", "Save"]


def test_a_sheet_says_why_it_cannot_roll(at_shapers):
    at_shapers.tap("Party", "Byron", "Other…", "Lockpicking", "Roll")
    assert (at_shapers.dialog["title"], len(at_shapers.table.entries)) == ("Byron", 1)
    assert "at least 1 point" in at_shapers.errors[""]


def test_a_roll_from_a_sheet_keeps_the_gms_secret(at_shapers):
    at_shapers.tap("GM", "In secret", "Party", "GM")
    at_shapers.call("open_character", who=at_shapers.table.id("Odile"))
    at_shapers.tap("Roll")
    assert at_shapers.result == ["Secret roll"]


def test_each_has_a_colour_of_their_own_on_every_phone_and_it_outlasts_a_rename(night):
    night.gm.call("duplicate_character", who=night.gm.id("Mara"))
    mara = Phone(night["Mara"])
    mara.tap("Party", "Mara", "Edit", "Mint")
    mara.fill("Name", "Zora")
    mara.tap("Save", "Close")
    night.sync()
    wanted = {"Ilya": "Sky", "Mara (copy)": "Leaf", "Tomas": "Amber", "Zora": "Mint"}
    assert [colours(Phone(each)) for each in (night.gm, night["Ilya"])] == [wanted] * 2


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("scamp", "S"),
        ("Guard 12", "G12"),
        ("“Red” Jo", "R"),
        ("e\u0301lan", "E\u0301"),
        ("🐉", "🐉"),
    ],
)
def test_initials(name, letters):
    assert initial(name) == letters


def test_pins_are_named_reordered_and_opened_without_rolling(at_shapers):
    at_shapers.tap("Pin this", "Scamp", "Lockpicking", "Hard", "Pin this", "Odile", "Easy")
    at_shapers.tap("More for Hard", "Earlier")
    at_shapers.fill("Name", " Pick a  lock")
    at_shapers.tap("Save")
    at_shapers.reload()
    assert pins(at_shapers) == ["Pick a lock", "Average Physical Strength"]
    at_shapers.tap("More for Pick", "Open without rolling")
    assert (at_shapers.page["header"]["name"], at_shapers.odds) == ("Scamp", "40 or under 40%")
    assert len(at_shapers.table.entries) == 1


def test_a_dialogs_error_goes_once_the_form_changes(at_chaos):
    at_chaos.tap("Party", "New character", "Save")
    assert list(at_chaos.errors) == ["name"]
    at_chaos.fill("Name", "W")
    assert at_chaos.errors == {}


def test_the_first_visit_has_three_ways_on(quick):
    ways = [each["label"] for each in quick.widgets("Button", within="Play with a party")]
    assert ways == ["Try an example", "Start a table", "Join a table"]
    quick.tap("Chaos", "Try an example")
    assert quick.table.table["name"] == "Night shift"
