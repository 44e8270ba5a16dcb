"""A player's phone refuses what is not theirs to change, and so does every phone that hears it."""

import base64
import zlib
from dataclasses import replace

import pytest

from rollwise.storage.timestamps import timestamp
from tests.sync.network import forged, keys_of
from tests.table.evening import refusal


@pytest.mark.parametrize(
    "step",
    [
        lambda mara: mara.call("new_scene"),
        lambda mara: mara.call("prepare_scene", form={"name": "Mine"}),
        lambda mara: mara.call("roll_initiative", form={}, ids=mara.ids()),
        lambda mara: mara.call("add_condition", who=mara.id("Mara"), form={"name": "Blessed"}),
        lambda mara: mara.set_rules(repeat_step="2"),
        lambda mara: mara.call("call_check", form={}, ids=mara.ids()),
        lambda mara: mara.act("Ilya", "red+"),
        lambda mara: mara.roll(mara.check("Ilya", "speed"), 5),
        lambda mara: mara.roll_in_secret(mara.check("Mara", "speed"), 5),
        lambda mara: mara.call("delete_character", who=mara.id("Ilya")),
        lambda mara: mara.call("give", who=mara.id("Ilya"), phone=mara.phone),
        lambda mara: mara.edit("Mara", lambda form: form.update(npc=True)),
        lambda mara: mara.call("amend", number=max(mara.entries), by="1"),
        lambda mara: mara.call("renew_invite", keys=keys_of("mine")),
    ],
)
def test_a_players_phone_refuses(night, step):
    night["Ilya"].roll(night["Ilya"].check("Ilya", "speed"), 1)
    night.sync()
    before = night["Mara"].everything()
    assert "GM" in refusal(step, night["Mara"]).message
    assert night["Mara"].everything() == before


def test_a_roll_that_two_share_moves_the_others_energy_and_undo_moves_it_back(tuesday):
    scamp = tuesday["Scamp"]
    rival = scamp.side("Odile", spend="defence")
    scamp.roll({"opposed": True, **scamp.task("Scamp"), "second": rival}, 40, 50)
    assert tuesday.everywhere(lambda each: each.sheet("Odile")["energy"]) == 3
    scamp.undo()
    assert tuesday.everywhere(lambda each: each.sheet("Odile")["energy"]) == 4


def test_private_notes_can_be_kept_on_anyone(night):
    night["Mara"].edit("Ilya", lambda form: form.update(notes="owes me"))
    assert night.publish(night["Mara"]) == []


def claims(night):
    """Changes to a message from Mara's phone, by what they would pass for."""
    mara, ilya = night.gm.ids("Mara", "Ilya")
    clock = night["Mara"].table["clock"] + 1
    own, gms = timestamp(clock, night["Mara"].table["writer"]), timestamp(clock, "gm")

    def on(who, cells):
        return lambda _, body: body.update(characters={who: cells}, entries=[])

    move = {"kind": "add", "amount": 5}
    return {
        "the scene": lambda _, body: body.update(table={"/scene": [own, {"number": 9, "id": "x"}]}),
        "a new invite": lambda _, body: body.update(closed=True),
        "the GM's timestamp": on(mara, {"/name": [gms, "X"]}),
        "the GM's feed": lambda heading, _: heading.update(feed=night.gm.sharing["feed"]),
        "another table": lambda heading, _: heading.update(table="other"),
        "another's name": on(ilya, {"/name": [own, "X"]}),
        "another's character": on(ilya, {"/player": [own, night["Mara"].phone]}),
        "another's wounds": on(ilya, {f"/sheet/red/{own}": [own, move]}),
        "an untimed field": on(mara, {"/sheet/resists/magic": ["", 99]}),
        "a condition": on(mara, {"/conditions/x": [own, {"name": "Blessed", "modifier": -9}]}),
        "a prepared scene": lambda _, body: body.update(scenes={"x": {"/name": [own, "X"]}}),
        "a longer hold": on(mara, {f"/played_until/{night['Mara'].phone}": [own, "f"]}),
        "the GM's notes": on(mara, {"/gm_notes": [own, "X"]}),
        "private notes": on(ilya, {"/notes": [own, "X"]}),
        "a broken sheet": on(mara, {"/sheet/stats": [own, 7], "/name": [own, []]}),
        "a broken move": on(mara, {f"/sheet/red/{own}": [own, "junk"]}),
        "an NPC": on("someone", {"/name": ["", "X"]}),
        "the far future": on(mara, {"/name": ["ffffffffffff" + own[12:], "X"]}),
        "a deep path": on(mara, {"/sheet" * 999: [own, 1]}),
        "a broken entry": lambda _, body: body["entries"][0]["record"].update(throws=[1]),
    }


