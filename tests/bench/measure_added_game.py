"""A build with the example game added: launching it, and playing that game"""

from contextlib import ExitStack

from rollwise.site import builder
from tests.bench import other_games, tables
from tests.bench.measure_features import small_and_large
from tests.bench.measure_launch import READY, launch
from tests.bench.rig import Rig, Row, alternate
from tests.browser.pages import Pages
from tests.test_games import EXAMPLE, lantern_added


def launches(**rigs):
    def launcher(name):
        return lambda: {name: launch(contexts[name], rigs[name].url, READY)[READY]}

    with ExitStack() as stack:
        contexts = {name: stack.enter_context(rig.visited()) for name, rig in rigs.items()}
        return alternate(*map(launcher, rigs), rounds=3)


def measure(rig):
    site = builder.build(games=[EXAMPLE])
    with Pages(site) as pages, lantern_added():
        own = Rig(rig.playwright, site, pages.url)
        ms = launches(added=own, plain=rig)
        yield Row("First odds", ms["added"], "ms")
        yield Row("  against a build without it", ms["added"] / ms["plain"], "×")
        yield from small_and_large(own, "Lantern", other_games.lantern, tables.crowd("lantern"))
