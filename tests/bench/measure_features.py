"""Each feature's slowest tap, at a usual table and at one near every limit"""

from tests.bench import campaign, hands, tables
from tests.bench.evening import evening
from tests.bench.rig import Figures
from tests.table.evening import Evening


def on_the_page(rig, backup):
    with rig.app() as app:
        campaign.restore(app, backup)
        return hands.slowest(hands.OnThePage(app), evening)


def in_cpython(backup):
    return hands.slowest(hands.InCPython(Evening().restore(backup)), evening)


def measure(rig):
    small, large = (tables.backup(is_large=each) for each in (False, True))
    in_cpython(small)  # So that no tap is timed with an import.
    columns = {
        "Page": on_the_page(rig, small),
        "large": on_the_page(rig, large),
        "CPython": in_cpython(small),
        "large ": in_cpython(large),
    }
    yield Figures("Milliseconds", list(columns))
    for name in columns["Page"]:
        yield Figures(name, [each[name] for each in columns.values()])
