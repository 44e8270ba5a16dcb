"""Initiative, and the turn order."""

import pytest

from tests.table.evening import refusal


@pytest.fixture
def fight(chaos):
    """Ilya, Mara and Tomas, in that order."""
    chaos.initiative(Ilya=9, Mara=6, Tomas=3)
    return chaos


def test_shapers_adds_both_agilities_and_those_who_tie_roll_until_they_differ(shapers):
    shapers.faces = [4, 4, 2, 9]
    asked = {"form": {}, "ids": shapers.ids("Byron", "Odile", "Scamp"), "faces": ["0", "5", "6"]}
    shapers.call("roll_initiative", **asked)
    assert shapers.order() == ["Scamp", "Byron", "Odile"]
    assert shapers.latest["lines"][0] == "Scamp 19 (d10: 6 + Physical Agility 7 + Mental Agility 6)"
    assert len(shapers.latest["gm_lines"]) == 2


def test_chaos_takes_the_gms_dice_or_typed_numbers_and_two_who_tie_both_act(chaos):
    form = {"dice": "2d6", "scores": {chaos.id("Tomas"): " ７"}}
    chaos.call("roll_initiative", form=form, ids=chaos.ids(), faces=["1", "1", "3", "4"])
    assert [chaos.turn(), *(chaos.next_turn() for _ in range(3))] == [
        (1, "Mara"),
        (1, "Tomas"),
        (1, "Ilya"),
        (2, "Mara"),
    ]


@pytest.mark.parametrize(("form", "field"), [({"dice": "d"}, "dice"), ({"dice": ""}, "dice")])
def test_bad_dice_are_refused_at_their_field(chaos, form, field):
    assert refusal(chaos.call, "roll_initiative", form=form, ids=chaos.ids()).field == field


@pytest.mark.parametrize("how", ["leave_turns", "delete_character"])
def test_removing_the_last_on_their_turn_gives_the_first_in_the_next_round(fight, how):
    assert [fight.next_turn(), fight.next_turn()][-1] == (1, "Tomas")
    fight.call(how, who=fight.id("Tomas"))
    assert (fight.turn(), fight.order()) == ((2, "Ilya"), ["Ilya", "Mara"])
    fight.undo()
    assert fight.turn() == (1, "Tomas")


def test_joining_or_reordering_leaves_the_turn_where_it_is_and_counts_nothing_down(fight):
    fight.condition("Mara", "Dazzled", lasts="rounds", rounds="1")
    fight.next_turn()
    fight.npc("Dog")
    fight.call("join_turns", who=fight.id("Dog"), score="8")
    assert (fight.turn(), fight.order()) == ((1, "Mara"), ["Ilya", "Dog", "Mara", "Tomas"])
    fight.call("move_in_turns", who=fight.id("Tomas"), by=-1)
    assert (fight.turn(), fight.tags("Mara")) == ((1, "Mara"), ["Dazzled · 1 round"])


@pytest.mark.parametrize(
    ("by", "rest"), [(-1, [(1, "Tomas"), (2, "Mara")]), (1, [(1, "Tomas"), (2, "Ilya")])]
)
def test_moving_whoever_acts_gives_nobody_two_turns_or_none(fight, by, rest):
    fight.next_turn()
    fight.call("move_in_turns", who=fight.id("Mara"), by=by)
    assert [fight.next_turn(), fight.next_turn()] == rest


def test_one_who_joins_above_whoever_acts_waits_for_the_next_round(fight):
    fight.npc("Dog")
    fight.call("join_turns", who=fight.id("Dog"), score="20")
    assert [fight.next_turn() for _ in range(3)] == [(1, "Mara"), (1, "Tomas"), (2, "Dog")]


def test_rounds_go_as_the_bearers_turns_end_and_undo_gives_back_what_expired(fight):
    fight.condition("Ilya", "Blessed", lasts="rounds", rounds="1")
    fight.condition("Mara", "Slowed", amount="2", lasts="rounds", rounds="2")
    for _ in range(3):
        fight.next_turn()
    assert fight.tags("Ilya") + fight.tags("Mara") == [
        "Blessed · 1 round",
        "Slowed · 2 harder · 1 round",
    ]
    fight.next_turn()
    assert (fight.latest["lines"], fight.tags("Ilya")) == (["Ilya: no longer Blessed"], [])
    fight.undo()
    assert (fight.turn(), fight.tags("Ilya")) == ((2, "Ilya"), ["Blessed · 1 round"])
    fight.call("end_turns")
    assert fight.tags("Ilya") + fight.tags("Mara") == []


def test_rounds_go_by_for_those_who_are_out_or_take_no_turns(fight):
    fight.call("leave_turns", who=fight.id("Tomas"))
    fight.move("Mara", "red", 9)
    for name in ("Mara", "Tomas"):
        fight.condition(name, "Burning", lasts="rounds", rounds="1")
    assert fight.next_turn() == (2, "Ilya")
    assert fight.tags("Mara") + fight.tags("Tomas") == ["At the Red Limit"]


def test_whoever_is_out_is_passed_over_unless_the_gm_includes_them(fight):
    for name in ("Ilya", "Mara", "Tomas"):
        fight.move(name, "blood", -20)
    assert "Everyone is out" in refusal(fight.next_turn).message
    fight.call("include_in_turns", who=fight.id("Tomas"), on=True)
    assert [fight.next_turn(), fight.next_turn()] == [(1, "Tomas"), (2, "Tomas")]


def test_next_turn_leaves_the_last_roll_open_and_the_log_unflooded(fight):
    number = fight.roll(fight.check("Ilya", "speed"), 1)["number"]
    before = fight.export("text").count("\n")
    for _ in range(6):
        fight.next_turn()
    assert fight.export("text").count("\n") == before + 2
    assert fight.call("amend", number=number, by="-2")


def test_a_new_scene_ends_the_turns(fight):
    fight.call("new_scene")
    assert refusal(fight.next_turn).message == "Nobody is taking turns."
    fight.undo()
    assert fight.turn() == (1, "Ilya")


def test_there_is_a_limit(chaos):
    for name in "ABCD":
        chaos.npc(f"{name} ×25")
    assert "100" in refusal(chaos.call, "roll_initiative", form={}, ids=chaos.ids()).message
