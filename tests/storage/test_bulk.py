"""The quicker hooks, and the fields that the page leaves out, must change no answer."""

import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from rollwise import records
from rollwise.storage.migrations import entry_fields, upgraded
from rollwise.storage.schema import Entry
from rollwise.table.tally import Tallied
from tests.browser.app import SAMPLE
from tests.table.evening import Evening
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


def only(fields, value):
    if isinstance(value, list):
        return [only(fields, each) for each in value]
    return {k: only(fields[k], value[k]) for k in value.keys() & fields.keys()} if fields else value


def test_the_fields_that_are_sent_are_enough():
    table = Evening("chaos")
    whole = table.entries = dict(enumerate(SAVED, 1))
    table.table["game"] = ""

    def answers():
        return table.export("csv"), table.call("tally", numbers=list(whole))

    csv, tally = answers()
    assert (len(csv) > 2000, bool(tally["so_far"]["entered"]["dice"])) == (True, True)
    table.entries = {n: only(entry_fields(Entry, "attempt"), each) for n, each in whole.items()}
    assert answers()[0] == csv
    table.entries = {n: only(entry_fields(Tallied), each) for n, each in whole.items()}
    assert answers()[1] == tally
