"""What an audience may not see is never sent to it."""

import json

import pytest

from tests.storage.test_released import saved
from tests.sync.network import Device, Network


def add_npc(gm, name="Spy"):
    return gm.call("add_character", form={"name": name, "npc": True, "sheet": {}})


def notes(device):
    mara = device.characters[device.id("Mara")]
    return [mara[name] for name in ("shared_notes", "gm_notes", "notes")]


def test_each_kind_of_note_reaches_its_own_audience(night):
    laptop = night.join("laptop", for_gm=True)
    night.gm.edit("Mara", lambda form: form.update(shared_notes="all", gm_notes="gm", notes="mine"))
    night["Mara"].edit("Mara", lambda form: form.update(notes="diary"))
    night.sync()
    assert list(map(notes, (night.gm, laptop, night["Mara"], night["Ilya"]))) == [
        ["all", "gm", "mine"],
        ["all", "gm", ""],
        ["all", "", "diary"],
        ["all", "", ""],
    ]
    assert not any(word in each.content for each in night.relay for word in ("mine", "diary"))
    assert "GM's notes" not in night.sent_to_players()


def test_the_gms_own_steps_send_the_players_nothing_at_all(night):
    gm = night.gm
    spy = add_npc(gm)
    gm.act("Spy", "red+")
    gm.roll_in_secret(gm.check("Mara", "perception"), 3)
    gm.edit("Mara", lambda form: form.update(gm_notes="a traitor"))
    gm.call("unpin", pin=gm.pin(gm.check("Spy", "speed")))
    gm.call("delete_character", who=gm.call("duplicate_character", who=spy))
    assert night.publish(gm) == []
    gm.act("Spy", "ki-")
    gm.act("Mara", "ki-")
    gm.call("act", ids=gm.ids(), action="refill")
    night.sync()
    assert not any(word in night.sent_to_players() for word in ("Spy", spy, "traitor", "Percept"))
    assert "Mara: Ki 4 → 5" in night["Ilya"].export("text")


def test_of_an_npc_that_rolls_in_the_open_only_the_roll_is_sent(night):
    add_npc(night.gm)
    night.gm.roll(night.gm.check("Spy", "stamina", ki="1"), 1)
    night.sync()
    assert "Spy entered 1" in night["Mara"].export("text")
    assert not any(word in night.sent_to_players() for word in ("Spy: Ki", "Resist due"))


def test_a_reveal_that_is_undone_before_it_is_sent_gives_nothing_away(night):
    gm = night.gm
    gm.call("reveal", number=gm.roll_in_secret(gm.check("Mara", "perception"), 3))
    gm.amend("-1")
    gm.undo()
    gm.undo()
    night.sync()
    assert "Perception" not in night.sent_to_players()
    gm.redo()
    assert night.everywhere(lambda each: "Mara entered 3" in each.export("text"))


def test_undoing_a_reveal_covers_it_on_the_players_phones_too(night):
    gm = night.gm
    gm.call("reveal", number=gm.roll_in_secret(gm.check("Mara", "perception"), 3))
    night.sync()
    gm.undo()
    night.sync()
    assert "Perception" not in night["Mara"].export("text")


def test_a_character_can_become_an_npc_and_come_back(night):
    def turn(npc, red):
        night.gm.edit("Tomas", lambda form: (form.update(npc=npc), form["sheet"].update(red=red)))
        night.sync()

    turn(True, "77")
    assert "77" not in json.dumps(night["Mara"].characters[night.gm.id("Tomas")]["sheet"])
    assert len(night["Mara"].call("party_odds", form={}, ids=[])["chances"]) == 0
    turn(False, "2")
    assert night.everywhere(lambda each: each.sheet("Tomas")["red"]) == 2


@pytest.mark.parametrize("game", ["shapers", "chaos"])
def test_a_released_table_goes_live_with_its_notes_kept_private(game):
    gm = Device().restore(json.dumps(saved(game)))
    network = Network(game, gm, players=[])
    player, laptop = network.join("player"), network.join("laptop", for_gm=True)
    sent = "".join(each.content for each in network.relay)
    assert not any(text in sent for text in ("Owes Odile", "=SUM(A1)"))
    assert {e["name"] for e in player.characters.values()} == {
        e["name"] for e in gm.characters.values()
    }
    assert (player.table["scene"], player.table["rules"]) == (gm.table["scene"], gm.table["rules"])
    assert len(laptop.entries) == len(gm.entries)
    assert not any(each.get("secret") for each in player.entries.values())

    who = next(iter(player.characters))
    player.call("claim", who=who)
    gm.call("act", ids=[who], action={"shapers": "rest", "chaos": "red+"}[game])
    network.sync()
    assert gm.characters[who]["player"] == player.phone
    assert gm.characters[who]["sheet"] == player.characters[who]["sheet"]
