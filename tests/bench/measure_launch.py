"""Launch from cache in Chromium, taking turns with the peer"""

from tests.bench import peer
from tests.bench.rig import SETTLE_MS, Row, alternate, stop_service_worker
from tests.browser import phones
from tests.browser.pages import Pages

READY = "rollwise:ready"
BRIEF_MS = 600
SNAPSHOT = "'rollwise:/rollwise/:snapshot'"


def launch(context, url, *marks, stay_ms=0):
    """Open a new tab, and time some marks from the start of its navigation."""
    page = context.new_page()
    # Let the last tab's process end, and have the service worker start cold, as it usually does.
    stop_service_worker(page)
    page.goto(url)
    timings = {mark: phones.wait_for_mark(page, mark) for mark in marks}
    page.wait_for_timeout(stay_ms)
    page.close()
    return timings


def forget_snapshot(context, url):
    """From one of the site's pages that does not start the app."""
    with context.new_page() as page:
        page.goto(f"{url}notices.txt")
        assert page.evaluate(f"caches.delete({SNAPSHOT})")


def visit_peer(context, url):
    with context.new_page() as page:
        page.goto(url)
        phones.wait_for_mark(page, peer.MARK)
        page.wait_for_timeout(SETTLE_MS)


def without_a_snapshot(context, url):
    forget_snapshot(context, url)
    cold = launch(context, url, READY, stay_ms=BRIEF_MS)[READY]
    return {"cold": cold, "brief": launch(context, url, READY)[READY]}


def measure(rig):
    with rig.visited() as context, Pages(peer.site(), "/peer/") as rival:
        visit_peer(context, rival.url)
        ms = alternate(
            lambda: launch(context, rival.url, peer.MARK),
            lambda: launch(context, rig.url, "rollwise:form", READY),
            rounds=7,
        )
        ms |= alternate(lambda: without_a_snapshot(context, rig.url), rounds=5)

    yield Row("The peer's first answer", ms[peer.MARK], "ms")
    for name, key, least in (
        ("A form that takes taps", "rollwise:form", 15),
        ("First odds", READY, 8),
        ("First odds with no snapshot", "cold", 4),
        ("First odds after a visit of 0.6 s", "brief", 4),
    ):
        yield Row(name, ms[key], "ms")
        yield Row("  sooner than the peer", ms[peer.MARK] / ms[key], "×", at_least=least)
