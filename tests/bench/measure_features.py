"""Each feature's slowest tap, at a usual table and at one near every limit"""

from tests.bench import campaign, hands, other_games, tables
from tests.bench.evening import evening
from tests.bench.rig import side_by_side
from tests.table.evening import Evening


def small_and_large(rig, title, features, backups):
    def on_the_page(backup):
        with rig.app() as app:
            campaign.restore(app, backup)
            return hands.slowest(hands.OnThePage(app), features)

    def in_cpython(backup):
        return hands.slowest(hands.InCPython(Evening().restore(backup)), features)

    in_cpython(backups[0])  # So that no tap is timed with an import.
    return side_by_side(title, on_the_page, in_cpython, backups)


def measure(rig):
    yield from small_and_large(rig, "Shapers", evening, tables.shapers())
    yield from small_and_large(rig, "Chaos", other_games.chaos, tables.crowd("chaos"))
