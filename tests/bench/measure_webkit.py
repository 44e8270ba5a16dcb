"""Launch from cache in WebKit, with and without the snapshot"""

import time

from tests.bench import peer
from tests.bench.rig import SETTLE_MS, Row, alternate
from tests.browser import webkit
from tests.browser.pages import Pages

SNAPSHOT = "'rollwise:/rollwise/:snapshot'"
HAS_SNAPSHOT = (
    f"await caches.has({SNAPSHOT}) && (await (await caches.open({SNAPSHOT})).keys()).length"
)


def launch(driver, url, mark="rollwise:ready"):
    driver.get("about:blank")
    time.sleep(6)  # WebKit goes on optimising the last page's wasm for a while.
    driver.get(url)
    return webkit.wait_for_mark(driver, mark)


def settle(driver):
    webkit.until(driver, HAS_SNAPSHOT)
    time.sleep(SETTLE_MS / 1000)


def ours(driver, url):
    """Launch from the snapshot, then without it, and wait for it to be made again."""
    restored = launch(driver, url)
    assert driver.execute_script(f"return caches.has({SNAPSHOT})"), "The snapshot was lost."
    driver.execute_script(f"return caches.delete({SNAPSHOT})")
    cold = launch(driver, url)
    settle(driver)
    return {"restored": restored, "cold": cold}


def measure(rig):
    if not webkit.is_installed():
        print(f"  {webkit.MISSING}")
        return
    # One origin for both: under automation, WebKit drops an origin's caches on leaving it.
    with webkit.browser() as driver, Pages(rig.site) as pages:
        pages.deploy(peer.site(), "/peer/")
        rival = f"{pages.origin}/peer/"
        launch(driver, rival, peer.MARK)
        launch(driver, pages.url)
        settle(driver)
        ms = alternate(
            lambda: {"peer": launch(driver, rival, peer.MARK)},
            lambda: ours(driver, pages.url),
            rounds=3,
        )

    yield Row("The peer's first answer", ms["peer"], "ms")
    yield Row("Our first odds, with no snapshot", ms["cold"], "ms")
    yield Row("Our first odds", ms["restored"], "ms")
    yield Row("Odds, sooner than the peer", ms["peer"] / ms["restored"], "×")
