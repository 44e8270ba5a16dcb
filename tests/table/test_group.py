import pytest

from tests.table.evening import refusal, verdicts

PERCEPTION = {"check": {"stat": "perception", "difficulty": "14"}}


def chances(table, form):
    odds = table.call("party_odds", form=form, ids=table.ids())
    return odds, [odds["chances"].get(who, {}).get("chance") for who in table.ids()]


def test_each_chance_and_the_partys(chaos):
    odds, each = chances(chaos, PERCEPTION)
    assert each == ["70%", "30%", "20%"]
    together = [odds[key]["chance"] for key in ("at_least_one", "everyone", "nobody")]
    assert together == ["83.2%", "4.2%", "16.8%"]


def test_an_aptitude_that_one_sheet_has_as_learned_bars_the_rest(shapers):
    form = {"first": {"aptitude_name": "Lockpicking"}}
    odds, each = chances(shapers, form)
    assert each == [None, None, "60%"]
    assert "Learned" in odds["barred"][shapers.id("Byron")]
    shapers.call("roll_for_party", form=form, ids=shapers.ids())
    assert [throw["name"] for throw in shapers.latest["throws"]] == ["Scamp"]
    form["first"]["leave"] = True
    assert chances(shapers, form)[1] == ["38%", "33%", "60%"]


def test_the_best_team_may_leave_out_the_highest_aptitude(shapers):
    shapers.edit("Scamp", lambda form: form["sheet"]["attributes"][0].update(points="30"))
    odds, _ = chances(shapers, {"first": {"aptitude_name": "Bravery"}})
    [advice] = odds["advice"]
    assert advice["text"] == "Best team: Scamp rolls, helped by Odile. 87 or under, 87%."
    assert shapers.forecast(shapers.take(advice["offers"][0]))["chance"] == "87%"


@pytest.mark.parametrize(
    ("names", "chance", "everyone", "found"),
    [
        (["Mara"], "50%", False, "Target 12 gives 50%"),
        (["Mara"], "100", False, "Target 7 gives 100%"),
        (["Mara"], "0", False, "Target 17 gives 0%"),
        ([], "80", False, "Target 14 gives 83%"),
        ([], "40,5", True, "Target 10 gives 42%"),
    ],
)
def test_aiming_finds_the_nearest_target(chaos, names, chance, everyone, found):
    asked = {"ids": chaos.ids(*names), "chance": chance, "everyone": everyone}
    aimed = chaos.call("aim", form=PERCEPTION, **asked)
    assert aimed["text"] == found
    assert aimed["changes"] == {"check.difficulty": found.split()[1]}


@pytest.mark.parametrize(
    ("chance", "found"),
    [("38", "Hard gives 38%"), ("100", "Difficulty 87 gives 95%"), ("0", "Difficulty −3 gives 5%")],
)
def test_aiming_stops_where_luck_does(shapers, chance, found):
    assert shapers.call("aim", form={}, ids=shapers.ids("Byron"), chance=chance)["text"] == found


def test_aiming_counts_each_of_those_who_are_alike(shapers):
    shapers.call("duplicate_character", who=shapers.id("Byron"))
    asked = {"ids": shapers.ids("Byron", "Byron (copy)"), "chance": "14.4", "everyone": True}
    assert shapers.call("aim", form={}, **asked)["text"] == "Hard gives 14%"  # 38% twice


def test_a_chance_over_100_is_refused(chaos):
    assert refusal(chaos.call, "aim", form={}, ids=chaos.ids(), chance="101").field == "chance"


def test_a_party_roll_is_ranked_settled_and_undone_as_one(chaos):
    before = chaos.party
    form = {"check": {"stat": "stamina"}}
    chaos.call("roll_for_party", form=form, ids=chaos.ids(), faces=["1", "4", "0"])
    assert chaos.latest["headline"] == "1 of 3 made it"
    assert verdicts(chaos.latest) == ["Success by 8", "Near miss by 1", "Failed by 4"]
    assert [offer["label"] for offer in chaos.next_steps()["offers"]] == [
        "Mara: Resist Knockout at −10",
        "Ilya: Resist Knockout at −40",
    ]
    chaos.undo()
    assert chaos.party == before
