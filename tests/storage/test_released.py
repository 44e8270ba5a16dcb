"""What a release saved opens whole in every later one. The samples are frozen: never edit them."""

import json
from pathlib import Path

import pytest

from rollwise.storage.migrations import FORMAT
from tests.storage.shapes import REQUIRED, saved_shapes
from tests.table.evening import Evening, refusal

SAMPLES = Path(__file__).parents[1] / "samples/format-1"


def saved(game):
    header, *records = json.loads((SAMPLES / "backup.txt").read_text(encoding="utf-8"))
    second = max(place for place, record in enumerate(records) if "table" in record)
    return [header, *(records[:second] if game == "shapers" else records[second:])]


@pytest.mark.parametrize("game", ["shapers", "chaos"])
def test_a_backup_opens_whole_and_its_history_still_works(game):
    records = saved(game)
    table = Evening(name="z").restore(json.dumps(records))
    assert len(table.characters) + len(table.entries) == len(records) - 2
    assert all(table.call("character_form", who=who)["name"] for who in table.ids())
    assert "damaged" not in table.export("text")
    table.redo()
    table.call("reveal", number=table.table["latest"] - 2)
    while table.table["latest"]:
        assert table.next_steps()["line"]
        table.undo()
    assert (len(table.characters), table.table["scene"]["number"]) == (3, 1)


@pytest.mark.parametrize(("game", "note"), [("shapers", "Scamp · 61%"), ("chaos", "Mara · 50%")])
def test_pins_still_roll(game, note):
    table = Evening(name="z").restore(json.dumps(saved(game)))
    assert [pin["note"] for pin in table.pins()] == [note]
    table.call("roll_pin", pin=table.pins("dice")[0]["id"])
    assert table.latest["title"] == "4d6kh3+2"


@pytest.mark.parametrize(
    ("game", "name", "target"),
    [("shapers", "Scamp", "61 or under"), ("chaos", "Mara", "Target 11")],
)
def test_codes_still_open(game, name, target):
    table = Evening(name="z")
    table.call("receive", code=(SAMPLES / f"{game}-party.txt").read_text())
    restored = Evening(name="y").restore(json.dumps(saved(game)))
    for call, key in (("character_form", "who"), ("cards", "ids")):
        for who in restored.ids()[:3]:
            asked = {key: who if key == "who" else [who]}
            # A character who comes by code is given a colour that is free at the table.
            received, kept = (
                each.call(call, **asked) | {"colour": ""} for each in (table, restored)
            )
            assert received == kept
    called = table.call(
        "receive", code=(SAMPLES / f"{game}-check.txt").read_text(), who=table.id(name)
    )
    assert table.forecast(called["form"])["target"] == target


def test_no_saved_field_or_default_has_changed_without_a_new_format():
    frozen = SAMPLES.with_name(f"format-{FORMAT}") / "shapes.json"
    assert saved_shapes() == json.loads(frozen.read_text(encoding="utf-8"))


def test_what_format_1_left_out_as_a_default_still_means_the_same():
    was, now = json.loads((SAMPLES / "shapes.json").read_text(encoding="utf-8")), saved_shapes()
    changed = {path for path, default in was.items() if now.get(path, REQUIRED) != default}
    assert changed == {"backup.table.pins", "chaos.form.check.repeats"}  # Both are migrated.


def test_a_released_code_never_overwrites_the_notes_here():
    table, code = Evening(name="z"), (SAMPLES / "shapers-party.txt").read_text()
    table.now = "2026-01-01T00:00:00+00:00"
    table.call("receive", code=code)
    table.edit("Scamp", lambda form: form.update(name="Imp", notes="mine"))
    table.call("receive", code=code)
    assert table.characters[table.id("Scamp")]["notes"] == "mine"


def test_a_released_code_never_brings_back_a_stale_sheet():
    table, code = Evening(name="z"), (SAMPLES / "chaos-party.txt").read_text()
    table.call("receive", code=code)
    assert refusal(table.call, "receive", code=code).message.startswith("This code brings nothing")
    table.now = "2027-02-01T00:00:00+00:00"
    table.act("Mara", "red+")
    assert "Mara has changed here since" in refusal(table.call, "receive", code=code).message


def test_a_released_call_changes_no_other_campaigns_scene_or_rules():
    table = Evening(name="z")
    table.call("start_table", name="Another", game="chaos")
    before = table.everything()
    assert table.call("receive", code=(SAMPLES / "chaos-check.txt").read_text())["form"]
    assert table.everything() == before


def test_a_released_pin_follows_a_rename():
    table = Evening(name="z").restore(json.dumps(saved("shapers")))
    table.edit("Scamp", lambda form: form["sheet"]["aptitudes"][2].update(name="Locks"))
    assert [pin["note"] for pin in table.pins()] == ["Scamp · 61%"]


def test_names_that_the_release_let_in_open_without_their_hidden_marks():
    text = json.dumps(saved("shapers")).replace("Byron", "By\\u202eron").replace("Odile", "\\u200b")
    table = Evening(name="z").restore(text.replace("First Aid", "\\u200b"))
    forms = [table.call("character_form", who=who) for who in table.ids()[:2]]
    assert [form["name"] for form in forms] == ["Byron", "Unnamed"]
    assert forms[0]["sheet"]["aptitudes"][1]["name"] == "Unnamed"
    assert "\u202e" not in table.export("text")
