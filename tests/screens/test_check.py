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
    assert quick.odds == "Impossible 0%"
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


def test_another_check_says_that_it_has_cleared_the_last_ones_difficulty(at_chaos):
    at_chaos.tap("Roll", "Speed")
    assert at_chaos.said == ""
    at_chaos.tap("Hard", "Roll", "Agility")
    assert (at_chaos.odds, at_chaos.said[:12]) == ("Roll 2 or more 90%", "A new check:")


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
    at_chaos.table.faces = [9]
    at_chaos.tap("GM", "My dice", "1", "Take the last back", "9", "Let the app throw this one", "2")
    entered = {each["name"]: each.get("entered", False) for each in at_chaos.table.latest["throws"]}
    assert (entered, at_chaos.result[0]) == (
        {"Ilya": True, "Mara": False, "Tomas": True},
        "2 of 3 made it",
    )


def test_a_result_outlasts_a_reload_but_not_a_change_or_the_night(at_shapers):
    at_shapers.enter("90")
    at_shapers.reload()
    assert "Re-roll" in at_shapers.text
    at_shapers.tap("Hard")
    assert (at_shapers.result, "Re-roll" in at_shapers.text) == ([], False)
    at_shapers.enter("90")
    at_shapers.table.now = "2027-01-03T19:30:00+01:00"
    at_shapers.reload()
    assert at_shapers.result == []


def test_the_result_follows_undo_and_redo(quick):
    quick.enter("55")
    quick.tap("Details", "Change a modifier")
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
    assert at_chaos.odds == "Roll 8 or more 30%"


def test_in_secret_covers_the_check_that_it_led_to_pins_included(at_shapers):
    at_shapers.tap("Pin this", "GM", "In secret", "Set up this roll")
    for name in ("Roll", "Average Physical Strength"):
        at_shapers.tap(name, within="Pinned" if name != "Roll" else None)
        assert (at_shapers.result, "Needed" in at_shapers.text) == (["Secret roll"], False)
    at_shapers.tap("Peek")
    assert "Needed" in at_shapers.text
    at_shapers.tap("Log", "Check")
    assert at_shapers.result == ["Secret roll"]


@pytest.mark.parametrize(
    ("taps", "within", "barred"),
    [
        (["Versus", "Find…"], "Who opposes", {"Byron"}),
        (["Add a helper…"], None, {"Byron"}),
        (["GM", "Turns", "Roll initiative", "Add", "Find…"], None, {"Byron", "Odile", "Scamp"}),
    ],
)
def test_a_search_offers_only_those_who_can_be_picked(shapers, taps, within, barred):
    shapers.npc("Rat", shapers.call("prepare_scene", form={"name": "Mill"}))
    phone = Phone(shapers)
    phone.tap(*taps[:-1])
    phone.tap(taps[-1], within=within)
    offered = {each["label"] for each in phone.widgets("Button")}
    assert offered == {"Byron", "Odile", "Scamp", "Rat"} - barred


def test_a_large_party_is_searched_rather_than_listed(shapers):
    for _ in range(40):
        shapers.call("duplicate_character", who=shapers.id("Odile"))
    phone = Phone(shapers)
    phone.tap("Find…")
    phone.fill("Find by name", " SCA")
    phone.tap("Scamp", "Add a helper…")
    phone.fill("Find by name", "copy37")
    phone.tap("Odile (copy 37)")
    assert phone.odds == "60 or under 60%"
    phone.tap("Party")
    assert [each["name"] for each in phone.widgets("Row")][8:11] == [
        f"Odile (copy {n})" for n in (8, 9, 10)
    ]
    phone.tap("Show more")
    assert len(phone.widgets("Row")) == 43


def test_the_tray_builds_dice_by_tapping(quick):
    quick.tap("Dice")
    assert quick.odds == "Tap some dice, or type them."
    quick.tap("d6", "d6", "+1")
    quick.enter("3", "4")
    assert (quick.value("Dice"), quick.result) == ("2d6+1", ["Total 8"])


