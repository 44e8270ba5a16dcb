from functools import reduce

import pytest

from rollwise import tray
from rollwise.tray.play import add_dice
from tests.screens.phone import Phone
from tests.table.evening import Evening, refusal


def forecast(notation, **more):
    return Evening().forecast({"notation": notation, **more}, "dice")


def test_the_chance_of_a_total_is_shown_and_marked_on_the_chart():
    shown = forecast("2d6", goal="10")
    assert (shown["chance"], shown["sums"]) == ("16.67%", ["From 2 to 12, mean 7"])
    assert [bar["label"] for bar in shown["odds"] if bar["tone"] == "success"] == ["10", "11", "12"]
    assert forecast("2d6", goal="4", at_most=True)["chance"] == "16.67%"


@pytest.mark.parametrize("notation", ["d1", "d20-30", "200d6", "40d20kh10", "d1000"])
@pytest.mark.parametrize("goal", ["", "-5", "170", "99999"])
def test_a_chart_covers_every_total_in_few_bars(notation, goal):
    bars = forecast(notation, goal=goal)["odds"]
    assert sum(bar["share"] for bar in bars) == pytest.approx(1)
    assert len(bars) <= 41


def test_dice_too_many_to_chart_still_roll():
    assert forecast("200d1000kh100")["advice"][0].startswith("No chart")
    entry = Evening().roll({"notation": "200d1000kh100"}, game="dice")
    assert len(entry["throws"][0]["verdict"]["dropped"]) == 100


def test_tapping_builds_notation():
    notation = ""
    for more in ("d6", "+1", "d6", "d%", "−1", "−1"):
        notation = add_dice(notation, more)
    assert notation == "2d6+d%-1"


def test_a_face_that_a_die_lacks_is_refused_at_that_die():
    assert refusal(Evening().roll, {"notation": "d8+d4"}, 8, 5, game="dice").field == "faces.1"


@pytest.mark.parametrize(
    ("typed", "taps", "made"),
    [
        ("3", ["d6"], "3d6"),
        (" ３ ", ["d6", "d6"], "4d6"),
        ("", ["+1", "+1", "d8"], "d8+2"),
        ("2d6+", ["d4"], "2d6+d4"),
        ("d8+1 # axe", ["d8"], "2d8+1 # axe"),
        ("d6!*2", ["d6", "+1"], "d6!*2+d6+1"),
    ],
)
def test_tapping_carries_on_from_what_was_typed(typed, taps, made):
    assert reduce(add_dice, taps, typed) == made


@pytest.mark.parametrize("notation", ["d%", "d66", "d1000", "d100*10", "d47"])
def test_a_flat_die_looks_flat_wherever_the_goal_cuts_it(notation):
    bars = forecast(notation, goal="50")["chart"]
    assert len({bar["height"] for bar in bars}) == 1
    assert sum(bar["width"] for bar in bars) == len(tray.parse(notation).odds)


def test_real_dice_that_roll_again_are_asked_for_and_can_be_taken_back():
    phone = Phone(Evening())
    phone.tap("Dice")
    phone.fill("Dice", "2d6! fire")
    phone.enter("3", "6")
    assert ("d6 again · 3 of 3" in phone.text, phone.table.entries) == (True, {})
    phone.tap("6", "Take the last back", "Take the last back", "6", "2")
    assert (phone.result, phone.table.latest["title"]) == (["Total 11"], "2d6! [fire]")


def test_each_reading_is_one_tap():
    phone = Phone(Evening())
    phone.tap("Dice")
    phone.fill("Dice", "2d6>7")
    phone.tap("The chance that the total is 8")
    assert (phone.odds, "2 d6." in phone.text) == ("2d6, at least 8 42%", True)


def test_pins_named_rolls_and_initiative_take_all_of_it():
    table = Evening("chaos")
    rolls = [{"name": "Fire bolt (d6!+1)*2 fire", "dice": ""}]
    table.edit("Mara", lambda form: form.update(rolls=rolls))
    assert table.characters[table.id("Mara")]["rolls"] == [
        {"name": "Fire bolt", "dice": "(d6!+1)*2 [fire]"}
    ]
    table.call("pin", game="dice", form={"notation": "W66 # omen"})
    table.faces = [3, 5]
    table.call("roll_pin", pin=next(iter(table.table["pins"])))
    assert table.latest["throws"][0]["verdict"]["text"] == "Total 35"
    table.faces = [6, 2]
    faces = ["6", None, "1", "6", "3"]
    table.call("roll_initiative", form={"dice": "d6!"}, ids=table.ids(), faces=faces)
    assert [each["score"] for each in table.table["turns"]["order"]] == [15, 8, 1]


def test_a_result_with_many_dice_shows_those_that_count():
    phone = Phone(Evening())
    phone.tap("Dice")
    phone.fill("Dice", "5d10cs>=7")
    phone.enter("1", "2", "3", "8", "9")
    outcome = phone.page["screen"]["dock"]["result"]["outcome"]
    assert ([each["shown"] for each in outcome["faces"]], outcome["more"]) == (
        ["8", "9", "1"],
        "2 more",
    )
