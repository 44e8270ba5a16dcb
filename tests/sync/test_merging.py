"""Two phones change one thing while out of touch, and every phone ends with the same."""

from datetime import timedelta

import pytest

from rollwise.storage.counts import MOST_MOVES
from rollwise.storage.migrations import age_of
from tests.sync.network import Device, Network, forged
from tests.table.evening import refusal


def track(network, name, key):
    return network.everywhere(lambda device: device.sheet(name)[key])


def set_track(network, name, **values):
    network.gm.edit(name, lambda form: form["sheet"].update(values))
    network.sync()


def aptitudes(device, name="Scamp"):
    return [(row["name"], row["points"]) for row in device.sheet(name)["aptitudes"]]


def test_the_gms_wounds_and_a_players_ki_both_stand(night):
    night.gm.act("Ilya", "red+")
    night.gm.act("Ilya", "red+")
    night["Ilya"].roll(night["Ilya"].check("Ilya", "speed", ki="1"), 5)
    assert (track(night, "Ilya", "red"), track(night, "Ilya", "ki")) == (2, 4)


def test_undo_takes_back_only_this_phones_step(night):
    night["Ilya"].act("Ilya", "red+")
    night.sync()
    night.gm.act("Ilya", "red+")
    night.gm.act("Ilya", "red+")
    night.sync()
    night["Ilya"].undo()
    assert track(night, "Ilya", "red") == 2
    night["Ilya"].redo()
    assert track(night, "Ilya", "red") == 3


def test_two_rests_at_once_are_one(tuesday):
    set_track(tuesday, "Scamp", energy="1")
    for device in (tuesday.gm, tuesday["Scamp"]):
        device.act("Scamp", "rest")
    assert track(tuesday, "Scamp", "energy") == 3


def test_what_is_spent_offline_after_a_rest_comes_off_it(tuesday):
    set_track(tuesday, "Scamp", energy="1")
    tuesday.gm.call("act", ids=tuesday.gm.ids(), action="rest")
    tuesday.wait(minutes=1)
    tuesday["Scamp"].act("Scamp", "energy-")
    assert track(tuesday, "Scamp", "energy") == 2


def test_a_refill_counts_though_the_gm_had_not_heard_of_the_spending(night):
    night["Ilya"].act("Ilya", "ki-")
    night.wait(minutes=1)
    night.gm.act("Ilya", "refill")
    assert track(night, "Ilya", "ki") == 5
    night.gm.undo()
    assert track(night, "Ilya", "ki") == 4


def test_undoing_a_cost_after_a_rest_gives_nothing_back(tuesday):
    tuesday["Scamp"].act("Scamp", "energy-")
    tuesday.sync()
    tuesday.gm.act("Scamp", "rest")
    tuesday.sync()
    tuesday["Scamp"].undo()
    assert track(tuesday, "Scamp", "energy") == 3


def test_the_last_ki_spent_twice_is_said_to_be_overspent(night):
    set_track(night, "Ilya", ki="1")
    for device in (night.gm, night["Ilya"]):
        device.roll(device.check("Ilya", "speed", ki="1"), 5)
    assert track(night, "Ilya", "ki") == 0
    log = night.everywhere(lambda device: device.export("text").count("Ki was overspent"))
    assert (log, night.gm.export("text").count("Speed against 10:")) == (1, 2)
    night.gm.undo()
    assert track(night, "Ilya", "ki") == 0


def test_a_rename_and_new_points_both_stand(tuesday):
    tuesday["Scamp"].edit("Scamp", lambda form: form["sheet"]["aptitudes"][2].update(name="Locks"))
    tuesday.gm.edit("Scamp", lambda form: form["sheet"]["aptitudes"][2].update(points="7"))
    assert tuesday.everywhere(aptitudes)[2] == ("Locks", 7)