def test_zeros_on_real_dice(quick):
    quick.enter("00")
    assert "Needed 50 or under" in quick.text
    quick.tap("Chaos", "Resist…")
    quick.fill("Resist score", "-20")
    quick.enter("00")
    assert "00 always holds" in quick.text


def test_an_opposed_roll_of_typed_numbers(quick):
    quick.fill("Attribute", "10")
    quick.tap("Versus")
    quick.fill("Attribute", "10")
    assert (quick.odds, "Opponent 50% · a draw 1%" in quick.text) == ("Anyone wins 50%", True)
    quick.tap("Show the odds:")
    [table] = quick.widgets("OddsTable")
    assert [each["chance"] for each in table["rows"]] == ["49.5%", "1%", "49.5%"]
    quick.tap("Close")
    quick.enter("58", "48")
    assert (quick.result, "By 10, 1 degree" in quick.text) == (["Opponent wins"], True)


def test_a_learned_aptitude_needs_the_gms_leave(quick):
    quick.fill("Attribute", "6")
    quick.tap("The Aptitude is Learned")
    assert "at least 1 point" in quick.odds
    quick.tap("The GM allows a try")
    assert quick.odds == "36 or under 36%"


def test_a_learned_aptitude_bars_the_untrained_even_if_its_owner_sits_out(at_shapers):
    at_shapers.tap("GM", "Lockpicking", "Scamp")
    assert at_shapers.text.count("needs at least 1 point") == 2


def test_anyones_failed_stamina_check_is_counted_and_leads_to_its_resist(quick):
    quick.tap("Chaos", "Stamina")
    for label, text in (("Score", "6"), ("Red damage", "1"), ("Earlier checks this scene", "2")):
        quick.fill(label, text)
    quick.enter("4")
    assert (quick.result, quick.value("Earlier checks this scene")) == (["Failed by 3"], "3")
    quick.tap("Resist Knockout at −30")
    quick.fill("Resist score", "60")
    assert quick.odds == "20 or under 21%"


def test_the_rules_open_at_the_check_in_hand_and_advise_against_some(quick):
    quick.tap("Chaos", "Beauty")
    assert "should not be checked" in quick.text
    quick.tap("Speed", "Rules")
    assert next(e["text"] for e in quick.widgets("Text") if e["style"] == "heading") == "Speed"


def test_a_follow_up_and_a_reload_leave_the_form_and_the_next_steps(at_chaos):
    at_chaos.tap("Stamina", "Hard")
    at_chaos.enter("6")
    at_chaos.table.act("Ilya", "ki-")
    at_chaos.reload()
    at_chaos.tap("Details", "Change a modifier", "Close", "Resist Knockout at −30")
    at_chaos.enter("10")
    at_chaos.tap("Stat check…")
    assert at_chaos.odds == "Roll a 10 10%"


def test_a_note_on_a_secret_roll_comes_out_with_it_and_in_secret_stays_at_its_table(at_shapers):
    at_shapers.tap("GM", "In secret", "Set up this roll")
    at_shapers.enter("77")
    at_shapers.tap("Log")
    at_shapers.open_entry("Secret roll")
    at_shapers.tap("Peek")
    at_shapers.fill("Note", "a trap")
    at_shapers.tap("Save the note")
    at_shapers.open_entry("Secret roll")
    assert "a trap" not in at_shapers.text
    at_shapers.tap("Reveal")
    assert "a trap" in at_shapers.text
    at_shapers.menu("Chaos example", "GM")
    assert at_shapers.value("In secret") is False


def test_a_pin_follows_a_rename_and_unpinning_is_undone(at_shapers):
    at_shapers.tap("Bravery", "Pin this", "Party", "Byron", "Edit")
    at_shapers.fill("Aptitude 1 name", "Nerve")
    at_shapers.tap(
        "Save", "Close", "Check", "More for", "Unpin", "Undo", "Average Physical Strength + Nerve"
    )
    assert "Needed 63 or under" in at_shapers.text