def test_a_players_claim_alters_nothing_and_stalls_nothing(night):
    for name in claims(night):
        mara = night["Mara"]
        mara.act("Mara", "red+")
        [honest] = night.publish(mara)
        for device in (night.gm, night["Ilya"]):
            before = (
                device.view(secrets=True),
                [each["notes"] for each in device.characters.values()],
            )
            device.merge(forged(honest, claims(night)[name]))
            now = device.view(secrets=True), [each["notes"] for each in device.characters.values()]
            assert (now, device.sharing["live"]) == (before, True), name
            device.held = []
            assert device.merge(honest), name


def packed(content):
    return base64.b64encode(zlib.compress(content)).decode()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda event: replace(event, text=event.text[:-40]),
        lambda event: replace(event, text="not base 64 ☃"),
        lambda event: replace(event, text=packed(b"[" + b" " * 2_000_000 + b"]")),
        lambda event: replace(event, text=packed(b"[" * 100_000)),
        lambda event: replace(event, text=packed(b"\xff\xfe")),
        lambda event: replace(event, signer=keys_of("stranger")["public"]),
    ],
)
def test_a_bad_message_among_good_ones_is_left_out(night, spoil):
    night.gm.act("Mara", "red+")
    [first] = night.publish(night.gm)
    night.gm.act("Ilya", "red+")
    [second], player = night.publish(night.gm), night["Tomas"]
    player.merge(spoil(first), second)
    assert [player.sheet(name)["red"] for name in ("Mara", "Ilya")] == [1, 1]
    assert player.unread == "damaged"


def test_a_replayed_message_changes_nothing(night):
    night.gm.act("Mara", "red+")
    night.gm.undo()
    night.sync()
    assert [device.merge(*night.relay) for device in night.devices] == [0] * 4


def test_a_correction_from_a_phone_that_has_lost_the_character_is_overruled(night):
    night.gm.roll(night.gm.check("Mara", "speed"), 1)
    night.sync()
    night.gm.call("give", who=night.gm.id("Mara"), phone="")
    night.wait(days=1)
    night["Mara"].call("amend", number=max(night["Mara"].entries), by="-1")
    night.sync(night["Mara"], night["Ilya"])
    assert night.everywhere(lambda each: "later amended" in each.export("text")) is False


def test_a_change_that_outruns_its_character_or_its_entry_waits_for_them(night):
    laptop, mara = night.join("laptop", for_gm=True), night["Mara"]
    wren = laptop.call("add_character", form={"name": "Wren", "sheet": {}})
    laptop.roll(laptop.check("Wren", "speed"), 5)
    night.sync(laptop, mara)
    mara.call("annotate", number=max(mara.entries), opened={}, form={"comment": "ha"})
    night.gm.merge(*night.publish(mara))
    mara.call("claim", who=wren)
    night.gm.merge(*night.publish(mara))
    assert night.everywhere(lambda each: each.characters[wren]["player"]) == mara.phone
    assert "Note: ha" in night.gm.export("text")


def test_two_who_claim_one_character_end_with_the_gms_answer(night):
    night.gm.call("give", who=night.gm.id("Tomas"), phone="")
    for device in [night.join("late"), night.join("later")]:
        device.call("claim", who=device.id("Tomas"))
        device.act("Tomas", "red+")
    tomas = night.everywhere(lambda each: each.sheet("Tomas"))
    assert (tomas["red"], night.gm.export("text").count("Left off the sheet")) == (1, 2)
