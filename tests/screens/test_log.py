"""The log: its days, its search, notes that stand alone, and the recap."""

import pytest

from tests.screens.phone import Phone
from tests.table.evening import Evening


def note(phone, text, field="Note"):
    phone.tap("Log", "Note")
    phone.fill(field, text)
    phone.tap("Add the note")


def found(phone, words):
    phone.fill("Search the log", words)
    return phone.entries


def recap(phone):
    return phone.widget("Copy", "Button")["does"]["args"]["text"]


def test_entries_are_grouped_by_evening_and_scene(at_chaos):
    for now in ("2027-01-03T23:50", "2027-01-04T00:20", "2027-01-04T19:00"):
        at_chaos.table.now = f"{now}:00+01:00"
        at_chaos.tap("Roll")
    at_chaos.tap("GM", "New scene", "Log")
    assert [each["heading"] for each in at_chaos.widget("Log", "Log")["entries"]] == [
        "Today · Scene 2",
        "Today · Scene 1",
        "Yesterday · Scene 1",
        "",
        "Sat 2 Jan 2027 · Scene 1",
    ]


@pytest.mark.parametrize("words", ["zoë", " ZOE  bridge", "zoe\u0308’s", "BRIDGE"])
def test_search_takes_words_as_they_are_typed(at_chaos, words):
    note(at_chaos, "Zoë's bridge is out")
    note(at_chaos, "Something else")
    assert found(at_chaos, words) == ["Zoë's bridge is out"]


def test_search_never_finds_a_secret_by_its_result_or_its_note(at_shapers):
    table = at_shapers.table
    number = table.roll_in_secret(table.task("Scamp"), 77)
    table.call("annotate", number=number, opened={}, form={"note": "a trap"})
    at_shapers.tap("Log")
    assert [len(found(at_shapers, each)) for each in ("77", "failed", "trap")] == [0, 0, 0]
    assert len(found(at_shapers, "scamp agility")) == 1


def test_a_note_stands_alone_is_passed_over_by_undo_and_goes_when_emptied(at_chaos):
    at_chaos.tap("Roll", "Roll", "Undo")
    note(at_chaos, " ")
    assert at_chaos.errors == {"": "Write the note first."}
    at_chaos.tap("Close")
    note(at_chaos, "The ferryman lied")
    at_chaos.tap("Redo", "Undo", "Undo")
    assert [each.get("undone", False) for each in at_chaos.table.entries.values()][1:] == [
        True,
        True,
        False,
    ]
    assert "Note: The ferryman lied" in at_chaos.table.export("text")
    at_chaos.open_entry("ferryman")
    at_chaos.fill("Note", "")
    at_chaos.tap("Save the note")
    assert len(at_chaos.entries) == 3


def test_only_a_note_for_the_table_leaves_the_phone(night):
    mara = Phone(night["Mara"])
    night.sync()
    note(mara, "I took the key", "Private note, on this device only")
    assert night.publish(night["Mara"]) == []
    note(mara, "We owe the ferryman", "Note for the table")
    night.sync()
    gm = Phone(night.gm)
    gm.tap("Log")
    assert ("We owe the ferryman" in gm.entries, "the key" in gm.text) == (True, False)
    assert "Private: I took the key" in mara.entries
    mara.tap("Export", "As text")
    asked = mara.jobs[-1]["job"]["args"]["args"]
    text = mara.table.call("export", numbers=list(mara.table.entries), **asked)["text"]
    assert ("ferryman" in text, "the key" in text) == (True, False)
    mara.tap("Close", "Recap")
    assert ("ferryman" in recap(mara), "the key" in recap(mara)) == (True, False)


def test_the_recap_has_an_evening_and_nothing_that_is_kept_from_the_players():
    phone = Phone(table := Evening("shapers", with_scene=True))
    phone.enter("50")
    table.now = "2027-01-09T19:30:00+01:00"
    phone.tap("GM", "Start the scene")
    for name, face in (("Scamp", 3), ("Odile", 60), ("Byron", 99), ("Captain Voss", 1)):
        table.roll(table.task(name), face)
    table.roll_in_secret(table.task("Scamp"), 2)
    for name in ("Captain Voss", "Guard 1", "Odile"):
        table.move(name, "physical_damage", -30)
    table.undo()
    note(phone, "The toll is\ndoubled")
    phone.tap("Recap")
    assert recap(phone).splitlines() == [
        "Tuesday game, Sat 9 Jan 2027",
        *("", "Scenes", "- The toll bridge"),
        *("", "Best rolls", "- Scamp rolled 03 on Average Mental Agility: Lucky success"),
        *("", "Worst rolls", "- Byron rolled 99 on Average Mental Agility: Unlucky failure"),
        "- Odile rolled 60 on Average Mental Agility: Failed by 4",
        *("", "Who fell", "- Guard 1: Unconscious"),
        *("", "Notes", "- The toll is doubled"),
        *("", "In all", "- 3 rolls"),
    ]
    phone.tap("Evening before")
    assert (phone.dialog["title"], recap(phone)[-6:]) == ("Tuesday game, Sat 2 Jan 2027", "1 roll")


def test_a_fall_that_was_amended_away_is_not_in_the_recap(at_chaos):
    at_chaos.tap("Resist…", "Knockout/Death")
    at_chaos.enter("50")
    at_chaos.tap("Log", "Recap")
    assert "Ilya: Knocked out" in recap(at_chaos)
    at_chaos.table.call("amend", number=2, by="10")
    at_chaos.send()
    assert "Who fell" not in recap(at_chaos)


def test_a_laptop_has_scenes_party_and_log_beside_the_screen():
    phone = Phone(Evening("chaos", with_scene=True), wide=True)
    phone.tap("Roll")
    lists = ("Scenes at a glance", "Party at a glance")
    assert [[each["name"] for each in phone.widgets("Row", within=name)] for name in lists] == [
        ["Scene 1", "The rotten bridge"],
        ["Ilya", "Mara", "Tomas"],
    ]
    assert (len(phone.entries), len(found(phone, "perception"))) == (2, 1)


def test_the_dice_are_judged_for_whoever_the_log_is_kept_to():
    phone = Phone(Evening("chaos"))
    phone.tap("Log", "Mara", "Fair dice?")
    assert (
        phone.value("Whose dice") == phone.jobs[-1]["job"]["args"]["who"] == phone.table.id("Mara")
    )
