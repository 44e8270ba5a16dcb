"""Running a scene from the screens of one phone."""

import pytest

from tests.screens.phone import Phone
from tests.table.evening import Evening


def started(game):
    phone = Phone(Evening(game, with_scene=True))
    phone.tap("GM", "Start the scene")
    return phone


def options(phone, label):
    return [each["label"] for each in phone.widget(label, "Choice")["options"]]


def rows(phone):
    [order] = phone.widgets("TurnOrder")
    return {each["name"]: each for each in order["turns"]}


def current(phone):
    return next(name for name, row in rows(phone).items() if row["is_current"])


@pytest.fixture
def fight():
    """Four players against three guards, and it is Scamp's turn."""
    phone = started("shapers")
    phone.table.call("duplicate_character", who=phone.table.id("Byron"))
    phone.tap("Turns", "Captain Voss")
    phone.fill("Scamp's total", "40")
    phone.fill("Guard 1's total", "39")
    phone.tap("Roll initiative")
    return phone


def test_an_attack_its_damage_and_the_next_turn_take_8_taps(fight):
    assert (len(rows(fight)), current(fight)) == (7, "Scamp")
    fight.table.faces = [5]
    taps = ("Check", "Physical Agility", "Roll", "Knife", "Apply to…", "Guard 1", "Damage")
    fight.tap(*taps, "Next turn")
    assert fight.value("Who") == fight.table.id("Guard 1")
    fight.tap("GM")
    assert (current(fight), rows(fight)["Guard 1"]["reading"]) == ("Guard 1", "9/15")
    assert "Apply to…" not in fight.text


def test_the_log_is_not_flooded_and_still_reaches_back(fight):
    for _ in range(70):
        fight.tap("Next turn")
    fight.tap("Log")
    [log] = fight.widgets("Log")
    assert (len(log["entries"]), "Show older" in fight.text) == (14, False)


def test_a_row_has_tracks_conditions_and_its_place(fight):
    fight.do(rows(fight)["Guard 1"]["call"])
    fight.tap("Guard 1: Physical 15/15,")
    fight.fill("Amount", "-3")
    fight.tap("Add")
    assert fight.errors == {"by": "Enter an amount of 1 or more."}
    fight.tap("Take away", "Add a condition", "Add the condition")
    assert fight.errors == {"name": "Enter a name."}
    fight.fill("Name", "Prone")
    fight.tap("Add the condition", "Earlier", "Close")
    first = next(iter(rows(fight).values()))
    assert (first["reading"], first["tags"], current(fight)) == ("12/15", ["Prone"], "Scamp")


def test_a_missing_number_is_asked_for_and_the_step_carries_on(fight):
    fight.tap("Add", "New NPC")
    fight.fill("Name", "Dog")
    fight.tap("Save", "Dog", "Add to the order", "Save")
    assert fight.errors == {"sheet.attributes.1.points": "Enter a number here."}
    for name in ("Physical Agility", "Mental Agility"):
        fight.fill(name, "2")
    fight.tap("Save")
    fight.finish_job()
    assert rows(fight)["Dog"]["reading"] == "?"
    fight.tap("Check")
    fight.tap("Dog")
    fight.do(fight.page["screen"]["dock"]["odds"]["remedy"]["does"])
    fight.fill("Physical Strength", "4")
    fight.tap("Save")
    assert fight.odds == "54 or under 54%"


def test_a_forced_march_knocks_someone_out_of_the_next_roll():
    phone = started("chaos")
    phone.tap("March till dawn")
    phone.enter("9", "1", "9")
    phone.tap("Mara: Resist Knockout")
    phone.enter("93")
    [mara] = [each for each in phone.widget("Who", "Choice")["options"] if each["label"] == "Mara"]
    assert mara["note"] == "Knocked out, Stopped"
    phone.tap("GM", "Roll for 2", "Mara", "Roll for 3", "Turns")
    assert phone.odds == "5 to take turns"


def test_a_prepared_check_keeps_its_secret_and_its_name_until_it_is_another():
    phone = started("chaos")
    phone.tap("Spot the archer", "Spot the archer")
    assert (phone.odds, phone.value("In secret")) == ("At least one 83%", True)
    phone.fill("Target", "15")
    phone.tap("Roll for 3")
    assert ": Someone kneels" not in phone.text
    assert ": Only wind" not in phone.text
    phone.tap("Peek")
    assert ": Someone kneels" in phone.text or ": Only wind" in phone.text
    phone.tap("Cross the planks")
    assert phone.value("In secret") is False
    phone.tap("Speed", "Roll for 3")
    assert phone.table.latest["title"] == "Speed against 11"


def test_a_secret_check_and_a_roll_that_is_due_leave_each_others_secrecy_alone():
    phone = started("shapers")
    phone.table.move("Guard 1", "physical_damage", -20)
    phone.tap("Spot the captain", "Roll to wake", "Roll")
    assert not phone.table.latest.get("secret")
    phone.change("choices", {"secret": False})
    phone.tap("GM")
    assert phone.value("In secret") is True


def test_a_prepared_check_follows_a_rename_and_can_be_changed():
    phone = started("shapers")
    phone.tap("Scenes", "The toll bridge", "Add a check", "Bravery")
    phone.fill("Name", "Stand firm")
    phone.reload()
    phone.tap("GM", "The toll bridge", "Add a check", "Save")
    phone.table.call("merge_names", old="Bravery", new="Nerve")
    phone.table.call("merge_names", old="Persuasion", new="Charm")
    phone.send()
    assert all(each in phone.text for each in ("Strength + Nerve", "Agility + Charm"))
    phone.tap("Stand firm", "Concentration", "Save")
    assert "Strength + Concentration" in phone.text


def test_pickers_have_the_scenes_npcs_and_the_rest_are_a_search_away():
    phone = started("chaos")
    phone.tap("Check")
    assert options(phone, "Who") == [
        "Ilya",
        "Mara",
        "Tomas",
        "Archer",
        "Thug 1",
        "Thug 2",
        "Anyone",
    ]
    phone.tap("GM", "New scene", "Check")
    assert options(phone, "Who") == ["Ilya", "Mara", "Tomas", "Anyone", "Find…"]
    phone.tap("Find…", "Thug 2")
    assert phone.value("Who") == phone.table.id("Thug 2")
