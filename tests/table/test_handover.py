import base64
import random
import textwrap
import tracemalloc
import zlib

import pytest

from rollwise.storage import codes
from tests.table.evening import NOW, Evening, refusal

ADDRESS = "https://gm.example/rollwise/"


def share(table, *names, **options):
    return table.call("share_characters", ids=table.ids(*names), address=ADDRESS, **options)


def test_a_character_arrives_whole_and_again_updates_the_same_sheet(chaos):
    player = Evening(name="b")
    player.call("receive", code=share(chaos, "Mara")["link"])
    mara = chaos.id("Mara")
    assert player.characters == {mara: {**chaos.characters[mara], "as_of": NOW}}
    assert player.table["name"] == "Night shift"

    chaos.act("Mara", "red+")
    assert player.call("receive", code=share(chaos, "Mara")["code"])["lines"] == [
        "Mara: Red damage 1 → 2"
    ]
    assert list(player.characters) == [mara]
    player.undo()
    assert player.sheet("Mara")["red"] == 1


def test_a_called_check_reaches_the_same_target_on_both_phones(chaos):
    player = Evening(name="b")
    player.call("receive", code=share(chaos, "Mara")["code"])
    player.roll(player.check("Mara", "stamina"), 10)
    chaos.set_rules(repeat_step="2")
    chaos.call("new_scene")
    chaos.roll(chaos.check("Mara", "stamina"), 10)

    asked = {"check": {"stat": "stamina", "difficulty": "12", "modifier": "1"}}
    called = chaos.call("share_check", form=asked, ids=chaos.ids(), address=ADDRESS)
    form = player.call("receive", code=called["link"], who=player.id("Mara"))["form"]
    on_the_gms = chaos.forecast({**asked, "who": chaos.id("Mara")})
    assert player.forecast(form)["target"] == on_the_gms["target"] == "Target 16"
    player.roll(form, 10)
    assert player.forecast(form)["target"] == "Target 18"


def test_a_called_check_is_named_as_a_gm_would_say_it(shapers):
    side = {
        "attribute_name": "Mental Agility",
        "aptitude_name": "Concentration",
        "difficulty": "30",
    }
    form = {"first": {**side, "modifier": "-10"}}
    called = shapers.call("share_check", form=form, ids=[], address=ADDRESS)
    assert called["title"] == "Hard Mental Agility + Concentration, −10"
    assert called["qr"] == called["link"]


def test_what_is_too_long_for_a_qr_code_has_none(shapers):
    noise = random.Random(1).randbytes(2_000).hex()
    shapers.edit("Scamp", lambda form: form.update(notes=noise))
    shared = share(shapers, "Scamp", notes=True)
    assert shared["qr"] == ""
    assert Evening(name="b").call("receive", code=shared["code"])["title"] == "Scamp"


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: "\r\n".join(textwrap.wrap(link, 40)),
        lambda link: "\n".join(f"> {line}" for line in textwrap.wrap(link, 60)),
        lambda link: " \u200b".join(textwrap.wrap(link, 7)),
        lambda link: f"Here is Mara: <{link}> see you at 7",
        lambda link: f"\ufeff{link} thanks",
        lambda link: link.replace("RW2.", "RW2.%20"),
        str.lower,
    ],
)
def test_a_chat_app_does_a_code_no_harm(chaos, mangle):
    assert (
        Evening(name="b").call("receive", code=mangle(share(chaos, "Mara")["link"]))["title"]
        == "Mara"
    )


def raw(unpacked):
    return "RW1." + base64.b32encode(zlib.compress(unpacked)).decode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda code: code[:-9], "cut off"),
        (lambda code: code[:60] + ("A" if code[60] != "A" else "B") + code[61:], "damaged"),
        (lambda code: code.replace("RW2.", "RW3."), "newer"),
        (lambda _: "hello", "no Rollwise code"),
        (lambda _: raw(b" " * 9_000_000), "more than the limit"),
        (lambda _: raw(b"[" * 100_000), "damaged"),
        (lambda _: codes.pack({"game": "chaos"}), "damaged"),
        (
            lambda _: share(Evening("shapers"), "Scamp")["code"],
            "for Shapers, and this table plays Chaos",
        ),
    ],
)
def test_a_bad_code_is_named_and_changes_nothing(chaos, spoil, cause):
    before = chaos.everything()
    assert cause in refusal(chaos.call, "receive", code=spoil(share(chaos, "Mara")["code"])).message
    assert chaos.everything() == before


