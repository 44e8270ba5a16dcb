"""A result in the odds' place, alone, opposed and for a group."""

import pytest

from tests.screens.phone import Phone
from tests.table.evening import Evening


def shown(phone):
    return phone.page["screen"]["dock"]["result"]


def told(phone):
    result = shown(phone)
    return [result["outcome"]["text"], *result["lines"], result["step"] and result["step"]["label"]]


def figures(phone):
    return {
        row["name"]: (row["about"], row["figure"] and row["figure"]["text"])
        for row in phone.widgets("Row")
    }


@pytest.mark.parametrize(
    ("face", "said"),
    [
        ("58", ["Only just made it", "Needed 58 or under", None]),
        ("50", ["Success by 8", "Needed 58 or under", None]),
        ("30", ["Success by 28", "2 degrees", "Needed 58 or under", None]),
        ("03", ["Lucky success", "+1 Energy · By 55, 5 degrees", "Needed 58 or under", None]),
        ("59", ["Failed by 1", "Needed 58 or under", "Re-roll"]),
        ("99", ["Unlucky failure", "By 41, 4 degrees", "Needed 58 or under", "Re-roll"]),
    ],
)
def test_the_outcome_is_said_once_with_one_next_step(at_shapers, face, said):
    at_shapers.enter(face)
    assert told(at_shapers) == said


def test_the_same_number_again_says_so_and_an_amendment_does_not(at_shapers):
    said = []
    for face in ("40", "40", "40", "41"):
        at_shapers.enter(face)
        said.append(shown(at_shapers)["lines"][-1].partition("Needed")[0])
    at_shapers.tap("Details", "Change a modifier")
    at_shapers.fill("Add to the target", "5")
    at_shapers.tap("Apply")
    assert said == ["", "Again! · ", "3 times running! · ", ""]
    assert shown(at_shapers)["lines"][-1] == "Needed 63 or under"


def test_roll_shows_the_next_chance_until_a_wound_brings_the_odds_back(at_chaos):
    at_chaos.tap("Mara", "Stamina")
    at_chaos.enter("9")
    assert at_chaos.widget("Roll", "Button")["tag"] == "50%"
    at_chaos.tap("Red", "Mara: Red up", "Close")
    assert (at_chaos.result, at_chaos.odds) == ([], "Roll 7 or more 40%")


def test_an_opposed_roll_takes_5_taps_and_striking_back_2(at_shapers):
    at_shapers.tap("Physical Agility", "Bravery", "Versus")
    at_shapers.tap("Scamp", within="Who opposes")
    at_shapers.tap("Roll")
    at_shapers.tap("Physical Fortitude", "Concentration", within="Opponent")
    assert list(figures(at_shapers).items())[:2] == [
        ("Byron", ("Physical Agility 4 + Bravery 5", "59")),
        ("Scamp", ("Physical Fortitude 4 + Concentration 4", "58")),
    ]
    at_shapers.tap("Swap", "Roll")
    assert list(figures(at_shapers).items())[:2] == [
        ("Scamp", ("Physical Agility 7 + Bravery 2", "59")),
        ("Byron", ("Physical Fortitude 7", "57")),
    ]
    assert [each["verdict"]["working"] for each in at_shapers.table.latest["throws"]] == [
        "Needed 59 or under",
        "Needed 57 or under",
    ]


def test_a_rival_is_not_handed_a_learned_aptitude(at_shapers):
    at_shapers.tap("First Aid", "Versus")
    at_shapers.tap("Scamp", within="Who opposes")
    assert (at_shapers.errors, figures(at_shapers)["Scamp"]) == ({}, ("Physical Strength 5", "55"))


def test_a_long_name_leaves_room_for_who_won_and_by_how_much(at_shapers):
    name = "Captain of the northern watchtower 12"
    at_shapers.table.edit("Scamp", lambda form: form.update(name=name))
    at_shapers.tap("Versus")
    at_shapers.tap(name, within="Who opposes")
    at_shapers.enter("90", "70")
    assert (at_shapers.result, "Wins by " in at_shapers.text) == ([name], True)
    at_shapers.tap("Log")
    assert "Captain of the nort…r 12 wins by " in at_shapers.text


def test_the_winner_looks_like_the_winner_when_both_missed(at_shapers):
    at_shapers.tap("Versus")
    at_shapers.tap("Scamp", within="Who opposes")
    at_shapers.enter("90", "70")
    outcome = shown(at_shapers)["outcome"]
    assert (outcome["text"], outcome["tone"]) == ("Scamp wins", "success")
    assert shown(at_shapers)["lines"] == ["By 17, 1 degree", "Byron 90 · Scamp 70"]
    assert [each["tone"] for each in outcome["faces"]] == ["plain", "success"]
    at_shapers.tap("Details")
    assert figures(at_shapers) == {
        "Byron": ("Failed by 32", "Loses"),
        "Scamp": ("Failed by 15", "Wins"),
    }


def test_in_a_fight_the_next_step_is_the_winners_damage():
    phone = Phone(Evening("shapers", with_scene=True))
    phone.tap("GM", "Turns")
    phone.fill("Byron's total", "40")
    phone.tap("Roll initiative", "Check", "Versus")
    phone.tap("Scamp", within="Who opposes")
    phone.enter("90", "70")
    assert told(phone)[-1] == "Knife"
    phone.tap("Knife", "Apply to…")
    assert phone.value("Byron") == phone.table.ids("Byron")


def test_a_success_in_an_earlier_scene_is_no_hit():
    phone = Phone(Evening("shapers", with_scene=True))
    phone.tap("Scamp")
    phone.enter("20")
    phone.tap("GM", "New scene", "Turns", "Roll initiative", "Check")
    assert (phone.result, "Knife" in told(phone)) == (["Success by 35"], False)


def test_the_gms_rows_have_targets_then_results_and_what_follows_once(at_chaos):
    at_chaos.tap("GM", "Stamina")
    assert figures(at_chaos)["Mara"] == ("Target 11", "60%")
    at_chaos.enter("1", "2", "9")
    assert at_chaos.result == ["1 of 3 made it"]
    assert figures(at_chaos) == {
        "Ilya": ("Resist Knockout at −40", "Failed by 4"),
        "Mara": ("Resist Knockout at −30", "Failed by 3"),
        "Tomas": ("17 against 10: 9 + Stamina 8", "Success by 7"),
    }
    stops = [each["lead"] for each in at_chaos.widgets("Text") if "Must stop" in each["text"]]
    assert stops == ["Mara and Ilya:"]


def test_the_gms_rows_keep_a_secret_until_a_peek(at_chaos):
    at_chaos.tap("GM", "In secret")
    at_chaos.enter("1", "1", "1")
    assert not any(word in at_chaos.text for word in ("Failed", "made it", "miss"))
    at_chaos.tap("Peek")
    assert figures(at_chaos)["Mara"][1] == "Failed by 3"


@pytest.mark.parametrize("taps", [(), ("Dice", "d6")])
def test_check_and_dice_roll_in_secret_for_the_gm(at_shapers, taps):
    at_shapers.tap(*taps, "In secret", "Roll")
    assert at_shapers.result == ["Secret roll"]
    at_shapers.tap("In secret", "Roll")
    assert not at_shapers.table.latest.get("secret")
