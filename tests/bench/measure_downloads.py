"""Bytes on the wire, with Pages' gzip"""

from tests.bench import peer
from tests.bench.rig import Row
from tests.browser import phones
from tests.browser.pages import Pages, gzipped


def take_total(pages):
    total = sum(size for _, size in pages.sent)
    pages.sent.clear()
    return total


def with_every_file_of_ours_changed(release):
    """The worst case: the files that can change while Pyodide and the library stay as they are."""
    kept = ("assets/pyodide-", "assets/library-", "icons/", "notices.txt")
    kept += ("assets/figtree-", "assets/fraunces-")
    return sum(len(gzipped(data)) for name, data in release.items() if not name.startswith(kept))


def measure(rig):
    with rig.phone() as context, Pages(peer.site(), "/peer/") as rival:
        page = context.new_page()
        page.goto(rival.url)
        phones.wait_for_mark(page, peer.MARK)
        yield Row("The peer's first visit", take_total(rival) / 1e6, "MB")

    with rig.phone() as context, Pages(rig.site) as pages:
        phones.wait_until_saved(phones.open_app(context, pages.url))
        total = take_total(pages) / 1e6
        yield Row("Our first visit, until ready offline", total, "MB", at_most=4.7)

    worst = with_every_file_of_ours_changed(rig.site)
    yield Row("An update to every file of our code", worst / 1e3, "KB", at_most=300)
