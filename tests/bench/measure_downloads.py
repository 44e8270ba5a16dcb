"""Bytes on the wire, with Pages' gzip"""

from playwright.sync_api import expect

from tests.bench import peer
from tests.bench.rig import Row, install
from tests.browser import builds, phones
from tests.browser.pages import Pages, gzipped


def take_total(pages):
    total = sum(size for _, size in pages.sent)
    pages.sent.clear()
    return total


def with_every_file_of_ours_changed(release):
    """The worst case: the files that can change while Pyodide and the library stay as they are."""
    kept = ("assets/pyodide-", "assets/library-", "icons/", "notices.txt")
    return sum(len(gzipped(data)) for name, data in release.items() if not name.startswith(kept))


def measure(rig):
    with rig.phone() as context, Pages(peer.site(), "/peer/") as rival:
        page = context.new_page()
        page.goto(rival.url)
        phones.wait_for_mark(page, peer.MARK)
        yield Row("The peer's first visit", take_total(rival) / 1e6, "MB")

    with rig.phone() as context, Pages(rig.site) as pages:
        page = install(context, pages.url)
        yield Row(
            "Our first visit, until ready offline", take_total(pages) / 1e6, "MB", at_most=5.4
        )

        pages.deploy(builds.next_release())
        page.reload()
        expect(page.get_by_role("button", name="Update", exact=True)).to_be_visible(timeout=60_000)
        update = take_total(pages)
        yield Row(
            "An update to our Python, a script and the styles", update / 1e3, "KB", at_most=300
        )

    worst = with_every_file_of_ours_changed(rig.site)
    yield Row("An update to every file of our code", worst / 1e3, "KB", at_most=300)
