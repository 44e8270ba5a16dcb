"""Searching a log of 10,000 entries"""

from tests.bench import campaign, stopwatch
from tests.bench.rig import Row

SEARCHES = {"the oldest entry": "ferryman", "a common word": "lucky", "no entry": "dragon"}


def measure(rig):
    with rig.app() as app:
        campaign.restore(app, campaign.backup(10_000, 5))
        app.go("Log")
        app.settle()
        first = stopwatch.type_in(app, "Search the log", "ferryman", "main")
        yield Row("Straight after a restore", first["frame"], "ms", at_most=200)
        for name, words in SEARCHES.items():
            app.reload()
            app.go("Log")
            app.settle()
            found = stopwatch.type_in(app, "Search the log", words, "main")
            yield Row(f"A launch's first search, for {name}", found["frame"], "ms", at_most=200)
        recap = stopwatch.tap(app, "Recap", "dialog .topic", rest_ms=350)
        yield Row("The recap of an evening of 2,000 steps", recap["frame"], "ms")
