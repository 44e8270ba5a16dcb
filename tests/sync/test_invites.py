"""Joining, leaving and moving a table, and restoring it."""

import pytest

from rollwise.sync.relays import read_relays
from tests.storage.test_backup import by_default
from tests.sync.network import Device, keys_of
from tests.table.evening import Evening, refusal


def test_a_player_makes_a_character_or_brings_one(night):
    player, elsewhere = night.join("new"), Evening("chaos", name="old")
    elsewhere.edit("Mara", lambda form: form.update(name="Wren", gm_notes="hush"))
    player.call("bring", record=elsewhere.characters[elsewhere.id("Wren")])
    player.call("add_character", form={"name": "Pip", "npc": True, "sheet": {}})
    for name in ("Wren", "Pip"):
        player.act(name, "red+")
    assert night.everywhere(lambda each: [each.sheet(n)["red"] for n in ("Wren", "Pip")]) == [2, 1]
    assert "hush" not in night.sent_to_players()
    assert player.characters[player.id("Wren")]["notes"] == "hush"


def test_the_gm_gives_a_character_to_a_new_phone(night):
    new = night.join("new")
    assert "Another phone" in refusal(new.call, "claim", who=new.id("Mara")).message
    night.gm.call("give", who=new.id("Mara"), phone=new.phone)
    night.sync()
    new.act("Mara", "red+")
    assert night.everywhere(lambda each: each.sheet("Mara")["red"]) == 2
    assert "GM" in refusal(night["Mara"].act, "Mara", "red+").message


def test_a_player_who_leaves_keeps_their_character_and_frees_it(night):
    mara = night["Mara"]
    mara.edit("Mara", lambda form: form.update(notes="diary"))
    ids = mara.call("leave")
    assert night.everywhere(lambda each: each.characters[ids[0]]["player"]) == ""
    mara.call("keep_characters", ids=ids, taken=["Night shift"])
    mara.call("new_scene")
    assert (mara.table["name"], mara.table["sharing"]) == ("Night shift (my copy)", None)
    assert [each["notes"] for each in mara.characters.values()] == ["diary"]


def test_a_new_invite_shuts_out_the_old_and_loses_no_step(night):
    gm, mara = night.gm, night["Mara"]
    gm.call("renew_invite", keys=keys_of("again"))
    gm.act("Ilya", "red+")
    mara.act("Mara", "ki-")
    night.sync()
    assert (mara.sharing["ended"], mara.sharing["live"]) == ("shut out", False)
    assert (mara.sheet("Ilya")["red"], gm.sheet("Mara")["ki"]) == (0, 5)
    night.join("mara", device=mara)
    assert (mara.sheet("Ilya")["red"], gm.sheet("Mara")["ki"]) == (1, 4)


def test_a_change_of_relays_reaches_the_players_and_an_old_invite_never_undoes_it(night):
    old = night.gm.invite()
    night.gm.call("move", relays=["other.example"])
    assert night.everywhere(lambda each: each.table["relays"]) == ["wss://other.example"]
    assert night.gm.sharing["old_relays"] == ["wss://relay.example"]
    night["Mara"].call("join", code=old, keys=keys_of("unused"))
    night["Mara"].act("Mara", "red+")
    assert night["Mara"].table["relays"] == ["wss://other.example"]


@pytest.mark.parametrize(
    ("typed", "relays"),
    [
        (
            " Relay.Example/ ,\r\nWSS://relay.example; https://b.example:8443/x",
            ["wss://relay.example", "wss://b.example:8443/x"],
        ),
        ("localhost:7000", ["ws://localhost:7000"]),
        ("", []),
    ],
)
def test_relays_are_read_as_people_paste_them(typed, relays):
    assert read_relays(typed) == relays


@pytest.mark.parametrize(
    "typed", ["my relay", "ws://192.168.1.4", "javascript:x", "a.b " * 3 + "a.c a.d a.e a.f a.g"]
)
def test_a_bad_relay_is_named(typed):
    assert refusal(read_relays, typed).field == "relays"


def test_a_restored_phone_is_a_new_device_that_still_plays_its_character(night):
    night["Mara"].act("Mara", "red+")
    new = Device(name="new").restore(night["Mara"].backup())
    new.keys = night["Mara"].keys
    assert not new.sharing["live"]
    new.call("set_live", on=True)
    new.act("Mara", "red+")
    night.devices.append(new)
    assert night.everywhere(lambda each: each.sheet("Mara")["red"]) == 3


def test_a_restored_gm_and_the_first_device_keep_each_others_secrets(night):
    laptop = Device(name="laptop").restore(night.gm.backup())
    laptop.call("set_live", on=True)
    night.devices.append(laptop)
    for device in (laptop, night.gm):
        device.call("add_character", form={"name": device.name, "npc": True, "sheet": {}})
    night.sync()
    assert (laptop.view(secrets=True), len(laptop.characters)) == (night.gm.view(secrets=True), 5)


def test_prep_on_a_laptop_merges_from_a_backup_and_goes_on_to_the_players(night):
    gm, laptop = night.gm, Device(name="laptop").restore(night.gm.backup())
    laptop.call("add_character", form={"name": "Guard", "npc": True, "sheet": {}})
    laptop.call("delete_character", who=laptop.id("Tomas"))
    laptop.act("Mara", "red+")
    gm.act("Mara", "red+")
    gm.restore(laptop.backup(), gm.plan_restore(laptop.backup(), gm)["steps"][0])
    assert night.everywhere(lambda each: each.sheet("Mara")["red"]) == 3
    assert (len(gm.characters), len(night["Mara"].characters), gm.sharing["live"]) == (3, 2, True)
    assert by_default(gm, laptop.backup()) == [gm]
    assert "older than yours" in gm.plan_restore(laptop.backup(), gm)["steps"][0]["text"]


def test_a_copy_is_not_live(night):
    backup = night.gm.backup()
    night.gm.act("Mara", "red+")
    [step] = night.gm.plan_restore(backup, night.gm)["steps"]
    assert Evening(name="copy").restore(backup, step).table["sharing"] is None


def test_two_aptitudes_are_merged_on_every_sheet(tuesday):
    def add(name, points):
        return lambda form: form["sheet"]["aptitudes"].append({"name": name, "points": points})

    for who, name, points in (
        ("Byron", "Climb", "2"),
        ("Scamp", "climb", "4"),
        ("Scamp", "Climbing", "1"),
    ):
        tuesday[who].edit(who, add(name, points))
    tuesday.sync()
    tuesday.gm.call("merge_names", old="Climb", new="Climbing")
    last = tuesday.everywhere(
        lambda each: [each.sheet(n)["aptitudes"][-1] for n in ("Byron", "Scamp")]
    )
    assert [(row["name"], row["points"]) for row in last] == [("Climbing", 2), ("Climbing", 4)]
    assert len(tuesday.gm.sheet("Scamp")["aptitudes"]) == 4


def test_case_and_spacing_make_no_other_aptitude(tuesday):
    form = tuesday.gm.task("Scamp", aptitude=" lock  PICKING")
    assert tuesday.gm.forecast(form)["target"] == "61 or under"