def test_rows_that_two_phones_add_and_remove_all_stand_and_undo_leaves_the_others(tuesday):
    def add(name):
        return lambda form: form["sheet"]["aptitudes"].append({"name": name, "points": "1"})

    tuesday["Scamp"].edit("Scamp", add("Climbing"))
    tuesday.gm.edit("Scamp", add("Swim/dive"))
    tuesday.gm.edit("Scamp", lambda form: form["sheet"]["aptitudes"].pop(0))
    names = {name for name, _ in tuesday.everywhere(aptitudes)}
    assert names == {"Bravery", "Lockpicking", "Climbing", "Swim/dive"}
    tuesday["Scamp"].undo()
    assert {name for name, _ in tuesday.everywhere(aptitudes)} == names - {"Climbing"}


def test_of_two_notes_the_later_stands_and_the_log_has_the_other(night):
    night["Mara"].edit("Mara", lambda form: form.update(shared_notes="first"))
    night.wait(seconds=5)
    night.gm.edit("Mara", lambda form: form.update(shared_notes="second"))
    mara = night.gm.id("Mara")
    assert night.everywhere(lambda each: each.characters[mara]["shared_notes"]) == "second"
    written = night.everywhere(lambda each: {e["texts"].get("shared_notes") for e in each.told()})
    assert written == {None, "first", "second"}


def test_a_prompt_stays_dismissed(night):
    def prompts(device):
        return device.call("cards", ids=device.ids("Mara"))[device.id("Mara")]["prompts"]

    night["Mara"].roll(night["Mara"].check("Mara", "stamina"), 2)
    assert night.everywhere(prompts)[0]["text"] == "Mara failed Stamina by 3."
    night["Mara"].act("Mara", "drop stamina")
    night.wait(seconds=5)
    night.gm.act("Mara", "red+")
    assert (night.everywhere(prompts), track(night, "Mara", "red")) == ([], 2)


def test_repeats_made_on_two_phones_add_up_and_end_with_the_scene(night):
    def target(device):
        return device.forecast(device.check("Ilya", "stamina"))["target"]

    for scene in range(2):
        for device in (night.gm, night["Ilya"]):
            device.roll(device.check("Ilya", "stamina"), 10)
        assert night.everywhere(target) == "Target 12", scene
        night["Ilya"].undo()
        assert night.everywhere(target) == "Target 11"
        night.gm.call("new_scene")
        assert night.everywhere(target) == "Target 10"


def test_a_character_deleted_while_their_player_rolls_comes_back_with_the_rolls_effects(night):
    night.gm.call("delete_character", who=night.gm.id("Ilya"))
    night["Ilya"].roll(night["Ilya"].check("Ilya", "stamina", ki="2"), 1)
    assert night.everywhere(lambda each: len(each.characters)) == 2
    assert "Stamina against 10" in night["Mara"].export("text")
    night.gm.undo()
    assert (track(night, "Ilya", "ki"), track(night, "Ilya", "owed")) == (3, {"stamina": {"1": 2}})


@pytest.mark.parametrize("days", [-1, 1])
def test_a_change_made_after_seeing_another_wins_whatever_the_clocks_say(night, days):
    night["Mara"].ahead = timedelta(days=days)
    for device, notes in ((night["Mara"], "a"), (night.gm, "b"), (night["Mara"], "c")):
        night.wait(seconds=1)
        device.edit("Mara", lambda form, notes=notes: form.update(shared_notes=notes))
        assert night.everywhere(lambda e: e.characters[e.id("Mara")]["shared_notes"]) == notes


@pytest.mark.parametrize(("step", "called"), [(1, "newer"), (-1, "older")])
def test_another_versions_message_waits_and_is_not_called_damaged(night, step, called):
    night.gm.act("Mara", "red+")
    [event], player = night.publish(night.gm), night["Mara"]

    def ages():
        return [age_of(each["versions"], "chaos") for each in player.sharing["heard"].values()]

    def of_another_version(heading, body):
        heading["versions"] = {**heading["versions"], "chaos": heading["versions"]["chaos"] + step}
        body["something new"] = 1

    assert (player.merge(forged(event, of_another_version)), player.unread) == (0, called)
    assert ages().count(called) == 1
    assert track(night, "Mara", "red") == 2
    assert not any(ages())


