"""The library in CPython, on a usual input and a large one"""

from statistics import median

from rollwise import Part, chaos, shapers, tray
from rollwise.modifiers import MOST_MODIFIERS
from rollwise.tray.odds import forget
from tests.bench import stopwatch, tables
from tests.bench.rig import Figures
from tests.sync.network import Device

PIECE = 600_000
"""As in web/storage/restore.js."""


def rules(*, is_large):
    """Each with its odds and a roll. The turn keeps a cache from having the answer."""
    named = tuple(Part(f"reason {n}", n) for n in range(MOST_MODIFIERS if is_large else 1))
    members = tuple(shapers.Member(f"M{n}", n % 9, n % 5) for n in range(200 if is_large else 3))

    def task(turn):
        return shapers.Task(turn, 6, 4, modifiers=named)

    def dice(_turn):
        forget()
        return tray.parse("40d20kh10+9d8!" if is_large else "4d6kh3+2")

    makers = {
        "Task": task,
        "Opposed": lambda turn: shapers.Opposed(task(turn), task(50)),
        "Team": lambda turn: shapers.Team(members).task(turn),
        "Check": lambda turn: chaos.Check("stamina", turn, modifiers=named),
        "Resist": lambda turn: chaos.Resist(turn, modifiers=named),
        "tray.parse": dice,
    }

    def use(make, turn):
        made = make(turn)
        return getattr(made, "odds", None) or made.chance, made.roll()

    return {
        name: median(stopwatch.timed(use, make, turn) for turn in range(1, 10))
        for name, make in makers.items()
    }


def whole_log(*, is_large):
    text = tables.backup(is_large=is_large)
    table = Device().restore(text)
    return {
        "Checking a backup": stopwatch.timed(table.read_backup, text, PIECE),
        "CSV": stopwatch.timed(table.export, "csv"),
        "Fairness": stopwatch.timed(lambda: table.call("tally", numbers=list(table.entries))),
    }


def measure(_rig):
    yield Figures("Milliseconds", ["Usual", "large"])
    for part in (rules, whole_log):
        usual, large = part(is_large=False), part(is_large=True)
        yield from (Figures(name, [usual[name], large[name]]) for name in usual)
