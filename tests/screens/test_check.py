"""The Check screen, the pad and the result."""

import pytest

from tests.screens.phone import Phone


def test_an_invalid_form_still_comes_back_with_the_error_at_its_field(quick):
    quick.fill("Modifier", "ten")
    assert (quick.value("Modifier"), list(quick.errors)) == ("ten", ["first.modifier"])
    quick.tap("Roll")
    assert (quick.table.entries, quick.jobs[-1]["job"]["name"]) == ({}, "show_error")


def test_each_game_keeps_its_own_form_across_a_reload(quick):
    quick.tap("Hard", "Chaos", "Extreme")
    quick.reload()
    assert quick.odds == "Target 20 0%"
    quick.tap("Shapers")
    assert quick.odds == "30 or under 30%"


def test_a_form_left_by_a_version_with_other_fields_starts_afresh(quick):
    quick.tap("Hard")
    quick.kept = {name: text.replace("difficulty", "level") for name, text in quick.kept.items()}
    quick.reload()
    assert quick.odds == "50 or under 50%"


def test_the_leave_to_try_appears_when_it_is_wanted(at_shapers):
    at_shapers.tap("Other…", "Lockpicking")
    assert "at least 1 point" in at_shapers.errors[""]
    at_shapers.tap("The GM allows a try")
    assert at_shapers.odds == "38 or under 38%"


def test_an_aptitude_typed_by_hand_is_never_respelt_under_the_caret(at_shapers):
    at_shapers.tap("Other…", "Persuasion")
    at_shapers.fill("Aptitude's name", "first aid ")
    assert (at_shapers.value("Aptitude's name"), at_shapers.odds) == (
        "first aid ",
        "61 or under 61%",
    )


def test_a_called_learned_aptitude_is_on_screen_even_for_its_owner(at_shapers):
    at_shapers.tap("GM", "Lockpicking", "Call this check")
    link = at_shapers.widget("Link", "Address")["text"]
    at_shapers.tap("Close", "Check", "Scamp")
    at_shapers.call("open_link", fragment=link[1:])
    assert (at_shapers.value("The Aptitude is Learned"), at_shapers.odds) == (
        True,
        "60 or under 60%",
    )


def test_another_check_says_that_it_has_cleared_the_last_ones_difficulty(at_chaos):
    at_chaos.tap("Roll", "Speed")
    assert at_chaos.said == ""
    at_chaos.tap("Hard", "Roll", "Agility")
    assert (at_chaos.odds, at_chaos.said[:12]) == ("Target 10 90%", "A new check:")


def test_named_modifiers_are_added_and_removed(quick):
    for place, name in enumerate(("bribe +10", "fog -5"), start=1):
        quick.tap("Add a named modifier")
        quick.fill(f"Named modifier {place} name", name)
    quick.tap("Remove Named modifier 1")
    assert (quick.value("Named modifier 1 name"), quick.odds) == ("fog -5", "45 or under 45%")


@pytest.mark.parametrize(
    ("tens", "units", "read"), [("10", "0", "10"), ("00", "0", "100"), ("00", "7", "07")]
)
def test_the_pad_says_what_it_reads_before_that_is_entered(quick, tens, units, read):
    quick.tap("My dice")
    quick.tap(tens, within="Tens die")
    quick.tap("Enter")
    assert "both" in quick.errors["face"]
    quick.tap(units, within="Units die")
    assert f"Reads as {read}" in quick.text
    quick.tap("Enter")
    assert quick.table.latest["throws"][0]["faces"][0]["shown"] == read


def test_the_pad_takes_a_die_back_and_leaves_one_to_the_app(at_chaos):
    at_chaos.tap("GM", "My dice", "1", "Take the last back", "9", "Let the app throw this one", "2")
    entered = {each["name"]: each.get("entered", False) for each in at_chaos.table.latest["throws"]}
    assert (entered, at_chaos.result[0]) == (
        {"Ilya": True, "Mara": False, "Tomas": True},
        "Success by 9",
    )


def test_a_result_folds_at_a_change_outlasts_a_reload_and_is_gone_the_next_day(at_shapers):
    at_shapers.enter("90")
    at_shapers.reload()
    assert "Re-roll for 1 Energy" in at_shapers.text
    at_shapers.tap("Hard")
    assert (at_shapers.result, "Re-roll" in at_shapers.text) == (["Failed by 32"], False)
    at_shapers.table.now = "2027-01-03T19:30:00+01:00"
    at_shapers.reload()
    assert at_shapers.result == []


def test_the_result_follows_undo_and_redo(quick):
    quick.enter("55")
    quick.tap("Change a modifier")
    quick.fill("Add to the target", "10")
    seen = []
    for name in ("Apply", "Undo", "Redo"):
        quick.tap(name)
        seen += quick.result
    assert seen == ["Success by 5", "Failed by 5", "Success by 5"]


def test_a_resist_offered_on_another_screen_opens_for_its_character(at_chaos):
    at_chaos.tap("Hard", "GM", "Stamina")
    at_chaos.enter("9", "2", "9")
    at_chaos.tap("Mara: Resist Knockout")
    assert (at_chaos.value("Who"), at_chaos.odds) == (at_chaos.table.id("Mara"), "20 or under 21%")
    at_chaos.tap("Stat check…")
    assert at_chaos.odds == "Target 15 30%"


def test_in_secret_covers_the_check_that_it_led_to_pins_included(at_shapers):
    at_shapers.tap("Pin this", "GM", "In secret", "Set up this roll")
    for name in ("Roll", "Average Physical Strength"):
        at_shapers.tap(name, within="Pinned" if name != "Roll" else None)
        assert (at_shapers.result, "against TN" in at_shapers.text) == (["Secret roll"], False)
    at_shapers.tap("Peek")
    assert "against TN" in at_shapers.text
    at_shapers.tap("Log", "Check")
    assert at_shapers.result == ["Secret roll"]


def test_a_large_party_is_searched_rather_than_listed(shapers):
    for _ in range(40):
        shapers.call("duplicate_character", who=shapers.id("Odile"))
    phone = Phone(shapers)
    phone.tap("Find…")
    phone.fill("Find by name", " SCA")
    phone.tap("Scamp", "Add a helper…", "Odile (copy 12)")
    assert phone.odds == "60 or under 60%"
    phone.tap("Party")
    assert [each["name"] for each in phone.widgets("Title")][8:11] == [
        f"Odile (copy {n})" for n in (8, 9, 10)
    ]
    phone.tap("Show more")
    assert len(phone.widgets("Title")) == 43


def test_the_tray_builds_dice_by_tapping(quick):
    quick.tap("Dice")
    assert quick.odds == "Tap some dice, or type them."
    quick.tap("d6", "d6", "+1")
    quick.enter("3", "4")
    assert (quick.value("Dice"), quick.result) == ("2d6+1", ["Total 8"])