def test_a_record_stays_small_however_long_it_is_played(night):
    for step in range(3 * MOST_MOVES):
        night.gm.act("Mara", "red-" if step % 3 == 2 else "red+")
    night["Mara"].act("Mara", "ki-")
    assert (track(night, "Mara", "red"), track(night, "Mara", "ki")) == (1 + MOST_MOVES, 4)
    assert len(night["Tomas"].characters[night.gm.id("Mara")]["cells"]) < MOST_MOVES + 10


@pytest.mark.parametrize("moves", [(1, 150), (150, 1), (100, 150)])
def test_a_late_move_counts_however_many_have_been_folded_since(night, moves):
    few_first = sorted(zip(moves, (night.gm, night["Ilya"]), strict=True), key=lambda e: e[0])
    for count, device in few_first:
        for _ in range(count):
            night.wait(seconds=1)
            device.act("Ilya", "red+")
    assert track(night, "Ilya", "red") == sum(moves)
    for _ in range(MOST_MOVES):
        night.gm.act("Ilya", "red-")
    assert track(night, "Ilya", "red") == sum(moves) - MOST_MOVES
    assert len(night["Mara"].characters[night.gm.id("Ilya")]["cells"]) < MOST_MOVES + 10


def test_a_late_move_from_before_a_folded_set_stays_replaced(night):
    night["Ilya"].act("Ilya", "red+")
    night.wait(seconds=1)
    night.gm.edit("Ilya", lambda form: form["sheet"].update(red="5"))
    for _ in range(2 * MOST_MOVES):
        night.gm.act("Ilya", "red+")
    assert track(night, "Ilya", "red") == 5 + 2 * MOST_MOVES


def test_a_phone_plays_on_for_the_evening_until_it_hears_of_a_handover(night):
    mara = night["Mara"]
    night.gm.call("give", who=night.gm.id("Mara"), phone=night["Ilya"].phone)
    night.wait(hours=3)
    for _ in range(MOST_MOVES + 6):
        mara.act("Mara", "red+")
    assert track(night, "Mara", "red") == MOST_MOVES + 7
    assert "GM" in refusal(mara.act, "Mara", "red+").message
    assert "Left off" not in night.gm.export("text")


def test_only_what_a_phone_did_long_after_a_handover_is_left_out(night):
    night["Mara"].roll(night["Mara"].check("Mara", "speed", ki="2"), 5)
    night["Mara"].edit("Mara", lambda form: form.update(shared_notes="before"))
    night.wait(minutes=1)
    night.gm.call("give", who=night.gm.id("Mara"), phone=night["Ilya"].phone)
    night.wait(days=1)
    night["Mara"].act("Mara", "red+")
    assert (track(night, "Mara", "ki"), track(night, "Mara", "red")) == (3, 1)
    assert night.gm.characters[night.gm.id("Mara")]["shared_notes"] == "before"
    assert night.everywhere(lambda each: each.export("text").count("Left off the sheet")) == 1


def test_the_gm_stands_in_for_a_phone_that_has_gone_once_the_relay_forgets(night):
    night["Mara"].roll(night["Mara"].check("Mara", "speed", ki="1"), 5)
    night.sync()
    night.devices.remove(night["Mara"])
    night.relay.clear()
    late = night.join("late")
    assert (late.view(), late.sheet("Mara")["ki"]) == (night.gm.view(), 4)


def test_a_damaged_sheet_is_mended_by_the_gms_next_change(night):
    night["Tomas"].characters[night.gm.id("Mara")]["sheet"] = "junk"
    night.gm.act("Mara", "red+")
    assert track(night, "Mara", "red") == 2


def test_every_phone_lists_the_log_in_one_order():
    gm = Device("chaos")
    for _ in range(30):
        gm.act("Mara", "red+")
    network = Network("chaos", gm)
    for name in ("Tomas", "Ilya"):
        network.wait(seconds=1)
        network[name].act(name, "ki-")
    titles = network.everywhere(lambda each: [e["lines"] for _, e in each.query("log", "", 2)])
    assert titles == [["Ilya: Ki 5 → 4"], ["Tomas: Ki 7 → 6"]]
