"""Launch from cache in WebKit, with and without the snapshot"""

import time

from tests.bench import peer
from tests.bench.measure_launch import SNAPSHOT
from tests.bench.rig import SETTLE_MS, Row
from tests.browser import webkit
from tests.browser.pages import Pages

HAS_SNAPSHOT = f"""(await (await caches.open({SNAPSHOT})).matchAll())
    .some(({{ headers }}) => JSON.parse(headers.get("blocks")).warm)"""


def visit(driver, url, mark="rollwise:ready"):
    driver.get(url)
    return webkit.wait_for_mark(driver, mark)


def launch(driver, *where):
    driver.get("about:blank")
    time.sleep(2)  # WebKit goes on optimising the last page's wasm for a while.
    return visit(driver, *where)


def ours(driver, url):
    """After the peer, as under automation WebKit's caches may not outlast a visit to it."""
    visit(driver, url)
    webkit.until(driver, HAS_SNAPSHOT)
    time.sleep(SETTLE_MS / 1000)
    restored = launch(driver, url)
    assert driver.execute_script(f"return (async () => {HAS_SNAPSHOT})()"), "The snapshot was lost."
    driver.execute_script(f"return caches.delete({SNAPSHOT})")
    return {"restored": restored, "cold": launch(driver, url)}


def measure(rig):
    if not webkit.is_installed():
        print(f"  {webkit.MISSING}")
        return
    with webkit.browser() as driver, Pages(rig.site) as pages:
        pages.deploy(peer.site(), "/peer/")
        rival = f"{pages.origin}/peer/"
        visit(driver, rival, peer.MARK)
        ms = {"peer": launch(driver, rival, peer.MARK)} | ours(driver, pages.url)

    yield Row("The peer's first answer", ms["peer"], "ms")
    yield Row("Our first odds, with no snapshot", ms["cold"], "ms")
    yield Row("Our first odds", ms["restored"], "ms")
    yield Row("Odds, sooner than the peer", ms["peer"] / ms["restored"], "×")
