"""What a secret roll hides, and what revealing it does, however late."""

import json

import pytest

from tests.table.evening import refusal, verdicts


def public(table):
    """Everything that the log shows or gives out, from the first entry after the table's start."""
    lines = [table.call("next_steps", number=number)["line"] for number in table.entries]
    told = [{**each, "stamp": ""} for each in table.told()[1:]]
    return "\n".join([json.dumps(told), table.export("text"), table.export("csv"), *lines])


def for_all(table, *faces):
    asked = {"form": {}, "ids": table.ids(), "secret": True, "faces": faces}
    return table.call("roll_for_party", **asked)["number"]


def due(chaos, name="Ilya"):
    prompts = chaos.call("cards", ids=chaos.ids(name))[chaos.id(name)]["prompts"]
    return [prompt["offers"][0]["label"].rpartition(" ")[2] for prompt in prompts]


def test_a_secret_roll_gives_nothing_away_until_it_is_revealed(shapers):
    number = for_all(shapers, "77", "88", "04")
    assert "rolled in secret" in public(shapers)
    assert [
        w for w in ("77", "88", "04", "uccess", "Failed", "made it") if w in public(shapers)
    ] == []
    assert shapers.sheet("Scamp")["energy"] == 3
    assert (
        shapers.call("judge_dice", counts=shapers.call("tally", numbers=[number])["so_far"]) == []
    )

    shapers.call("reveal", number=number)
    assert (shapers.sheet("Scamp")["energy"], verdicts(shapers.latest)[0]) == (4, "Lucky success")
    assert "not a secret" in refusal(shapers.call, "reveal", number=number).message


def test_a_peek_shows_the_roll_but_never_shares_it(shapers):
    steps = shapers.call("next_steps", number=for_all(shapers, "77", "88", "04"), peek=True)
    assert verdicts(steps["entry"])[2] == "Lucky success"
    assert steps["line"].endswith("Byron, Odile, Scamp rolled in secret")


def test_the_best_team_and_a_resist_can_be_rolled_in_secret(shapers, chaos):
    [advice] = shapers.call("party_odds", form={}, ids=shapers.ids())["advice"]
    shapers.roll_in_secret(shapers.take(advice["offers"][0]), 77)
    chaos.roll(chaos.check("Mara", "stamina"), 2)
    chaos.roll_in_secret(chaos.take(chaos.next_steps()["offers"][0]), 77)
    assert "77" not in public(shapers) + public(chaos)
    assert due(chaos, "Mara") == []


def test_an_undone_reveal_looks_the_same_whoever_did_best(shapers):
    start, looks = shapers.backup(), set()
    for faces in (("77", "88", "04"), ("04", "77", "88"), ("88", "04", "77")):
        shapers.restore(start).call("reveal", number=for_all(shapers, *faces))
        shapers.undo()
        looks.add(public(shapers))
    assert len(looks) == 1
    shapers.redo()
    assert "By 49" in public(shapers)


@pytest.mark.parametrize("other_step", [False, True])
def test_undoing_a_reveal_covers_the_corrections_that_followed(shapers, other_step):
    shapers.call("reveal", number=shapers.roll_in_secret(shapers.task("Scamp"), 77))
    shapers.amend("5")
    shapers.reroll(0, 88)
    shapers.undo()
    shapers.undo()
    if other_step:
        shapers.roll(shapers.task("Odile"), 41)
        shapers.undo()
    assert shapers.told()[3]["throws"][0]["faces"][0]["shown"] == "77"
    shapers.undo()
    assert [word for word in ("77", "88", "Failed", "e-roll") if word in public(shapers)] == []
    assert ("entered 41" in public(shapers)) == other_step


def test_undoing_a_reveal_covers_the_resist_that_it_led_to_however_far_on(chaos):
    chaos.call("reveal", number=chaos.roll_in_secret(chaos.check("Mara", "stamina"), 2))
    [offer] = chaos.next_steps()["offers"]
    for _ in range(120):
        chaos.act("Ilya", "red+")
    resist = chaos.roll(chaos.take(offer), 77)["number"]
    while chaos.table["latest"] > 2:
        chaos.undo()
    assert chaos.call("entry_views", numbers=[resist])[0]["title"] == "A step after a secret roll"
    assert "Resist" not in public(chaos)


