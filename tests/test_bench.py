"""The benchmark's evening must do what it says, or its figures are those of refusals."""

from tests.bench import hands, tables
from tests.bench.evening import evening
from tests.table.evening import Evening


def test_the_evening_takes_a_step_for_each_feature_that_has_one():
    table = Evening().restore(tables.backup(is_large=False))
    hand, stamps = hands.InCPython(table), {}
    for feature in evening(hand):
        assert (feature, hand.errors) == (feature, {})
        stamps[feature] = table.table["stamp"]
    after = [*stamps.values(), table.table["stamp"]][1:]
    assert [name for name, stamp in zip(stamps, after, strict=True) if stamps[name] == stamp] == [
        *("Finding a character", "A check and its odds", "Sending a copy", "Opening Party"),
        *("The party's odds", "Aiming for a chance", "Opening the log", "Searching the log"),
        "A recap",
    ]
