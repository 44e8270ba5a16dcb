import pytest

from tests.table.evening import refusal, verdicts

STAMINA = {"check": {"stat": "stamina"}}


def call(network, form, **more):
    network.gm.call("call_check", form=form, ids=network.gm.ids(), **more)
    network.sync()


def standing(device):
    answers = [each for each in device.entries.values() if each.get("answers")]
    kept = [each for each in answers if not (each.get("undone") or each.get("replaced"))]
    return sorted(text for each in kept for text in verdicts(each))


def test_the_gms_wounds_are_in_the_target_on_the_players_phone(night):
    night.gm.act("Ilya", "red+")
    night.gm.act("Ilya", "red+")
    call(night, {"check": {"stat": "agility"}})
    assert night["Ilya"].answer(3, ki="1")["throws"][0]["verdict"]["working"].count(" against 12:")
    assert night.everywhere(lambda each: each.sheet("Ilya")["ki"]) == 4


@pytest.mark.parametrize("gm_first", [True, False])
@pytest.mark.parametrize(("by_gm", "owed"), [(2, {"stamina": {"1": 3}}), (9, {})])
def test_a_call_that_both_roll_is_answered_once_by_the_gm(night, gm_first, by_gm, owed):
    call(night, STAMINA)
    rolls = [lambda: night.gm.answer(by_gm, name="Mara"), lambda: night["Mara"].answer(1, ki="1")]
    for roll in rolls if gm_first else reversed(rolls):
        night.wait(seconds=1)
        roll()
    assert len(night.everywhere(standing)) == 1
    sheet = night.everywhere(lambda each: each.sheet("Mara"))
    assert (sheet["ki"], sheet["owed"], sheet["wear"]["checks"]) == (5, owed, {"stamina": 1})
    assert "[another phone's roll stands]" in night["Mara"].export("text")
    assert night["Mara"].table["latest"] == 0


def test_an_answer_is_given_once_but_again_after_an_undo(night):
    call(night, STAMINA)
    night["Mara"].answer(9)
    night.sync()
    assert "rolled already" in refusal(night.gm.answer, 1, name="Mara").message
    night["Mara"].undo()
    night.sync()
    night.gm.answer(10, name="Mara")
    night.sync()
    assert "cannot be redone" in refusal(night["Mara"].redo).message
    assert night.everywhere(standing) == ["Success by 5"]


def test_undo_takes_back_a_call_and_brings_back_the_one_before(tuesday):
    def called(device):
        return device.table["call"] and device.table["call"]["id"]

    call(tuesday, {})
    first = tuesday.everywhere(called)
    call(tuesday, {}, against={"who": tuesday.gm.id("Odile"), "form": {}})
    for expected in (first, None):
        tuesday.gm.undo()
        assert tuesday.everywhere(called) == expected
    tuesday.gm.redo()
    assert tuesday.everywhere(called) == first


def test_an_answer_to_a_call_that_is_over_is_refused_once_that_is_known(night):
    call(night, STAMINA)
    old = night.gm.table["call"]["id"]
    call(night, {})
    asked = {"call": old, "ids": night.gm.ids("Mara")}
    assert "moved on" in refusal(night["Mara"].call, "answer_call", **asked).message


@pytest.mark.parametrize(
    ("stat", "resist"), [("stamina", "knockout"), ("fortitude", "primal_nature")]
)
def test_a_called_resist_has_the_penalty_of_a_check_that_the_gm_rolled(night, stat, resist):
    night.gm.roll(night.gm.check("Mara", stat), 2)
    form = {"resisting": True, "resist": {"name": resist}}
    odds = night.gm.call("party_odds", form=form, ids=night.gm.ids("Mara"))
    call(night, form)
    chance = night["Mara"].answer(50)["throws"][0]["chance"]
    assert f"{chance:.0%}" == odds["at_least_one"]["chance"] == {"stamina": "21%"}.get(stat, "1%")


def test_one_roll_corrected_on_two_phones_is_corrected_once(tuesday):
    call(tuesday, {})
    tuesday["Scamp"].answer(90)
    tuesday.sync()
    tuesday["Scamp"].reroll(0, 10)
    tuesday.gm.call("amend", number=max(tuesday.gm.entries), by="40")
    assert tuesday.everywhere(standing) == ["Success by 5"]
    assert tuesday.everywhere(lambda each: each.sheet("Scamp")["energy"]) == 3
    assert "stays: it was" in tuesday["Scamp"].undo()


def test_the_party_against_an_npc_whose_sheet_stays_with_the_gm(tuesday):
    gm = tuesday.gm
    sheet = {"attributes": [{"name": "Physical Strength", "points": "9"}], "shaping": "77"}
    guard = gm.call("add_character", form={"name": "Guard", "npc": True, "sheet": sheet})
    call(tuesday, {}, against={"who": guard, "form": {}})
    gm.answer(49, name="Guard")
    tuesday["Byron"].answer(40)
    tuesday["Odile"].answer(50, spend="boost")
    tuesday.sync()
    gm.call("end_call", call=gm.table["call"]["id"])
    assert gm.latest["lines"] == [
        "Byron against Guard: Byron wins by 8",
        "Odile against Guard: Guard wins by 3",
    ]
    assert tuesday.everywhere(lambda each: each.table["call"]) is None
    assert guard not in tuesday["Byron"].everyone


def test_one_player_against_another_who_defends(tuesday):
    gm = tuesday.gm
    gm.call("call_check", form={}, ids=gm.ids("Byron"), against={"who": gm.id("Odile"), "form": {}})
    tuesday.sync()
    tuesday["Byron"].answer(50, spend="defence")
    tuesday["Odile"].answer(48, spend="defence")
    tuesday.sync()
    gm.call("call_check", form={}, ids=gm.ids())
    assert gm.latest["lines"][0] == "Byron against Odile: Odile wins by 1"
    assert [gm.sheet(name)["energy"] for name in ("Byron", "Odile")] == [2, 3]


def test_chaos_has_no_opposed_call(night):
    against = {"who": night.gm.id("Mara"), "form": {}}
    assert "no opposed rolls" in refusal(call, night, {}, against=against).message


def test_a_call_follows_an_aptitude_that_is_renamed_or_merged(tuesday):
    gm, byron = tuesday.gm, tuesday["Byron"]
    gm.call("call_check", form={"first": {"aptitude_name": "Bravery"}}, ids=gm.ids())
    byron.edit("Byron", lambda form: form["sheet"]["aptitudes"][0].update(name="Courage"))
    tuesday.sync()
    gm.call("merge_names", old="Bravery", new="Courage")
    tuesday.sync()
    sums = [each.answer(50)["throws"][0]["verdict"]["sum"] for each in (byron, tuesday["Scamp"])]
    assert [each.rpartition("+ ")[2] for each in sums] == ["Courage 5", "Courage 2"]
