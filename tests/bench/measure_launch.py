"""Launch from cache in Chromium, taking turns with the peer"""

from tests.bench import peer
from tests.bench.rig import SETTLE_MS, Row, alternate, install
from tests.browser import phones
from tests.browser.pages import Pages

MB = 1024 * 1024
SNAPSHOT = "'rollwise:/rollwise/:snapshot'"


def launch(context, url, *marks):
    """Open a new tab, and time some marks from the start of its navigation."""
    page = context.new_page()
    # Let the last tab's process end, and have the service worker start cold, as it usually does.
    session = context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    session.detach()
    page.wait_for_timeout(500)
    page.goto(url)
    timings = {mark: phones.wait_for_mark(page, mark) for mark in marks}
    page.close()
    return timings


def forget_snapshot(context, url):
    """From one of the site's pages that does not start the app."""
    with context.new_page() as page:
        page.goto(f"{url}notices.txt")
        assert page.evaluate(
            "caches.delete(`rollwise:${new URL('.', location).pathname}:snapshot`)"
        )


def visit_peer(context, url):
    with context.new_page() as page:
        page.goto(url)
        phones.wait_for_mark(page, peer.MARK)
        page.wait_for_timeout(SETTLE_MS)


def measure(rig):
    with rig.phone() as context, Pages(peer.site(), "/peer/") as rival:
        install(context, rig.url).close()
        visit_peer(context, rival.url)
        ms = alternate(
            lambda: launch(context, rival.url, peer.MARK),
            lambda: launch(context, rig.url, "rollwise:form", "rollwise:ready"),
        )
        heap = phones.heap_bytes(phones.open_app(context, rig.url))

    yield Row("The peer's first answer", ms[peer.MARK], "ms")
    yield Row("Our form", ms["rollwise:form"], "ms")
    yield Row("Our first odds", ms["rollwise:ready"], "ms")
    yield Row("Form, sooner than the peer", ms[peer.MARK] / ms["rollwise:form"], "×", at_least=15)
    yield Row("Odds, sooner than the peer", ms[peer.MARK] / ms["rollwise:ready"], "×", at_least=6)
    yield Row("Wasm heap after launch", heap / MB, "MiB", at_most=48)
