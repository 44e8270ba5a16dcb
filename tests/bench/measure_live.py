"""A live table, on a relay on this machine"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.bench import campaign, stopwatch
from tests.bench.measure_launch import launch
from tests.bench.rig import MB, PATIENCE_MS, Row, alternate
from tests.browser import phones
from tests.browser.app import App
from tests.browser.relays import DEADEN_SOCKETS, LOCK, NOTE_SOCKETS, OwnRelay
from tests.table.evening import Evening

ROLL = "() => { const now = Date.now(); document.querySelector('.roll').click(); return now; }"
OFFERED = """() => [...document.querySelectorAll("main button")]
    .some((each) => each.textContent.includes("Join as")) && performance.now()"""


def a_roll_arrives(player, gm):
    gm.page.wait_for_timeout(400)
    # All of the log, as two rolls running may read alike.
    gm.page.evaluate(stopwatch.WATCH, [".log", ""])
    return -player.page.evaluate(ROLL) + gm.page.evaluate("seen")


def waking(player, gm, reading):
    player.page.wait_for_timeout(2000)  # One that awaits an answer gives up, and connects again.
    player.page.evaluate(DEADEN_SOCKETS)
    player.page.evaluate(LOCK, True)
    for _ in range(200):  # Slowly enough that each is a message of its own.
        stopwatch.tap(gm, "Byron: Energy up", ".meter", rest_ms=50)
    gm.page.wait_for_timeout(500)
    assert f"{reading}/2" not in player.page.locator(".bars").text_content(), "It never slept."
    player.page.evaluate(stopwatch.WATCH, [".bars", f"{reading}/2"])
    start = player.page.evaluate(f"() => [Date.now(), ({LOCK})(false)][0]")
    return player.page.evaluate("seen") - start


def two_phones(rig, relay):
    with rig.app() as gm, rig.app() as other:
        link = gm.example("Shapers").go_live(relay.url)
        other.page.context.add_init_script(NOTE_SOCKETS)
        other.page.close()
        player = App.open(other.page.context, link)
        player.tap("Join as Byron")
        player.expect_mark("Live")
        gm.tap("Byron")
        ms = waking(player, gm, 2 + 200)
        yield Row("A phone that wakes 200 steps behind is current", ms, "ms", at_most=1000)
        gm.tap("Close")
        gm.go("Log")
        ms = median(a_roll_arrives(player, gm) for _ in range(11))
        yield Row("A roll shows on another phone", ms, "ms", at_most=150)


def slowing(rig, relay):
    """One profile has both tables, as launch times differ from one profile to the next."""

    def at(table, is_live):
        def timings():
            app = App.open(context, rig.url)
            app.menu(table)
            app.page.wait_for_timeout(700)
            roll = median(stopwatch.roll(app, rest_ms=100)["dom"] for _ in range(9))
            app.page.wait_for_timeout(900)
            app.page.close()
            ready = launch(context, rig.url, "rollwise:ready")["rollwise:ready"]
            return {("Launch", is_live): ready, ("Roll", is_live): roll}

        return timings

    with rig.app() as first:
        first.example("Shapers").menu("Shapers example")
        first.go_live(relay.url)
        context = first.page.context
        first.page.close()
        ms = alternate(at("Tuesday game Shapers", False), at("Tuesday game (2)", True), rounds=2)
    for name in ("Launch", "Roll"):
        yield Row(f"{name}, live against not", ms[name, True] / ms[name, False], "×", at_most=1.1)


def joining(rig, relay):
    with rig.app() as gm, rig.app() as other:
        campaign.restore(gm, campaign.backup(10_000, 5))
        link = gm.go_live(relay.url)
        phones.until(gm.page, "() => /table\\W+0,/.test(JSON.stringify(localStorage))", seconds=300)
        other.page.close()
        page = other.page.context.new_page()
        page.goto(link)
        yield Row(
            "Joining 10,000 entries: playable", phones.until(page, OFFERED), "ms", at_most=2000
        )
        player = App(page)
        player.tap("Join as Byron")
        ms = median(stopwatch.roll(player)["dom"] for _ in range(5))
        yield Row("A roll while the log is coming", ms, "ms")
        expect(page.locator(".mark")).to_have_text("Live", timeout=PATIENCE_MS)
        yield Row("The whole log is there", page.evaluate("performance.now()") / 1000, "s")
        yield Row("Wasm heap after that", phones.heap_bytes(page) / MB, "MB", at_most=48)


def twelve_phones(rig, relay):
    with rig.app() as gm, rig.untimed_browser() as browser:
        campaign.restore(gm, backup := campaign.backup(100, 11))
        names = [each["name"] for each in Evening().restore(backup).characters.values()]
        link, players = gm.go_live(relay.url), []
        for _ in names:
            # Eleven saves for offline use would take half a minute, and change no heap.
            phones.never_save(context := browser.new_context(**phones.PHONE), rig.url)
            players.append(App(context.new_page()))
            players[-1].page.goto(link, wait_until="commit")
        for player, name in zip(players, names, strict=True):
            phones.wait_for_mark(player.page)
            player.tap(f"Join as {name}")
        for player in players:
            player.expect_mark("Live")
        gm.go("GM")
        gm.tap("Call")
        for player in players:
            expect(player.page.get_by_role("alert")).to_contain_text("The GM calls", timeout=30_000)
            player.tap("Roll")
        expect(gm.odds).to_contain_text("of 11 made it", timeout=30_000)
        gm.tap("Done")
        heap = max(phones.heap_bytes(app.page) for app in (gm, *players)) / MB
        yield Row("Wasm heap with 12 phones, the largest", heap, "MB", at_most=48)


def without_a_relay(rig, _relay):
    text = campaign.backup(10_000, 5)
    other = Evening(name="b").restore(text)
    other.act("Byron", "energy+")
    with rig.app() as gm:
        campaign.restore(gm, text)
        gm.roll()
        yield Row(
            "Merging a backup of 10,000 entries", campaign.restore(gm, other.backup()) / 1000, "s"
        )


def measure(rig):
    with TemporaryDirectory() as home, OwnRelay(Path(home)) as relay:
        for part in (two_phones, slowing, joining, twelve_phones, without_a_relay):
            yield from part(rig, relay)
