"""What a release saved opens whole in every later one. The samples are frozen: never edit them."""

import json
from pathlib import Path

import pytest

from rollwise.storage.schema import FORMAT
from tests.storage.shapes import saved_shapes
from tests.table.evening import Evening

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
    assert all(card["meters"] for card in table.call("cards", ids=table.ids()).values())
    table.redo()
    table.call("reveal", number=table.table["latest"] - 2)
    while table.table["latest"]:
        assert table.next_steps()["line"]
        table.undo()
    assert (len(table.characters), table.table["scene"]["number"]) == (3, 1)


@pytest.mark.parametrize(("game", "note"), [("shapers", "Scamp · 61%"), ("chaos", "Mara · 50%")])
def test_pins_still_roll(game, note):
    table = Evening(name="z").restore(json.dumps(saved(game)))
    assert list(table.call("pin_notes", game=game).values()) == [note]
    assert (
        table.roll(table.table["pins"][1]["form"], 1, 4, 5, 6, game="dice")["title"] == "4d6kh3+2"
    )


@pytest.mark.parametrize(
    ("game", "name", "target"),
    [("shapers", "Scamp", "61 or under"), ("chaos", "Mara", "Target 11")],
)
def test_codes_still_open(game, name, target):
    table = Evening(name="z")
    table.call("receive", code=(SAMPLES / f"{game}-party.txt").read_text())
    sheets = [record["character"]["sheet"] for record in saved(game) if "character" in record]
    assert [record["sheet"] for record in table.characters.values()] == sheets[:3]
    called = table.call(
        "receive", code=(SAMPLES / f"{game}-check.txt").read_text(), who=table.id(name)
    )
    assert table.forecast(called["form"])["target"] == target


def test_no_saved_field_or_default_has_changed_without_a_new_format():
    frozen = SAMPLES.with_name(f"format-{FORMAT}") / "shapes.json"
    assert saved_shapes() == json.loads(frozen.read_text(encoding="utf-8"))
