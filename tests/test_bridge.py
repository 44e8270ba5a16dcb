"""Whatever comes in, a value, a need or a refusal goes out, and a refusal saves nothing."""

import copy
import json
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollwise import bridge
from rollwise.records import DEEPEST, too_deep
from tests.site import shipped
from tests.table.tour import tour

EXCHANGES = [each for each in tour() if "needs" not in each[-1]]
REQUESTS = [(request, attached) for request, attached, _ in EXCHANGES]

AWKWARD = ["", "0", "-1", "9999", "10000", "\ud800", 0, -1, 10**30, 1e308, [], {}]
awkward = st.sampled_from(AWKWARD)
anything = st.recursive(
    awkward | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)


def assert_sound(text, attached=b""):
    assert_is_an_answer(bridge.answer(text, attached))


def assert_is_an_answer(text):
    reply = json.loads(text, parse_constant=pytest.fail)
    assert reply.keys() in ({"value"}, {"value", "commit", "used"}, {"needs"}, {"error"})
    if error := reply.get("error"):
        assert "fault" not in error, error["message"]


def places(value):
    """Every container inside a value, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def spoil(request, place, value):
    spoilt, attached = copy.deepcopy(request)
    everywhere = list(places(spoilt))
    container, key = everywhere[place % len(everywhere)]
    container[key] = value
    return json.dumps(spoilt), attached


@given(st.text() | anything.map(json.dumps))
def test_any_text_or_json(text):
    assert_sound(text)


@settings(max_examples=settings().max_examples * 10)
@given(st.sampled_from(REQUESTS), st.integers(0, 10**6), anything)
def test_a_real_request_with_anything_in_any_place(request, place, value):
    assert_sound(*spoil(request, place, value))


READERS = {
    "backup": lambda text: ("read_backup", {"size": len(text), "last": True}),
    "code": lambda text: ("receive", {"code": text}),
    "number": lambda text: ("preview", {"game": "chaos", "form": {"check": {"score": text}}}),
    "face": lambda text: ("roll", {"game": "shapers", "form": {}, "faces": [text]}),
    "dice": lambda text: ("roll", {"game": "dice", "form": {"notation": text}}),
}
STARTS = ["", "RW1.", "2d6", '[{"format":"rollwise-backup","version":1},']


@pytest.mark.parametrize("reader", READERS)
@given(st.sampled_from(STARTS), st.text() | st.text('0123456789+-dkhl% []{}":,AB'))
def test_any_text_at_each_reader(reader, start, text):
    call, args = READERS[reader](start + text)
    assert_sound(json.dumps({"call": call, "args": args}), (start + text).encode())


def test_deep_nesting_is_refused_before_it_is_parsed():
    assert "error" in json.loads(bridge.answer("[" * 1_000_000))


@given(st.text('[]{}"\\é'), st.integers(17, 23))
def test_depth_is_counted_outside_strings_alone(text, depth):
    value = text
    for _ in range(depth):
        value = {text: value}
    assert too_deep(json.dumps(value).encode()) == (depth > DEEPEST)


def test_the_shipped_bundle_answers_every_call_as_cpython_does(site):
    assert {request["call"] for request, _ in REQUESTS} == {"version", *bridge.CALLS}
    replies = shipped.answers(site, ((json.dumps(each), data) for each, data in REQUESTS))
    for (request, _, expected), reply in zip(EXCHANGES, map(json.loads, replies), strict=True):
        assert unpacked(reply) == unpacked(expected), request["call"]


def test_the_shipped_bundle_has_all_that_a_refusal_needs(site):
    chance = random.Random(1)
    spoilt = [spoil(each, chance.randrange(10**6), v) for each in REQUESTS for v in AWKWARD[::2]]
    spoilt += [(text, b"") for text in ("[" * 1_000_000, "9" * 5000, '{"call": 1e999}')]
    replies = shipped.answers(site, spoilt)
    assert sum(reply.startswith('{"error"') for reply in replies) > len(spoilt) // 4
    for reply in replies:
        assert_is_an_answer(reply)


def unpacked(reply):
    """Less its codes and messages, as builds of zlib pack differently."""
    return re.sub(r"RW2\.[A-Z2-7]+|\beJ[\w+/=]{40,}", "", json.dumps(reply, sort_keys=True))
