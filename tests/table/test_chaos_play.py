import pytest

from rollwise.outcomes import Verdict
from rollwise.records import load
from tests.table.evening import Evening, refusal, verdicts


def prompts(chaos, name):
    return chaos.call("cards", ids=chaos.ids(name))[chaos.id(name)]["prompts"]


def test_a_third_stamina_check_leads_to_its_resist(chaos):
    for face in (10, 10, 4):
        entry = chaos.roll(chaos.check("Mara", "stamina"), face)
    [verdict] = [throw["verdict"] for throw in entry["throws"]]
    assert (verdict["text"], verdict["working"]) == (
        "Failed by 3",
        "10 against 13: 4 + Stamina 6",
    )
    assert "Must stop" in verdict["meaning"][0]
    [offer] = chaos.next_steps()["offers"]
    form = chaos.take(offer)
    forecast = chaos.forecast(form)
    assert (forecast["target"], forecast["chance"]) == ("20 or under", "21%")
    assert verdicts(chaos.roll(form, "20")) == ["Only just holds"]
    assert prompts(chaos, "Mara") == []


def test_anyone_is_asked_for_the_score_and_keeps_the_penalty_and_red():
    table = Evening()
    check = {"stat": "stamina", "score": "6", "repeats": {"stamina": "2"}}
    table.roll({"check": check, "red": "1"}, 4, game="chaos")
    [offer] = table.next_steps()["offers"]
    form = table.form().choose(offer["changes"])
    assert form.error["field"] == "resist.scores.knockout"
    assert form.choose({"resist.scores.knockout": "60"}).odds["forecast"]["chance"] == "21%"


def test_repeats_count_by_character_and_stat_until_a_new_scene(chaos):
    def targets():
        asked = (
            ("Ilya", "stamina"),
            ("Ilya", "fortitude"),
            ("Tomas", "stamina"),
            ("Ilya", "speed"),
        )
        return [chaos.forecast(chaos.check(*each))["target"][-2:] for each in asked]

    chaos.roll(chaos.check("Ilya", "stamina"), 10)
    chaos.roll(chaos.check("Ilya", "speed"), 10)
    assert targets() == ["11", "10", "10", "10"]
    chaos.set_rules(repeat_step="2")
    assert targets()[0] == "12"
    chaos.call("new_scene")
    assert targets()[0] == "10"
    chaos.undo()
    assert targets()[0] == "12"


def test_fortitudes_resist_keeps_coming_until_the_source_is_gone(chaos):
    chaos.roll(chaos.check("Ilya", "fortitude"), 3)
    [prompt] = prompts(chaos, "Ilya")
    primal, concentration, gone = prompt["offers"]
    assert primal["label"] == "Resist Primal Nature at −20"
    assert chaos.forecast(chaos.take(concentration))["target"] == "35 or under"
    failed = chaos.roll(chaos.take(primal), 31)
    assert failed["throws"][0]["verdict"]["meaning"] == ["That probably breaks the character."]
    chaos.call("new_scene")
    due, broken = prompts(chaos, "Ilya")
    assert due == prompt
    chaos.act("Ilya", broken["offers"][1]["action"])
    chaos.act("Ilya", gone["action"])
    assert prompts(chaos, "Ilya") == []


def test_amending_works_the_follow_up_out_again(chaos):
    chaos.roll(chaos.check("Ilya", "fortitude"), 4)
    chaos.roll(chaos.check("Ilya", "fortitude"), 3)
    owed = [prompts(chaos, "Ilya")[0]["text"]]
    for by in ("2", "-5"):
        chaos.amend(by)
        owed.append(prompts(chaos, "Ilya")[0]["text"])
    assert owed == [f"Ilya failed Fortitude by {by}." for by in (3, 5, 1)]
    assert chaos.sheet("Ilya")["wear"]["checks"] == {"fortitude": 2}


