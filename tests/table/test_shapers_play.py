import pytest

from tests.table.evening import Evening, refusal, verdicts


def test_the_target_comes_from_the_sheet_and_says_why(shapers):
    modifiers = [{"name": "bribe +10"}, {"name": "dark", "amount": "−15"}]
    forecast = shapers.forecast(
        shapers.task("Scamp", aptitude="concentration", modifiers=modifiers)
    )
    assert (forecast["target"], forecast["chance"]) == ("55 or under", "55%")
    assert forecast["sums"] == [
        "Average 50 + Mental Agility 6 + Concentration 4 + bribe 10 − dark 15"
    ]
    assert sum(piece["share"] for piece in forecast["bar"]) == pytest.approx(1)


def test_luck_takes_energy_past_the_maximum_until_a_rest(shapers):
    energy = []
    for face in ("02", "04"):
        shapers.roll(shapers.task("Scamp"), face)
        energy.append(shapers.sheet("Scamp")["energy"])
    shapers.act("Scamp", "rest")
    assert [*energy, shapers.sheet("Scamp")["energy"]] == [4, 5, 3]


def test_shaping_0_still_gains_energy_but_cannot_boost(shapers):
    shapers.edit("Scamp", lambda form: form["sheet"].update(shaping="0", energy="0"))
    shapers.roll(shapers.task("Scamp"), 5)
    assert shapers.sheet("Scamp")["energy"] == 1
    assert refusal(shapers.roll, shapers.task("Scamp", spend="boost")).field == "first.spend"


def test_a_boost_adds_shaping_costs_one_and_is_not_left_ticked(shapers):
    form = shapers.task("Scamp", spend="boost")
    hints = shapers.forecast(shapers.task("Scamp"))["hints"]
    assert hints["first.spend.boost"] == "+3 for 1 Energy: 59%"
    rolled = shapers.call("roll", game="shapers", form=form, faces=["59"])
    assert verdicts(shapers.latest) == ["Only just made it"]
    assert shapers.sheet("Scamp")["energy"] == 2
    assert rolled["next_form"]["first"]["spend"] == ""


def test_energy_that_is_not_there_cannot_be_spent(shapers):
    shapers.edit("Scamp", lambda form: form["sheet"].update(energy="0"))
    assert "no Energy" in refusal(shapers.roll, shapers.task("Scamp", spend="boost")).message
    shapers.roll(shapers.task("Scamp"), 90)
    assert shapers.next_steps()["rerolls"] == []
    assert "no Energy" in refusal(shapers.reroll, 0, 10).message


def opposed(shapers, **second):
    return {"opposed": True, **shapers.task("Scamp"), "second": shapers.side("Odile", **second)}


def test_a_defence_lowers_the_attacker_and_luck_pays_either_side(shapers):
    form = opposed(shapers, spend="defence")
    assert shapers.forecast(form)["target"] == "TN 52 against 56"
    entry = shapers.roll(form, "03", 40)
    assert entry["headline"] == "Scamp wins by 33, 3 degrees"
    assert [shapers.sheet(name)["energy"] for name in ("Scamp", "Odile")] == [4, 3]


def test_an_opponent_can_be_bare_numbers(shapers):
    form = {**opposed(shapers), "second": {"difficulty": "40", "skilled_helpers": "1"}}
    assert shapers.roll(form, 46, 40)["headline"] == "A draw"


def test_nobody_is_on_both_sides_and_only_one_defends(shapers):
    assert refusal(shapers.roll, opposed(shapers, helpers=["Scamp"])).field == "second.who"
    both = opposed(shapers, spend="defence")
    both["first"]["spend"] = "defence"
    assert "Only one side" in refusal(shapers.roll, both).message


def test_rerolls_keep_a_boost_and_go_on_while_energy_lasts(shapers):
    shapers.roll(shapers.task("Scamp", spend="boost"), 99)
    assert [f"{each['label']}: {each['worth']}" for each in shapers.next_steps()["rerolls"]] == [
        "Re-roll: 1 Energy · 59%"
    ]
    assert verdicts(shapers.reroll(0, 60)) == ["Failed by 1"]
    assert verdicts(shapers.reroll(0, 59)) == ["Only just made it"]
    assert shapers.sheet("Scamp")["energy"] == 0


