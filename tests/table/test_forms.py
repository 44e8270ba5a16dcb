"""What a form keeps and what it clears, from one tap to the next."""

import pytest

from tests.table.evening import Evening

HARD = {"check.stat": "stamina", "check.difficulty": "14"}
BACK = {"resisting": False}


def follow_up(table, form):
    return form.choose(table.next_steps()["offers"][0]["changes"])


@pytest.mark.parametrize("offered_on", ["result", "card"])
def test_a_follow_up_leaves_the_check_to_go_back_to(chaos, offered_on):
    who = chaos.id("Ilya")
    form = chaos.form({"who": who}).choose(HARD).roll(6)
    card = chaos.call("cards", ids=[who])[who]["prompts"][0]
    offer = (card if offered_on == "card" else chaos.next_steps())["offers"][0]
    assert form.choose(offer["changes"]).target == "15 or under"
    assert form.roll(50).choose(BACK).target == "Target 15"


def test_a_follow_up_keeps_all_that_was_typed_for_anyone():
    table = Evening()
    typed = {"check.score": "6", "check.modifier": "1", "check.modifiers": [{"name": "mud +2"}]}
    form = table.form().choose(HARD, typed, {"resist.scores.knockout": "60"}).roll(9)
    assert follow_up(table, form).target == "40 or under"
    assert form.roll(50).target == "60 or under"
    assert form.choose(BACK).odds["forecast"]["sums"] == [
        "d10 + Stamina 6 against 18: Target 14 + harder 1 + mud 2 + repeats this scene 1"
    ]


def test_anyone_can_take_either_of_fortitudes_resists_with_its_penalty():
    table = Evening()
    scores = {"resist.scores": {"primal_nature": "50", "distraction": "60"}}
    form = table.form().choose({"check.stat": "fortitude"}, scores).roll(3)
    offers = table.next_steps()["offers"]
    assert [form.choose(each["changes"]).target for each in offers] == [
        "30 or under",
        "40 or under",
    ]
    assert form.roll(10).target == "40 or under"


def test_anyones_repeats_rise_stay_with_their_stat_and_end_with_the_scene():
    table = Evening()
    form = table.form().choose({"check.stat": "stamina"}).roll(10).roll(10)
    assert (form.target, form.values["check"]["repeats"]["stamina"]) == ("Target 12", "2")
    table.undo()
    assert form.target == "Target 11"
    assert form.choose({"check.stat": "fortitude"}).target == "Target 10"
    assert (
        form.choose({"check.repeats.fortitude": "4"}, {"check.stat": "stamina"}).roll(10).target
        == "Target 12"
    )
    assert form.choose({"check.stat": "fortitude"}).target == "Target 14"
    table.call("new_scene")
    assert (form.target, form.choose({"check.stat": "stamina"}).target) == (
        "Target 10",
        "Target 10",
    )


def test_anyones_repeats_go_on_from_a_number_typed_over_them():
    form = Evening().form().choose({"check.stat": "stamina"}).roll(10)
    assert form.choose({"check.repeats.stamina": "0"}).roll(10).target == "Target 11"


def test_a_learned_tick_does_not_pass_to_the_next_character(shapers):
    form = shapers.form(shapers.task("Odile")).choose({"first.naming": True})
    form.choose({"first.learned": True}, {"first.aptitude_name": "Bravery"}, {"first.leave": True})
    assert form.target == "36 or under"
    form.choose({"first.who": shapers.id("Scamp")}, {"first.helpers": shapers.ids("Odile")})
    assert form.target == "63 or under"


def test_helpers_and_energy_end_with_their_roll(shapers):
    helped = shapers.task("Scamp", helpers=["Odile"], unskilled_helpers="1", spend="boost")
    form = shapers.form(helped)
    assert (form.target, form.roll(50).target) == ("69 or under", "56 or under")


def test_circumstances_last_for_the_same_check_by_anyone_but_not_for_another(shapers):
    form = shapers.form(shapers.task("Scamp", difficulty="30", modifiers=[{"name": "fog -5"}]))
    assert form.roll(50).target == "31 or under"
    assert form.choose({"first.who": shapers.id("Byron")}).target == "30 or under"
    assert form.choose({"first.aptitude_name": "Bravery"}).target == "60 or under"


@pytest.mark.parametrize("difficulty", ["30", "70"])
def test_what_is_chosen_for_the_next_check_stays_whatever_the_order(shapers, difficulty):
    form = shapers.form(shapers.task("Scamp", difficulty="30", modifier="-10")).roll(50)
    form.choose({"first.difficulty": difficulty}, {"first.attribute_name": "Physical Agility"})
    assert form.target == f"{int(difficulty) + 7} or under"


def contest(shapers, **second):
    side = shapers.side("Byron", aptitude="Bravery", **second)
    return shapers.form({"opposed": True, **shapers.task("Odile"), "second": side})


def test_changing_the_opponent_keeps_the_aptitude_but_not_the_last_ones_difficulty(shapers):
    form = contest(shapers, difficulty="70").roll(50, 50)
    assert form.choose({"second.who": shapers.id("Scamp")}).target == "TN 56 against 58"


def test_nothing_of_a_contest_waits_unseen_for_the_next(shapers):
    form = contest(shapers, difficulty="70", helpers=["Scamp"]).choose({"first.spend": "defence"})
    assert form.choose({"opposed": False}, {"opposed": True}).target == "TN 56 against 60"


def test_the_gms_modifiers_end_with_their_check_too(chaos):
    form = chaos.form(party=chaos.ids()).choose(HARD, {"check.modifier": "2"}).roll(9, 9, 9)
    assert form.choose().odds["title"] == "Stamina against 14, +2"
    assert form.choose({"check.stat": "speed"}).odds["title"] == "Speed against 10"


def test_a_typed_resist_score_and_ki_stay_with_their_character(chaos):
    resist = {"name": "magic", "scores": {"magic": "35"}}
    form = chaos.form({"who": chaos.id("Mara"), "resisting": True, "resist": resist, "ki": "1"})
    form.choose({"who": chaos.id("Ilya")})
    assert (form.error["field"], form.values["ki"]) == ("resist.scores.magic", "")


def test_an_open_form_follows_a_rename_and_a_helper_who_leaves(shapers):
    form = shapers.form(shapers.task("Scamp", aptitude="Lockpicking", helpers=["Odile"]))
    gms = shapers.form({"first": {"aptitude_name": "Lockpicking"}}, party=shapers.ids("Scamp"))
    shapers.edit("Scamp", lambda form: form["sheet"]["aptitudes"][2].update(name="Locks"))
    shapers.call("delete_character", who=shapers.id("Odile"))
    assert (form.target, form.values["first"]["aptitude_name"]) == ("61 or under", "Locks")
    assert gms.choose().odds["title"] == "Average Physical Strength + Locks"
