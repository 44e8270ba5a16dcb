"""A campaign of 100,000 entries and 200 characters, against a small table and the release"""

from tests.bench import campaign, stopwatch
from tests.bench.measure_launch import READY, launch
from tests.bench.rig import MB, Rig, Row, alternate
from tests.browser import phones, release
from tests.browser.app import App
from tests.browser.pages import Pages

SIZE = (100_000, 200)
SLIDING_MS = 400
"""Playwright holds a tap back while a dialog moves, which is no part of a job's time."""


def long_jobs(app, backup):
    """Milliseconds for each that goes through the whole log."""

    def judge():
        app.tap("Fair dice?")
        campaign.wait_for(app, "Rolled by the app")

    ms = {"Restore": campaign.restore(app, backup)}
    app.go("Log")
    app.tap("Export")
    app.page.wait_for_timeout(SLIDING_MS)
    ms["CSV"] = stopwatch.timed(lambda: app.download("As CSV"))
    app.tap("Close")
    app.page.wait_for_timeout(SLIDING_MS)
    ms["Fairness"] = stopwatch.timed(judge)
    return ms


def everyday(contexts, url):
    """One launch of each. They roll in turns, so that the machine's drift falls on both."""

    def roll(size):
        return lambda: {("Roll", size): stopwatch.roll(apps[size], rest_ms=60)["dom"]}

    ms = {("Launch", size): launch(each, url, READY)[READY] for size, each in enumerate(contexts)}
    apps = [App.open(each, url) for each in contexts]
    ms |= alternate(roll(0), roll(1), rounds=20)
    for size, app in enumerate(apps):
        ms["Opening the log", size] = stopwatch.tap(app, "Log", ".log li", rest_ms=100)["dom"]
    for app in apps:
        app.page.close()
    return ms


def measure(rig):
    backup, old = campaign.backup_in_format_1(*SIZE), release.site(release.FORMAT_1)
    with Pages(old) as pages, Rig(rig.playwright, old, pages.url).app() as app:
        before = long_jobs(app, backup)
    with rig.app() as long, rig.app() as short:
        long.page.evaluate(stopwatch.WATCH_FOR_FREEZES)
        for name, ms in long_jobs(long, backup).items():
            yield Row(name, ms / 1000, "s")
            than = f"  faster than the release's {before[name] / 1000:.1f} s"
            yield Row(than, before[name] / ms, "×", at_least=3)
        yield Row("The page's longest pause (0 if under 50)", long.page.evaluate("longest"), "ms")
        yield Row("Wasm heap after them", phones.heap_bytes(long.page) / MB, "MB", at_most=48)

        campaign.restore(short, campaign.backup(100, 5))
        contexts = [short.page.context, long.page.context]
        for app in (short, long):
            app.page.close()
        ms = alternate(lambda: everyday(contexts, rig.url), rounds=4)
        gm = App.open(contexts[1], rig.url)
        yield Row("The odds of all 200", stopwatch.tap(gm, "GM", ".figure", 200)["dom"], "ms")
        yield Row("Rolling for all 200", stopwatch.roll(gm, "Roll for")["dom"], "ms")
    for name, most in (("Roll", 1.1), ("Launch", 1.25), ("Opening the log", 1.25)):
        yield Row(name, ms[name, 1], "ms")
        yield Row("  against 100 entries and 5", ms[name, 1] / ms[name, 0], "×", at_most=most)
