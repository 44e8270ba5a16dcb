"""A scene at a shared table: what the players are sent of it, and what they never are."""

import pytest

from tests.sync.network import Device, Network


@pytest.fixture
def bridge():
    """The Shapers example's scene has begun. Captain Voss is hidden."""
    network = Network("shapers", Device("shapers", with_scene=True))
    network.gm.call("new_scene", scene="tollbridge")
    network.sync()
    return network


def seen(device):
    view = device.table["players_view"]
    names = [each["name"] or device.characters[each["who"]]["name"] for each in view["order"]]
    now = [name for name, each in zip(names, view["order"], strict=True) if each["is_current"]]
    return view["round"], names, now


def test_players_have_the_scenes_name_and_shown_clocks_and_no_more(bridge):
    gm = bridge.gm
    gm.call("prepare_scene", form={"name": "Ambush", "gm_notes": "at the mill"})
    gm.call("save_clock", scene="tollbridge", clock="", opened={}, form={"name": "Bribe"})
    gm.call("move_clock", scene="tollbridge", clock="alarm", by="2")
    talk = gm.scenes["tollbridge"]["checks"][0]
    gm.call("call_check", form=talk["form"], ids=gm.ids(), prepared=talk)
    bridge.sync()
    bridge["Odile"].answer(10)
    bridge.sync()
    gm.call("end_call", call=gm.table["call"]["id"])
    assert gm.latest["gm_lines"] == ["Odile: The guards settle for half."]
    gm.call("roll_for_party", form=talk["form"], ids=gm.ids("Byron"), prepared=talk)
    view = bridge.everywhere(lambda each: each.table["players_view"])
    assert (view["name"], [(c["name"], c["left"]) for c in view["clocks"]]) == (
        "The toll bridge",
        [("The alarm", 2)],
    )
    for secret in ("Ambush", "mill", "Bribe", "Voss", "Guard", "captain", "settle", "doubles"):
        assert secret not in bridge.sent_to_players()


def test_a_hidden_npc_leaves_no_trace_not_even_a_gap(bridge):
    gm, voss = bridge.gm, bridge.gm.id("Captain Voss")
    gm.initiative(**{"Captain Voss": 20, "Scamp": 15, "Guard 1": 10})
    assert bridge.everywhere(seen) == (1, ["Scamp", "Guard 1"], ["Scamp"])
    gm.next_turn()
    gm.next_turn()
    assert bridge.everywhere(seen) == (1, ["Scamp", "Guard 1"], ["Guard 1"])
    log = bridge["Scamp"].export("text")
    assert gm.next_turn() == (2, "Captain Voss")
    gm.condition("Captain Voss", "Aiming", lasts="rounds", rounds="1")
    gm.roll(gm.task("Captain Voss"), 40)
    shot = gm.roll({"who": voss, "notation": "d10", "name": "Crossbow"}, 7, game="dice")
    assert bridge.everywhere(seen) == (1, ["Scamp", "Guard 1"], ["Guard 1"])
    assert bridge["Scamp"].export("text") == log
    hit = {"ids": gm.ids("Scamp", "Captain Voss"), "track": "physical_damage", "amount": "7"}
    gm.call("apply_dice", number=shot["number"], **hit)
    gm.next_turn()
    assert bridge.everywhere(seen) == (2, ["Scamp", "Guard 1"], ["Scamp"])
    assert bridge["Scamp"].levels("Scamp")["Physical"] == "6/13"
    assert not any(
        each in bridge.sent_to_players() for each in ("Voss", voss, "Crossbow", "Aiming")
    )
    gm.call("hide", who=voss, hidden=False)
    assert bridge.everywhere(seen)[1] == ["Captain Voss", "Scamp", "Guard 1"]


def test_of_an_npc_in_play_they_see_the_name_and_conditions_but_no_number(bridge):
    bridge.gm.initiative(**{"Guard 1": 10, "Scamp": 5})
    bridge.gm.move("Guard 1", "physical_damage", -20)
    [guard, _] = bridge.everywhere(lambda each: each.table["players_view"]["order"])
    assert (guard["conditions"], guard["is_out"], guard["who"]) == (["Unconscious"], True, "")
    assert "15" not in bridge["Scamp"].export("text").partition("Initiative")[2]


def test_a_scene_prepared_on_a_laptop_is_run_from_a_phone(bridge):
    laptop = bridge.join("laptop", for_gm=True)
    mill = laptop.call("prepare_scene", form={"name": "Mill"})
    laptop.npc("Rat ×2", scene=mill)
    laptop.call("edit_scene", scene="tollbridge", opened={}, form={})
    bridge.sync()
    bridge.gm.call("new_scene", scene=mill)
    laptop.call("edit_scene", scene=mill, opened={"name": "Mill"}, form={"name": "The old mill"})
    assert bridge.everywhere(lambda each: each.table["players_view"]["name"]) == "The old mill"
    assert bridge.gm.view(secrets=True) == laptop.view(secrets=True)
    assert len(bridge.gm.scenes[mill]["npcs"]) == 2


def test_a_clock_adds_up_across_the_gms_devices(bridge):
    laptop = bridge.join("laptop", for_gm=True)
    for device in (laptop, laptop, bridge.gm):
        device.call("move_clock", scene="tollbridge", clock="alarm", by="1")
    assert bridge.everywhere(lambda each: each.table["players_view"]["clocks"][0]["left"]) == 3
    laptop.undo()
    assert bridge.everywhere(lambda each: each.table["players_view"]["clocks"][0]["left"]) == 2


def test_wounds_and_own_tracks_add_up_across_phones(bridge):
    gm, scamp = bridge.gm, bridge["Scamp"]
    scamp.edit("Scamp", lambda form: form.update(tracks=[{"name": "Arrows", "most": "10"}]))
    bridge.sync()
    [arrows] = gm.characters[gm.id("Scamp")]["tracks"]
    for device in (gm, scamp):
        device.move("Scamp", arrows["id"], -3)
        device.move("Scamp", "physical_damage", -8)
    levels = bridge.everywhere(lambda each: each.levels("Scamp"))
    assert (levels["Arrows"], levels["Physical"], gm.tags("Scamp")) == (
        "4/10",
        "0/13",
        ["Unconscious"],
    )
    scamp.undo()
    scamp.undo()
    levels = bridge.everywhere(lambda each: each.levels("Scamp"))
    assert (levels["Arrows"], levels["Physical"]) == ("7/10", "5/13")


def test_the_gm_applies_a_roll_from_a_players_phone(bridge):
    bridge["Scamp"].roll({"who": bridge.gm.id("Scamp"), "notation": "d6+1"}, 5, game="dice")
    bridge.sync()
    gm = bridge.gm
    hit = {"ids": gm.ids("Guard 1"), "track": "physical_damage", "amount": "6"}
    assert gm.call("apply_dice", number=max(gm.entries), **hit) == "Guard 1: Physical Health 15 → 9"
