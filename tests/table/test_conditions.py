"""Conditions: those that the rules set and clear, and the GM's own."""

import pytest

from tests.table.evening import refusal


def try_again(table, face, name="Scamp"):
    return table.roll(table.take(table.prompts(name)[0]["offers"][0]), face)


def test_at_0_physical_health_there_are_as_many_tries_as_fortitude(shapers):
    assert shapers.move("Scamp", "physical_damage", -20).endswith("13 → 0, now Unconscious")
    [prompt] = shapers.prompts("Scamp")
    assert "4 tries left" in prompt["text"]
    assert shapers.forecast(form := shapers.take(prompt["offers"][0]))["target"] == "34 or under"
    titles = [try_again(shapers, 90)["title"] for _ in range(4)]
    assert titles[-1] == "Hard Physical Fortitude + Endurance, try 4 to wake"
    assert shapers.latest["lines"] == ["Scamp: now Out of tries"]
    assert refusal(shapers.roll, form, 10).message == "Scamp has no tries left."
    shapers.move("Scamp", "physical_damage", 1)
    assert shapers.tags("Scamp") == []
    shapers.move("Scamp", "physical_damage", -1)
    assert "4 tries left" in shapers.prompts("Scamp")[0]["text"]


def test_a_try_gives_1_health_and_amending_works_that_out_again(shapers):
    shapers.move("Scamp", "physical_damage", -13)
    try_again(shapers, 34)
    assert (shapers.levels("Scamp")["Physical"], shapers.tags("Scamp")) == ("1/13", [])
    shapers.amend("-5")
    assert "3 tries left" in shapers.prompts("Scamp")[0]["text"]
    shapers.reroll(0, 20)
    assert shapers.levels("Scamp")["Physical"] == "1/13"


def test_another_check_while_unconscious_is_not_a_try(shapers):
    shapers.move("Scamp", "physical_damage", -13)
    form = shapers.form(shapers.take(shapers.prompts("Scamp")[0]["offers"][0]))
    form.choose({"first.attribute_name": "Mental Agility"}).roll(10)
    assert "4 tries left" in shapers.prompts("Scamp")[0]["text"]


def test_the_next_character_inherits_nothing_from_a_roll_to_wake(shapers):
    shapers.move("Scamp", "physical_damage", -13)
    form = shapers.form(shapers.take(shapers.prompts("Scamp")[0]["offers"][0])).roll(10)
    assert (
        form.choose({"first.who": shapers.id("Byron")}).odds["title"] == "Average Physical Strength"
    )


@pytest.mark.parametrize(("tries", "left"), [(4, []), (5, ["Broken down"])])
def test_healing_rallies_only_before_the_tries_run_out(shapers, tries, left):
    shapers.move("Scamp", "social_damage", -13)
    assert shapers.tags("Scamp") == ["Fleeing"]
    sums = [try_again(shapers, 90)["throws"][0]["verdict"]["sum"] for _ in range(tries)]
    assert sums[0] == "Hard 30 + Social Fortitude 5 + Bravery 2"
    shapers.move("Scamp", "social_damage", 3)
    assert shapers.tags("Scamp") == left
    shapers.act("Scamp", "clear broken down")
    assert shapers.tags("Scamp") == []


def test_1_energy_brings_any_health_from_0_to_1(shapers):
    shapers.move("Scamp", "mental_damage", -99)
    assert shapers.tags("Scamp") == ["At 0 Mental Health"]
    [[offer]] = [each["offers"] for each in shapers.prompts("Scamp")]
    assert shapers.act("Scamp", offer["action"]).startswith(
        "Scamp: Mental Health 0 → 1, Energy 3 → 2"
    )


def test_a_forced_march_stops_and_then_knocks_out(chaos):
    chaos.roll(chaos.check("Mara", "stamina"), 2)
    assert chaos.tags("Mara") == ["Stopped"]
    chaos.roll(chaos.take(chaos.prompts("Mara")[0]["offers"][0]), 93)
    assert chaos.tags("Mara") == ["Knocked out", "Stopped"]
    chaos.amend("80")
    assert chaos.tags("Mara") == ["Stopped"]
    chaos.undo()
    chaos.call("new_scene")
    assert chaos.tags("Mara") == ["Knocked out"]
    chaos.roll(chaos.check("Mara", "stamina"), 10)
    chaos.act("Mara", "clear knocked out")
    assert chaos.tags("Mara") == []


def test_amending_never_brings_back_what_the_gm_has_cleared(chaos):
    failed = chaos.roll(chaos.check("Mara", "stamina"), 1)
    chaos.act("Mara", "clear stopped")
    chaos.call("amend", number=failed["number"], by="1")
    assert chaos.tags("Mara") == []


