"""A pin rolls what it showed, or says why it cannot."""

import re

import pytest

from tests.table.evening import Evening, refusal


def target(table, pin):
    table.call("roll_pin", pin=pin)
    return re.search(r"(?:Needed|against) (\d+)", table.latest["throws"][0]["verdict"]["working"])[
        1
    ]


def change_row(table, name, rows, place, /, **changes):
    table.edit(name, lambda form: form["sheet"][rows][place].update(changes))


@pytest.fixture
def climbing(shapers):
    shapers.edit(
        "Byron", lambda f: f["sheet"]["aptitudes"].append({"name": "Climbng", "points": "6"})
    )
    return shapers.pin(shapers.task("Byron", "Physical Strength", "Climbng"))


def test_a_pin_rolls_with_the_sheet_as_it_is_now(shapers, climbing):
    change_row(shapers, "Byron", "aptitudes", 2, points="9")
    assert [pin["note"] for pin in shapers.pins()] == ["Byron · 67%"]


def test_a_pin_follows_a_rename_and_its_undoing(shapers, climbing):
    change_row(shapers, "Byron", "aptitudes", 2, name="Climbing")
    change_row(shapers, "Byron", "attributes", 0, name="Brawn")
    assert shapers.pins()[0]["name"] == "Average Brawn + Climbing"
    assert target(shapers, climbing) == "64"
    for _ in range(3):
        shapers.undo()
    assert shapers.pins()[0]["name"] == "Average Physical Strength + Climbng"


def test_a_pin_is_not_taken_in_by_a_new_row_of_the_old_name(shapers, climbing):
    change_row(shapers, "Byron", "aptitudes", 2, name="Scaling")
    shapers.edit(
        "Byron", lambda f: f["sheet"]["aptitudes"].insert(0, {"name": "Climbng", "points": "1"})
    )
    assert target(shapers, climbing) == "64"


def test_a_pin_follows_a_rename_that_comes_from_another_phone(shapers, climbing):
    other = Evening(name="b").restore(shapers.backup())
    change_row(other, "Byron", "aptitudes", 2, name="Climbing")
    shapers.act("Odile", "energy+")
    shapers.restore(other.backup(), shapers.plan_restore(other.backup(), shapers)["steps"][0])
    assert target(shapers, climbing) == "64"


def test_a_pin_follows_a_helpers_rename_and_a_row_gained_since(shapers):
    pin = shapers.pin(shapers.task("Scamp", aptitude="Concentration", helpers=["Odile", "Byron"]))
    change_row(shapers, "Byron", "aptitudes", 0, name="Concentration", points="1")
    for name, place in (("Odile", 1), ("Byron", 0)):
        change_row(shapers, name, "aptitudes", place, name="Focus")
    assert shapers.pins()[0]["note"] == "Scamp with Odile and Byron · 80%"
    assert target(shapers, pin) == "80"


def test_an_untrained_pin_keeps_its_penalty_whatever_becomes_of_the_experts_sheet(shapers):
    pin = shapers.pin(shapers.task("Odile", aptitude="Lockpicking", leave=True))
    shapers.call("delete_character", who=shapers.id("Scamp"))
    assert target(shapers, pin) == "36"


def test_a_pin_says_that_its_aptitude_has_gone(shapers, climbing):
    shapers.edit("Byron", lambda form: form["sheet"]["aptitudes"].pop())
    assert shapers.pins()[0]["note"] == "Byron no longer has Climbng."
    assert refusal(target, shapers, climbing).message == "Byron no longer has Climbng."


def test_a_pin_says_that_its_helper_has_gone_until_that_is_undone(shapers):
    pin = shapers.pin(shapers.task("Scamp", helpers=["Odile"]))
    shapers.call("delete_character", who=shapers.id("Odile"))
    assert "helpers is no longer" in refusal(target, shapers, pin).message
    shapers.undo()
    assert target(shapers, pin) == "61"


def resist(chaos, name, /, **asked):
    return {"who": chaos.id(name), "resisting": True, "resist": asked}


def test_a_pin_keeps_leaving_out_a_penalty(chaos):
    chaos.roll(chaos.check("Mara", "fortitude"), 1)
    pin = chaos.pin(resist(chaos, "Mara", name="primal_nature", unrelated=True))
    assert (chaos.pins()[0]["note"], target(chaos, pin)) == ("Mara · 31%", "30")


def test_a_pin_keeps_a_score_that_the_sheet_lacks(chaos):
    pin = chaos.pin(resist(chaos, "Ilya", name="magic", scores={"magic": "35"}))
    assert (target(chaos, pin), chaos.sheet("Ilya")["resists"]["magic"]) == ("35", 35)


def test_anyones_pin_counts_on_from_the_repeats_that_it_showed():
    table = Evening()
    pin = table.pin({"check": {"stat": "stamina", "repeats": {"stamina": "2"}}}, "chaos")
    assert [target(table, pin) for _ in range(2)] == ["12", "13"]
    table.call("new_scene")
    assert target(table, pin) == "10"


def test_a_pin_never_spends_and_says_so(shapers):
    said = shapers.call("pin", game="shapers", form=shapers.task("Scamp", spend="boost"))
    assert said.startswith("Pinned at 56%, less what was for this roll alone")
    assert target(shapers, shapers.pins()[0]["id"]) == "56"
    assert (
        shapers.call("pin", game="shapers", form=shapers.task("Scamp")) == "That is pinned already."
    )


def test_unpinning_is_undone_in_place_and_leaves_newer_pins(shapers):
    first, second = (shapers.pin(shapers.task(name)) for name in ("Scamp", "Odile"))
    shapers.call("unpin", pin=first)
    third = shapers.pin(shapers.task("Byron"))
    shapers.undo()
    assert [pin["id"] for pin in shapers.pins()] == [first, second, third]
    shapers.redo()
    assert [pin["id"] for pin in shapers.pins()] == [second, third]
