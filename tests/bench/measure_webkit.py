"""Launch from cache in WebKit, with and without the snapshot"""

import time

from tests.bench import peer
from tests.bench.rig import Row, alternate
from tests.browser import webkit
from tests.browser.pages import Pages

SNAPSHOT = "'rollwise:/rollwise/:snapshot'"
HAS_SNAPSHOT = (
    f"await caches.has({SNAPSHOT}) && (await (await caches.open({SNAPSHOT})).keys()).length"
)


def launch(driver, url, mark="rollwise:ready"):
    driver.get("about:blank")
    time.sleep(0.5)  # Let the last page's workers end.
    driver.get(url)
    return webkit.wait_for_mark(driver, mark)


def ours(driver, url):
    """Launch from the snapshot, then without it, and wait for it to be made again."""
    restored = launch(driver, url)
    driver.execute_script(f"return caches.delete({SNAPSHOT})")
    cold = launch(driver, url)
    webkit.until(driver, HAS_SNAPSHOT)
    return {"restored": restored, "cold": cold}


def measure(rig):
    if not webkit.is_installed():
        print(f"  {webkit.MISSING}")
        return
    with webkit.browser() as driver, Pages(peer.site(), "/peer/") as rival:
        launch(driver, rival.url, peer.MARK)
        launch(driver, rig.url)
        webkit.until(driver, HAS_SNAPSHOT)
        ms = alternate(
            lambda: {"peer": launch(driver, rival.url, peer.MARK)},
            lambda: ours(driver, rig.url),
            rounds=3,
        )

    yield Row("The peer's first answer", ms["peer"], "ms")
    yield Row("Our first odds, with no snapshot", ms["cold"], "ms")
    yield Row("Our first odds", ms["restored"], "ms")
    yield Row("Odds, sooner than the peer", ms["peer"] / ms["restored"], "×")