def test_only_a_side_that_missed_rerolls_and_the_other_die_stays(shapers):
    first = shapers.roll(opposed(shapers), "02", 70)["number"]
    assert [f"{each['label']}: {each['worth']}" for each in shapers.next_steps()["rerolls"]] == [
        "Odile: Re-roll: 1 Energy · 1% to win"
    ]
    assert "missed" in refusal(shapers.reroll, 0, 10).message
    assert shapers.reroll(1, "01")["headline"] == "Odile wins by 1"
    assert [shapers.sheet(name)["energy"] for name in ("Scamp", "Odile")] == [4, 4]
    assert refusal(shapers.call, "reroll", number=first, place=1).message.startswith("Only")


@pytest.mark.parametrize(
    ("learned", "target", "role"),
    [
        (False, "54 or under", "adds 5"),
        (True, "49 or under", "cannot help: no points in a Learned Aptitude"),
    ],
)
def test_the_highest_aptitude_rolls_and_only_the_roller_gains_energy(learned, target, role):
    table = Evening()
    table.call("start_table", name="Team", game="shapers")
    for name, attribute, points in (("A", "9", "2"), ("B", "4", "5"), ("C", "6", "")):
        sheet = {
            "attributes": [{"name": "Wits", "points": attribute}],
            "aptitudes": [{"name": "Climb", "points": points, "learned": learned}]
            if points
            else [],
        }
        table.call("add_character", form={"name": name, "sheet": sheet})
    form = table.task("A", "Wits", "Climb", helpers="BC", difficulty="30")
    forecast = table.forecast(form)
    assert forecast["target"] == target
    assert [forecast["hints"][f"first.helpers.{who}"] for who in table.ids()] == [
        "adds 10",
        "rolls",
        role,
    ]
    table.roll(form, 1)
    assert [table.sheet(name)["energy"] for name in "ABC"] == [0, 1, 0]


def test_players_settle_a_tie_for_the_highest_aptitude(shapers):
    form = shapers.task("Scamp", "Physical Strength", helpers=["Byron"])
    assert shapers.roll(form, 50)["throws"][0]["name"] == "Byron"
    form["first"]["roller"] = shapers.id("Scamp")
    assert shapers.roll(form, 50)["throws"][0]["name"] == "Scamp"


def test_a_learned_aptitude_without_points_needs_leave(shapers):
    form = shapers.task("Odile", aptitude="Lockpicking", learned=True)
    assert refusal(shapers.roll, form).field == "first.aptitude"
    form["first"]["leave"] = True
    assert shapers.forecast(form)["target"] == "36 or under"


def test_amending_keeps_the_die_and_undo_brings_the_first_result_back():
    table = Evening()
    first = table.roll({}, 55, game="shapers")["number"]
    assert verdicts(table.amend("+10")) == ["Success by 5"]
    assert table.entries[first]["replaced"] == "amended"
    table.undo()
    assert (verdicts(table.latest), "replaced" in table.latest) == (["Failed by 5"], False)


def test_amending_does_not_pay_for_luck_twice(shapers):
    shapers.roll(shapers.task("Scamp"), 3)
    shapers.amend("10")
    shapers.amend("-5")
    assert shapers.sheet("Scamp")["energy"] == 4


def test_amending_one_side_leaves_the_other(shapers):
    shapers.roll(opposed(shapers), 50, 45)
    assert shapers.amend("10", place=0)["headline"] == "Scamp wins by 5"


def test_a_roll_can_be_amended_after_a_tap_on_a_meter_but_not_in_a_later_scene(shapers):
    first = shapers.roll(shapers.task("Scamp"), 60)["number"]
    shapers.act("Scamp", "energy-")
    assert shapers.call("next_steps", number=first)["easier"] == 5
    second = shapers.call("amend", number=first, by="10")["number"]
    assert (verdicts(shapers.latest), shapers.sheet("Scamp")["energy"]) == (["Success by 6"], 2)
    shapers.call("new_scene")
    assert "this scene" in refusal(shapers.call, "amend", number=second, by="10").message


