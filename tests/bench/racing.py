"""Our odds and icepool's, timed in turns. This runs in CPython, and in Pyodide as a script."""

import json
import sys
from pathlib import Path
from statistics import median
from time import perf_counter


def races():
    import icepool

    from rollwise import shapers, tray
    from rollwise.shapers.task import points
    from rollwise.tray.handful import MOST_EXPLOSIONS
    from rollwise.tray.odds import forget

    def their_contest(turn):
        first, second = (
            icepool.d(100).map(lambda face, tn=tn: points(tn, face)) for tn in (61 + turn, 47)
        )
        return first.cmp(second).probabilities()

    def ours(notation):
        def count(_turn):
            forget()
            return list(tray.parse(notation).odds.values())

        return count

    def fresh(sides):
        """A new die, as icepool keeps sums on the die that they came from."""
        return icepool.Die(range(1, sides + 1))

    def exploding(sides):
        return fresh(sides).explode(depth=MOST_EXPLOSIONS)

    theirs = {
        "24d20": lambda: 24 @ fresh(20),
        "200d6": lambda: 200 @ fresh(6),
        "4d6d1": lambda: fresh(6).highest(4, 3),
        "20d12dh5": lambda: fresh(12).lowest(20, 15),
        "(d6+2)*3": lambda: (fresh(6) + 2) * 3,
        "10d8/2*d4": lambda: (10 @ fresh(8)) // 2 * fresh(4),
        "d66": lambda: 10 * fresh(6) + fresh(6),
        "4d66": lambda: 4 @ (10 * fresh(6) + fresh(6)),
        "d6!": lambda: exploding(6),
        "8d10!": lambda: 8 @ exploding(10),
        "3d6!!kh2": lambda: exploding(6).highest(3, 2),
        "2d6ro1": lambda: 2 @ fresh(6).reroll([1], depth=1),
        "8d8ro<=2kh5": lambda: fresh(8).reroll([1, 2], depth=1).highest(8, 5),
        "d10rr<=2": lambda: fresh(10).reroll([1, 2], depth="inf"),
        "12d10rr<=2": lambda: 12 @ fresh(10).reroll([1, 2], depth="inf"),
        "5d10cs>=7": lambda: 5 @ (fresh(10) >= 7),
        "60d10cs>=7": lambda: 60 @ (fresh(10) >= 7),
    }

    def uncached(make):
        def count(_turn):
            vars(icepool.evaluator.sum_evaluator).pop("_cache", None)  # It remembers each keep.
            return make().probabilities()

        return count

    return {
        "Opposed odds": (
            lambda turn: shapers.Opposed(shapers.Task(61 + turn), shapers.Task(47)).odds,
            their_contest,
        ),
        **{notation: (ours(notation), uncached(make)) for notation, make in theirs.items()},
    }


def race():
    """The median milliseconds of each side."""
    medians = {}
    for name, runners in races().items():
        times = [[], []]
        for turn in range(5):
            for runner, own in zip(runners, times, strict=True):
                start = perf_counter()
                runner(turn)
                own.append((perf_counter() - start) * 1000)
        medians[name] = [median(own) for own in times]
    return medians


def main():
    sys.path += ["/job/icepool.zip", "/job/ours.zip"]
    Path("/job/out/medians.json").write_text(json.dumps(race()))
