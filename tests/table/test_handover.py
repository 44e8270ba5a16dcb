import base64
import textwrap
import tracemalloc
import zlib

import pytest

from rollwise.storage import codes
from tests.table.evening import Evening, refusal

ADDRESS = "https://gm.example/rollwise/"


def share(table, *names, **options):
    return table.call("share_characters", ids=table.ids(*names), **options)


def test_a_copy_arrives_whole_and_once_and_never_takes_the_place_of_a_sheet(chaos):
    player, code = Evening(name="b"), share(chaos, "Mara")["code"]
    player.call("receive", code=code)
    assert (player.sheet("Mara"), player.table["name"]) == (chaos.sheet("Mara"), "Night shift")
    player.act("Mara", "red+")
    assert "brings nothing new to Night shift" in refusal(player.call, "receive", code=code).message

    chaos.call("receive", code=share(player, "Mara")["code"])
    assert [each["sheet"]["red"] for each in chaos.characters.values()] == [0, 1, 0, 2]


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
        Evening(name="b").call("receive", code=mangle(f"{ADDRESS}#{share(chaos, 'Mara')['code']}"))[
            "title"
        ]
        == "Mara, for Night shift"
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
    assert chaos.call("receive", code=f"[{mara}]({mara})")["title"] == "Mara, for Night shift"


@pytest.mark.parametrize("picked", [False, True])
def test_notes_leave_only_if_the_sender_picks_them(chaos, picked):
    chaos.edit("Mara", lambda form: form.update(notes="a traitor", gm_notes="a spy"))
    shared, player = share(chaos, "Mara", notes=picked), Evening(name="b")
    player.call("receive", code=shared["code"])
    assert shared["has_notes"]
    assert [word in str(player.characters) for word in ("traitor", "spy")] == [picked] * 2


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