def test_two_codes_at_once_are_refused_but_one_twice_is_not(chaos):
    mara, ilya = (share(chaos, name)["code"] for name in ("Mara", "Ilya"))
    assert "one at a time" in refusal(chaos.call, "receive", code=f"{mara}\n{ilya}").message
    assert chaos.call("receive", code=f"[{mara}]({mara})")["title"] == "Mara"


def test_a_sheet_that_arrives_keeps_the_repeats_counted_here(chaos):
    code = share(chaos, "Mara")["code"]
    chaos.roll(chaos.check("Mara", "stamina"), 10)
    chaos.call("receive", code=code)
    assert chaos.forecast(chaos.check("Mara", "stamina"))["target"] == "Target 12"


def test_an_older_sheet_and_an_older_call_are_pointed_out(chaos):
    sheet = share(chaos, "Mara")["code"]
    call = chaos.call("share_check", form={}, ids=[], address="")["code"]
    assert not chaos.call("receive", code=call)["ask_first"]
    chaos.now = "2027-01-02T19:00:00+00:00"
    chaos.call("receive", code=share(chaos, "Mara")["code"])
    chaos.call("new_scene")
    assert "older than the Mara" in chaos.call("receive", code=sheet)["lines"][0]
    assert chaos.call("receive", code=call)["ask_first"]


def notes_on(table, text=None):
    if text is not None:
        table.edit("Mara", lambda form: form.update(notes=text))
    return table.characters[table.id("Mara")]["notes"]


def test_notes_neither_leave_nor_get_overwritten_unless_the_sender_picks_them(chaos):
    notes_on(chaos, "a traitor")
    plain, player = share(chaos, "Mara"), Evening(name="b")
    assert plain["has_notes"]
    assert "traitor" not in str(list(codes.unpack(plain["code"])[1]))
    player.call("receive", code=plain["code"])
    assert notes_on(player) == ""

    notes_on(player, "my own")
    chaos.call("receive", code=share(player, "Mara")["code"])
    assert notes_on(chaos) == "a traitor"
    received = chaos.call("receive", code=share(player, "Mara", notes=True)["code"])
    assert (notes_on(chaos), received["lines"][0][:29]) == (
        "my own",
        "Take care: the sender's notes",
    )
    chaos.undo()
    assert notes_on(chaos) == "a traitor"


@pytest.mark.parametrize(
    ("stat", "resist", "chances"),
    [("stamina", "knockout", ["21%", "51%"]), ("fortitude", "primal_nature", ["1%", "1%"])],
)
def test_a_called_resist_brings_the_failed_checks_penalty(chaos, stat, resist, chances):
    player, who = Evening(name="b"), chaos.id("Mara")
    player.call("receive", code=share(chaos, "Mara")["code"])
    chaos.roll(chaos.check("Mara", stat), 2)
    asked = {"form": {"resisting": True, "resist": {"name": resist}}, "ids": chaos.ids()}
    called = chaos.call("share_check", **asked, address="")["code"]
    form = player.form(player.call("receive", code=called, who=who)["form"])
    on_the_gms = chaos.call("party_odds", **asked)["chances"][who]["chance"]
    assert form.odds["forecast"]["chance"] == on_the_gms == chances[0]
    assert form.roll(50).choose().odds["forecast"]["chance"] == chances[1]


SWELLING = {
    "lists": b"[" + b"[]," * 2_600_000 + b"0]",
    "many characters": b'{"characters":[' + b"{}," * 2_600_000 + b"{}]}",
    "large characters": b'{"characters":['
    + b",".join([b"[" + b"{}," * 13_000 + b"0]"] * 200)
    + b"]}",
    "wide text": '"🎲'.encode() + b"a" * 7_900_000 + b'"',
}


@pytest.mark.parametrize("unpacked", SWELLING.values(), ids=SWELLING)
def test_a_small_code_that_unpacks_to_a_great_deal_is_refused_in_little_memory(chaos, unpacked):
    code = raw(unpacked)
    tracemalloc.start()
    assert "damaged" in refusal(chaos.call, "receive", code=code).message
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000_000


def test_the_fullest_sheet_still_goes_as_a_code(shapers):
    def fill(form):
        rows = [{"name": "🎲" * 77 + str(place), "points": "9999"} for place in range(100)]
        form["sheet"].update(attributes=rows[1:], aptitudes=rows)
        form["notes"] = "\x01" * 10_000

    shapers.edit("Scamp", fill)
    player = Evening(name="b")
    player.call("receive", code=share(shapers, notes=True)["code"])
    assert player.sheet("Scamp") == shapers.sheet("Scamp")
