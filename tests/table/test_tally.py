def counted(table, who=""):
    counts = None
    for number in table.entries:
        counts = table.call("tally", numbers=[number], who=who, so_far=counts)["so_far"]
    return counts


def test_each_die_is_counted_once_as_it_first_fell(shapers):
    shapers.roll(shapers.task("Scamp"), 60)
    shapers.amend("10")
    shapers.roll(shapers.task("Scamp"), 90)
    shapers.reroll(0, 10)
    shapers.roll(shapers.task("Scamp"), 20)
    shapers.undo()
    entered = counted(shapers)["entered"]
    faces = [
        place + 1 for place, n in enumerate(entered["dice"]["d100"]["counts"]) for _ in range(n)
    ]
    assert (faces, entered["successes"], entered["tries"]) == ([10, 60, 90], 1, 3)


def test_app_dice_real_dice_and_characters_are_kept_apart(chaos):
    for _ in range(40):
        chaos.roll(chaos.check("Mara", "speed"), 10)
    chaos.roll(chaos.check("Ilya", "speed"))
    [mara] = chaos.call("judge_dice", counts=counted(chaos, chaos.id("Mara")))
    [ilya] = chaos.call("judge_dice", counts=counted(chaos, chaos.id("Ilya")))
    assert (mara["title"], ilya["title"]) == ("Real dice, entered", "Rolled by the app")
    assert [finding["verdict"]["kind"] for finding in mara["findings"]] == ["suspect"] * 2
    assert [finding["verdict"]["kind"] for finding in ilya["findings"]] == ["too few"] * 2