def test_an_amended_roll_says_so_in_its_title_even_once_it_is_rerolled(shapers):
    shapers.roll(opposed(shapers), 90, 45)
    shapers.amend("10", place=0)
    entry = shapers.reroll(0, 20)
    assert entry["title"].endswith("Mental Agility, opposed, amended +10 for Scamp")
    assert [throw["title"][-12:] for throw in entry["throws"]] == [" amended +10", "ntal Agility"]


@pytest.mark.parametrize(
    ("second", "faces", "offered"),
    [
        ({}, (60, 90), ["Odile: Re-roll: 1 Energy · 59% to win"]),
        ({"difficulty": "200"}, (90, 10), []),
        (
            {},
            (60, 60),
            [f"{name}: Re-roll: 1 Energy · 59% to win" for name in ("Scamp", "Odile")],
        ),
    ],
)
def test_a_reroll_is_offered_only_where_it_could_turn_the_contest(shapers, second, faces, offered):
    shapers.roll(opposed(shapers, **second), *faces)
    assert [
        f"{each['label']}: {each['worth']}" for each in shapers.next_steps()["rerolls"]
    ] == offered


def test_helpers_are_named_and_found_in_the_log_through_each_correction(shapers):
    shapers.roll(shapers.task("Scamp", aptitude="Concentration", helpers=["Odile", "Byron"]), 90)
    shapers.amend("5")
    assert shapers.reroll(0, 10)["who"] == shapers.ids("Scamp", "Odile", "Byron")
    assert shapers.told()[-1]["lines"][0] == "Scamp was helped by Odile and Byron"


def test_what_a_rerolled_roll_cost_still_stands(shapers):
    shapers.roll(shapers.task("Scamp", spend="boost"), 90)
    shapers.reroll(0, 10)
    first = shapers.told()[1]
    assert (first["status"], first["undone"]) == ("later re-rolled", False)
    assert first["lines"] == ["Scamp: Energy 3 → 2"]


def test_the_party_says_that_an_aptitude_is_learned_when_its_owner_sits_out(shapers):
    form = shapers.task("Odile", aptitude="first aid")
    assert "Learned" in refusal(shapers.roll, form).message
    odds = shapers.call("party_odds", form=form, ids=shapers.ids("Odile"))
    assert list(odds["barred"]) == shapers.ids("Odile")


def test_only_the_roller_needs_the_attribute(shapers):
    shapers.edit("Odile", lambda form: form["sheet"].update(attributes=[]))
    assert shapers.forecast(shapers.task("Scamp", helpers=["Odile"]))["target"] == "61 or under"
    assert refusal(shapers.roll, shapers.task("Odile")).field == "first.attribute"


@pytest.mark.parametrize(
    "name", ["bribe +10", "+10 bribe", "bribe (+10)", "bribe+10", "bribe: + １０"]
)
def test_a_modifier_can_be_named_and_numbered_in_one(name):
    forecast = Evening().forecast({"first": {"modifiers": [{"name": name}]}}, "shapers")
    assert forecast["sums"] == ["Average 50 + bribe 10"]


@pytest.mark.parametrize("name", ["bribe 10", "Level-2", "bribe +10%", "+1 or +2"])
def test_a_number_in_a_name_is_never_guessed_at(name):
    error = refusal(Evening().forecast, {"first": {"modifiers": [{"name": name}]}}, "shapers")
    assert error.field == "first.modifiers.0.amount"


@pytest.mark.parametrize("amount", ["", "0", "10"])
def test_an_amount_in_a_name_counts_once(amount):
    form = {"first": {"modifiers": [{"name": "bribe +10", "amount": amount}]}}
    assert Evening().forecast(form, "shapers")["sums"] == ["Average 50 + bribe 10"]


@pytest.mark.parametrize(
    "modifier",
    [{"name": "bribe +10", "amount": "5"}, {"name": "bribe"}, {"name": "bribe 10", "amount": "0"}],
)
def test_a_named_modifier_is_never_dropped(modifier):
    error = refusal(Evening().forecast, {"first": {"modifiers": [modifier]}}, "shapers")
    assert error.field == "first.modifiers.0.amount"
