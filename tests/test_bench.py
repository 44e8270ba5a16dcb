"""The benchmark's taps must do what they say, or its figures are those of refusals."""

import pytest

from tests.bench import hands, measure_sharing, other_games, tables
from tests.bench.evening import evening
from tests.table.evening import Evening
from tests.test_games import lantern_added


def without_a_step(features, backup):
    table = Evening(name="b").restore(backup)  # So that its stamps are new.
    hand = hands.InCPython(table)

    def stamp():
        assert hand.errors == {}
        return table.table["stamp"]

    stamps = hands.around(features(hand), stamp)
    return [name for name, (before, after) in stamps.items() if before == after]


def test_the_evening_takes_a_step_for_each_feature_that_has_one():
    assert without_a_step(evening, tables.backup(is_large=False)) == [
        *("Finding a character", "A check and its odds", "Sending a copy", "Opening Party"),
        *("The party's odds", "Aiming for a chance", "Opening the log", "Searching the log"),
        "A recap",
    ]


@pytest.mark.parametrize("game", ["chaos", "lantern"])
def test_so_does_each_other_games(game):
    with lantern_added():
        features, backup = getattr(other_games, game), tables.crowd_backup(game, is_large=False)
        assert without_a_step(features, backup) == ["A check and its odds", "Opening the log"]


def test_no_step_of_sharing_is_refused():
    assert len(measure_sharing.in_cpython(tables.backup(is_large=False))) == 15