def test_a_secret_failure_marks_nothing_until_it_is_revealed_in_its_own_scene(chaos):
    first, second = (chaos.roll_in_secret(chaos.check(n, "stamina"), 1) for n in ("Mara", "Ilya"))
    assert chaos.tags("Mara") == []
    chaos.call("reveal", number=first)
    assert chaos.tags("Mara") == ["Stopped"]
    chaos.call("new_scene")
    chaos.roll(chaos.check("Ilya", "stamina"), 10)
    chaos.call("reveal", number=second)
    assert chaos.tags("Ilya") == []


def test_the_red_limit_calls_for_resist_death_and_counts_it(chaos):
    chaos.move("Mara", "red", 5)
    form = chaos.take(chaos.prompts("Mara")[0]["offers"][0])
    assert chaos.forecast(form)["sums"] == ["Knockout/Death 60 − Red 6: 60"]
    assert chaos.roll(form, 50)["title"] == "Resist Death"
    assert chaos.tags("Mara") == ["At the Red Limit · failed Resist Death"]
    assert "has failed to Resist Death (1 try)" in chaos.prompts("Mara")[0]["text"]
    chaos.move("Mara", "red", -1)
    chaos.move("Mara", "red", 1)
    assert chaos.tags("Mara") == ["At the Red Limit"]


@pytest.mark.parametrize(
    ("track", "tag"),
    [("hitpoints_lost", "Dazed"), ("blood", "Dead · no Blood"), ("chakra", "Dead · no Chakra")],
)
def test_the_other_tracks_at_0(chaos, track, tag):
    chaos.move("Mara", track, -99)
    assert (chaos.tags("Mara"), chaos.sheet("Mara")["red"]) == ([tag], 1)


@pytest.mark.parametrize(
    ("name", "tag"), [("primal_nature", "Broken"), ("distraction", "Distracted")]
)
def test_a_failed_resist_only_offers_its_condition(chaos, name, tag):
    chaos.roll({"who": chaos.id("Ilya"), "resisting": True, "resist": {"name": name}}, 98)
    assert chaos.tags("Ilya") == []
    chaos.act("Ilya", chaos.prompts("Ilya")[0]["offers"][0]["action"])
    assert (chaos.tags("Ilya"), chaos.prompts("Ilya")) == ([tag], [])


def test_a_modifier_is_named_in_the_sum_and_follows_its_stat_through_a_rename(shapers):
    def sum_of(**picked):
        return shapers.forecast(shapers.task("Scamp", **picked))["sums"][0]

    shapers.condition("Scamp", "Winded -10")
    shapers.condition("Scamp", "Inspired", amount="5", stat="bravery", lasts="until cleared")
    shapers.edit("Scamp", lambda form: form["sheet"]["aptitudes"][1].update(name="Nerve"))
    assert shapers.tags("Scamp") == ["Winded · −10", "Inspired · Nerve +5"]
    assert sum_of() == "Average 50 + Mental Agility 6 − Winded 10"
    assert sum_of(aptitude="Nerve").endswith("Nerve 2 − Winded 10 + Inspired 5")
    odds = shapers.call("party_odds", form={}, ids=shapers.ids("Scamp"))
    assert odds["at_least_one"]["chance"] == "45%"
    shapers.call("new_scene")
    assert shapers.tags("Scamp") == ["Inspired · Nerve +5"]
    shapers.undo()
    assert len(shapers.tags("Scamp")) == 2


def test_in_chaos_a_plus_is_harder_and_leaves_the_band_and_resists_alone(chaos):
    chaos.condition("Ilya", "Limping", amount="4")
    shown = chaos.forecast(chaos.check("Ilya", "speed"))
    assert (chaos.tags("Ilya"), shown["target"]) == (["Limping · 4 harder"], "Target 14")
    assert shown["hints"]["check.difficulty"].startswith("Standard")
    resist = {"who": chaos.id("Ilya"), "resisting": True, "resist": {"name": "knockout"}}
    assert chaos.forecast(resist)["target"] == "45 or under"


@pytest.mark.parametrize(
    ("form", "field"),
    [
        ({"name": " "}, "name"),
        ({"name": "Limping -2"}, "name"),
        ({"amount": "two"}, "amount"),
        ({"amount": "1", "stat": "luck"}, "stat"),
        ({"lasts": "rounds", "rounds": "0"}, "rounds"),
        ({"lasts": "rounds", "rounds": ""}, "rounds"),
    ],
)
def test_a_bad_condition_is_refused_at_its_field(chaos, form, field):
    assert refusal(chaos.condition, "Ilya", **{"name": "Limping"} | form).field == field


def test_one_name_is_one_condition_and_there_is_a_limit(chaos):
    for number in [*range(20), 0]:
        chaos.condition("Ilya", f"Curse {number}")
    assert len(chaos.tags("Ilya")) == 20
    assert "20" in refusal(chaos.condition, "Ilya", "Another").message
