"""The quicker hooks must take and refuse just what cattrs's own would."""

import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from rollwise import records
from rollwise.screens.state import Device, Event, Place
from rollwise.storage.migrations import upgraded
from rollwise.storage.schema import Entry, Table
from tests.browser.app import SAMPLE
from tests.test_bridge import REQUESTS, anything, places

STOCK = records._converter(strict=True)
SHOWN = [request for request, _ in REQUESTS if request["call"] == "show"]
SAVED = [each["entry"] for each in json.loads(SAMPLE.read_bytes()) if "entry" in each]
RECORDS = [
    *((Entry, upgraded("entry", each)) for each in SAVED),
    *((Table, upgraded("table", each["inputs"]["table"])) for each in SHOWN),
    *((Device, each["args"]["device"]) for each in SHOWN),
    *((Place, each["args"]["place"]) for each in SHOWN if each["args"]["place"]),
    *((Event, event) for each in SHOWN for event in each["args"]["events"]),
]


def outcome(converter, record, kind):
    try:
        return repr(converter.structure(record, kind))
    except (*records._MISFITS, records.RollwiseError):
        return None


@settings(max_examples=settings().max_examples * 20)
@given(st.sampled_from(RECORDS), st.integers(0, 10**6), st.sampled_from("=-+"), anything)
def test_a_record_with_anything_in_any_place(sample, place, change, value):
    kind, record = sample
    assert outcome(records._CONVERTER, record, kind) == outcome(STOCK, record, kind) is not None
    spoilt = copy.deepcopy(record)
    everywhere = list(places(spoilt))
    container, key = everywhere[place % len(everywhere)]
    if change == "-":
        del container[key]
    else:
        container["unknown" if change == "+" and isinstance(container, dict) else key] = value
    assert outcome(records._CONVERTER, spoilt, kind) == outcome(STOCK, spoilt, kind)
