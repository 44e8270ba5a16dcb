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

    return {
        "Opposed odds": (
            lambda turn: shapers.Opposed(shapers.Task(61 + turn), shapers.Task(47)).odds,
            their_contest,
        ),
        "24d20": (ours("24d20"), lambda _: (24 @ fresh(20)).probabilities()),
        "200d6": (ours("200d6"), lambda _: (200 @ fresh(6)).probabilities()),
    }


def race():
    """The median milliseconds of each side."""
    medians = {}
    for name, runners in races().items():
        times = [[], []]
        for turn in range(9):
            for runner, own in zip(runners, times, strict=True):
                start = perf_counter()
                runner(turn)
                own.append((perf_counter() - start) * 1000)
        medians[name] = [median(own) for own in times]
    return medians


async def main():
    sys.path += ["/job/icepool.zip", "/job/ours.zip"]
    Path("/job/out/medians.json").write_text(json.dumps(race()))