def test_a_missing_resist_score_is_asked_for_once(chaos):
    form = {"who": chaos.id("Mara"), "resisting": True, "resist": {"name": "magic"}}
    assert refusal(chaos.roll, form).field == "resist.scores.magic"
    chaos.roll({**form, "resist": {"name": "magic", "scores": {"magic": "35"}}}, "00")
    assert verdicts(chaos.latest) == ["Holds by luck"]
    assert chaos.forecast(form)["target"] == "25 or under"


def test_ki_is_taken_from_the_sheet_and_refilled_by_hand(chaos):
    form = chaos.check("Ilya", "strength", ki="2")
    assert chaos.forecast(form)["hints"]["ki.1"] == "70%"
    for _ in range(2):
        assert verdicts(chaos.roll(form, 3)) == ["Only just made it"]
    assert refusal(chaos.roll, form).message == "There is only 1 Ki left."
    chaos.act("Ilya", "refill")
    assert chaos.act("Ilya", "ki+") == "Nothing to change."
    assert chaos.sheet("Ilya")["ki"] == 5


@pytest.mark.parametrize(
    ("stat", "score", "difficulty", "face", "rules", "meaning"),
    [
        ("perception", 10, 14, 9, {}, "3 bonuses: 3 more details."),
        ("perception", 10, 14, 9, {"whole_margin": "1"}, "5 bonuses: 5 more details."),
        ("speed", 7, 10, 9, {}, "4 bonuses: 13 kph (jog 9, sprint 27)."),
        ("speed", 5, 10, 8, {}, "1 bonus: 9.3 kph (jog 8.3, sprint 25)."),
        ("speed", 15, 10, 10, {"speed_rate": "2"}, "13 bonuses: 35 kph (jog 11.7, sprint 35)."),
        ("speed", 4, 10, 10, {}, "2 bonuses: 2 kph faster than a jog."),
        ("strength", 5, 10, 7, {}, "Just enough, with no bonus."),
        ("wisdom", 5, 10, 4, {}, "Close, or just the gist, but still a failure."),
        (
            "perception",
            3,
            10,
            9,
            {"low_scores_fail": "1"},
            "At this table, a score so low always fails.",
        ),
        (
            "stamina",
            5,
            10,
            2,
            {"resist_penalty": "5"},
            "Resist Knockout at −15.",
        ),
    ],
)
def test_what_a_result_means(stat, score, difficulty, face, rules, meaning):
    table = Evening()
    table.set_rules(**rules)
    form = {"check": {"stat": stat, "score": str(score), "difficulty": str(difficulty)}}
    verdict = table.roll(form, face, game="chaos")["throws"][0]["verdict"]
    assert load(verdict, Verdict, "").lines[0] == meaning


@pytest.mark.parametrize(
    ("check", "advice"),
    [
        ({"stat": "beauty"}, "Beauty has rules of its own"),
        ({"score": "15", "difficulty": "26"}, "Impossible"),
        ({"score": "14+3", "difficulty": "16"}, "Certain"),
    ],
)
def test_advice_comes_before_the_roll(check, advice):
    forecast = Evening().forecast({"check": check}, "chaos")
    assert [*forecast["advice"], forecast["headline"]][0].startswith(advice)


def test_a_table_rule_out_of_range_is_refused(chaos):
    assert refusal(chaos.set_rules, repeat_step="3").field == "rules.repeat_step"


def test_a_resists_penalty_lasts_exactly_as_long_as_it_is_due(chaos):
    def target(**more):
        resist = {"name": "knockout", "failed_by": "9", **more}
        return chaos.forecast({"who": chaos.id("Ilya"), "resisting": True, "resist": resist})[
            "target"
        ]

    chaos.call(
        "roll_for_party", form={"check": {"stat": "stamina"}}, ids=chaos.ids(), faces=["1"] * 3
    )
    assert (target(), target(unrelated=True)) == ("5 or under", "45 or under")
    form = {"resisting": True, "resist": {"name": "knockout"}}
    chaos.call("roll_for_party", form=form, ids=chaos.ids(), faces=["10"] * 3)
    assert verdicts(chaos.latest) == [
        "Resist holds by 45",
        "Only just holds",
        "Resist fails by 5",
    ]
    assert target() == "45 or under"
