import pytest

from rollwise.tray.play import add_dice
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
