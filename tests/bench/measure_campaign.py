"""A long campaign against a short one"""

import time
from statistics import median

from playwright.sync_api import expect

from tests.bench import campaign, stopwatch
from tests.bench.measure_launch import launch
from tests.bench.measure_play import MIB
from tests.bench.rig import Row, alternate
from tests.browser import phones
from tests.browser.app import App


def timed(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def bulk(app, entries, characters):
    """Milliseconds for each job that goes through the whole log."""

    def download(name):
        with app.page.expect_download() as downloading:
            app.tap(name)
        return downloading.value.path()

    def judge():
        app.tap("Fair dice?")
        expect(app.dialog).to_contain_text("Rolled by the app", timeout=campaign.PATIENCE_MS)

    app.page.evaluate(stopwatch.WATCH_FOR_FREEZES)
    ms = {"Restore": campaign.restore(app, campaign.backup(entries, characters))}
    app.menu("Saved data")
    ms["Backup"] = timed(lambda: download("Download a backup"))
    app.tap("Close", "Close")
    app.go("Log")
    app.tap("Export")
    ms["Export"] = timed(lambda: download("As CSV"))
    app.tap("Close")
    ms["Fairness"] = timed(judge)
    return ms


def undo(app):
    return stopwatch.tap(app, "Undo", ".result .caption", rest_ms=200)


def everyday(context, url, size):
    def run():
        ms = {"Launch": launch(context, url, "rollwise:ready")["rollwise:ready"]}
        app = App.open(context, url)
        turns = [(stopwatch.roll(app), undo(app)) for _ in range(9)]
        ms["Roll"] = median(roll["dom"] for roll, _ in turns)
        ms["Undo"] = median(undone["dom"] for _, undone in turns)
        ms["Opening the log"] = stopwatch.tap(app, "Log", ".log li", rest_ms=350)["dom"]
        app.page.close()
        return {(name, size): value for name, value in ms.items()}

    return run


def measure(rig):
    with rig.app() as app:
        medium = bulk(app, 10_000, 200)
    with rig.app() as long, rig.app() as short:
        for name, ms in bulk(long, 100_000, 200).items():
            yield Row(f"{name}, 100,000 entries", ms / 1000, "s")
            yield Row(f"{name}, against 10,000", ms / medium[name], "×", at_most=12)
        yield Row(
            "The page's longest pause in those (0 if under 50)", long.page.evaluate("longest"), "ms"
        )
        heap = phones.heap_bytes(long.page) / MIB
        yield Row("Wasm heap after them", heap, "MiB", at_most=48)

        campaign.restore(short, campaign.backup(100, 5))
        runs = [everyday(app.page.context, rig.url, size) for size, app in enumerate((short, long))]
        for app in (short, long):
            app.page.close()
        ms = alternate(*runs, rounds=9)
    for name in ("Launch", "Roll", "Undo", "Opening the log"):
        yield Row(f"{name}, 100,000 entries and 200 characters", ms[name, 1], "ms")
        yield Row(f"{name}, against 100 and 5", ms[name, 1] / ms[name, 0], "×", at_most=1.25)