def test_a_note_needs_a_peek_until_its_roll_is_revealed(shapers):
    number = shapers.roll_in_secret(shapers.task("Scamp", spend="boost"), 77)
    shapers.call("annotate", number=number, opened={}, form={"note": "a trap"})
    assert (shapers.told()[-1]["note"], "a trap" in public(shapers)) == (None, False)
    assert shapers.call("next_steps", number=number, peek=True)["entry"]["note"] == "a trap"
    shapers.call("reveal", number=number)
    assert shapers.told()[-1]["note"] == "a trap"
    assert "Energy 3 → 2" in shapers.export("text")
    shapers.undo()
    assert "a trap" not in public(shapers)


def test_a_secret_failure_owes_no_resist_until_it_is_revealed(chaos):
    number = chaos.roll_in_secret(chaos.check("Ilya", "stamina"), 1)
    chaos.roll(chaos.check("Ilya", "stamina"), 10)
    assert due(chaos) == []
    chaos.call("reveal", number=number)
    assert due(chaos) == ["−40"]


@pytest.fixture
def secret(chaos):
    """Ilya fails Fortitude by 1 in secret, and then by 7 in the open."""
    number = chaos.roll_in_secret(chaos.check("Ilya", "fortitude"), 4)
    chaos.roll(chaos.check("Ilya", "fortitude", difficulty="12"), 1)
    return number


def test_a_late_reveal_leaves_a_newer_failure_standing_however_it_is_amended(chaos, secret):
    chaos.call("reveal", number=secret)
    assert chaos.next_steps()["remarks"] == [
        "Ilya has failed again since, and that penalty stands."
    ]
    seen = [due(chaos)]
    for by in ("-5", "8"):
        chaos.amend(by)
        seen.append(due(chaos))
    assert seen == [["−70"]] * 3


def test_the_revealed_failure_counts_once_the_newer_one_is_amended_away(chaos, secret):
    chaos.call("reveal", number=secret)
    chaos.call("amend", number=secret + 1, by="-7")
    assert due(chaos) == ["−10"]


def test_a_late_reveal_never_revives_a_resist_that_is_over(chaos, secret):
    chaos.act("Ilya", "drop fortitude")
    chaos.call("reveal", number=secret)
    chaos.amend("3")
    assert due(chaos) == []


def test_amending_a_revealed_failure_away_does_not_revive_an_older_one_that_is_over(chaos):
    chaos.roll(chaos.check("Ilya", "fortitude"), 2)
    number = chaos.roll_in_secret(chaos.check("Ilya", "fortitude"), 5)
    chaos.act("Ilya", "drop fortitude")
    chaos.call("reveal", number=number)
    assert due(chaos) == ["−10"]
    chaos.amend("-1")
    assert due(chaos) == []


def test_a_miss_revealed_in_a_later_scene_cannot_be_rerolled(shapers):
    number = shapers.roll_in_secret(shapers.task("Scamp"), 90)
    shapers.call("new_scene")
    shapers.call("reveal", number=number)
    assert (shapers.next_steps()["rerolls"], shapers.next_steps()["easier"]) == ([], 0)
    assert "this scene" in refusal(shapers.reroll, 0, 10).message


@pytest.mark.parametrize(("rested", "energy"), [(False, 4), (True, 3)])
def test_a_rest_takes_the_energy_of_a_roll_that_is_revealed_after_it(shapers, rested, energy):
    shapers.act("Scamp", "rest")
    number = shapers.roll_in_secret(shapers.task("Scamp"), "02")
    if rested:
        shapers.act("Scamp", "rest")
    shapers.call("reveal", number=number)
    assert shapers.sheet("Scamp")["energy"] == energy
