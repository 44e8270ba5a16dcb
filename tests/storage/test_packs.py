"""The quicker hooks, and entries that come in packs, must change no answer."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollwise import bridge, records
from rollwise.storage.migrations import upgraded
from rollwise.storage.schema import Entry
from tests.browser.app import SAMPLE
from tests.test_bridge import anything, places

SAVED = [each["entry"] for each in json.loads(SAMPLE.read_bytes()) if "entry" in each]
ENTRIES = [upgraded("entry", each) for each in SAVED]
STOCK = records._converter(strict=True)


def outcome(converter, record):
    try:
        return records.as_json(converter.structure(record, Entry))
    except (*records._MISFITS, records.RollwiseError):
        return None


@settings(max_examples=settings().max_examples * 10)
@given(st.sampled_from(ENTRIES), st.integers(0, 10**6), st.sampled_from("=-+"), anything)
def test_an_entry_is_taken_or_refused_just_as_cattrs_would(entry, place, change, value):
    assert outcome(records._CONVERTER, entry) == outcome(STOCK, entry) is not None
    spoilt = copy.deepcopy(entry)
    everywhere = list(places(spoilt))
    container, key = everywhere[place % len(everywhere)]
    if change == "-":
        del container[key]
    else:
        container["unknown" if change == "+" and isinstance(container, dict) else key] = value
    assert outcome(records._CONVERTER, spoilt) == outcome(STOCK, spoilt)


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
