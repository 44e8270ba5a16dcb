"""Entries that come in packs must change no answer."""

import json

import pytest

from rollwise import bridge
from tests.browser.app import SAMPLE

SAVED = [each["entry"] for each in json.loads(SAMPLE.read_bytes()) if "entry" in each]


def answer(call, packs, entries=(), **args):
    """`packs` has each one's numbers and bytes."""
    inputs = {
        "packs": [{"numbers": numbers, "size": len(data)} for numbers, data in packs],
        "entries": dict(entries),
    }
    request = json.dumps({"call": call, "args": args, "inputs": inputs})
    return json.loads(bridge.answer(request, b"".join(data for _, data in packs)))["value"]


def pack(entries):
    return [each["number"] for each in entries], json.dumps(entries, ensure_ascii=False).encode()


LOG = [entry | {"number": number} for number, entry in enumerate(SAVED, 1)]
NUMBERED = {entry["number"]: entry for entry in LOG}


@pytest.mark.parametrize(("call", "args"), [("export", {"style": "csv"}), ("tally", {})])
def test_packed_entries_give_what_loose_ones_do(call, args):
    loose = answer(call, [], NUMBERED, numbers=list(NUMBERED), **args)
    assert answer(call, [pack(LOG[:7]), pack(LOG[7:])], numbers=list(NUMBERED), **args) == loose
    assert "d10" in str(loose) or len(loose["text"]) > 2000


@pytest.mark.parametrize("damaged", [b"", b"[]", b'[{"number', b"\xff", b"5", b"[NaN]"])
def test_a_damaged_pack_costs_only_its_own_entries(damaged):
    views = answer("entry_views", [([1, 2], damaged), pack(LOG[2:3])], numbers=[1, 2, 3])
    missing = [f"Entry {number} of the log is missing or damaged." for number in (1, 2)]
    assert [each["title"] for each in views] == [*missing, LOG[2]["title"]]
