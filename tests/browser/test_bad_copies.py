"""A host that sends half a file as if it were whole, and is then mended.

The browser's HTTP cache has no way to tell, and keeps the bad copy.
"""

import re

import pytest
from playwright.sync_api import expect

from rollwise import __version__
from tests.browser import builds, phones
from tests.site.shipped import named

FILES = "rollwise:/rollwise/:files"


def halved(site, name):
    return site | {name: site[name][: len(site[name]) // 2]}


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def version(page):
    return page.evaluate("python.call({ call: 'version' })")["value"]


def spoil_http_cache(page, pages, name):
    """Leave a file off the device, and half of it in the HTTP cache."""
    site = builds.probe()
    pages.deploy(halved(site, name))
    page.evaluate("async ([files, name]) => (await caches.open(files)).delete(name)", [FILES, name])
    # The service worker answers the app's own requests, but not those from outside its folder.
    pages.deploy({"index.html": b"<!doctype html>"}, "/other/")
    with page.context.new_page() as other:
        other.goto(f"{pages.origin}/other/")
        fetch = "async (url) => (await (await fetch(url, { cache: 'reload' })).blob()).size"
        assert other.evaluate(fetch, pages.url + name) == len(site[name]) // 2
    pages.deploy(site)


@pytest.fixture
def saved(new_phone, probe):
    page = phones.open_app(new_phone(), probe.url)
    phones.wait_until_saved(page)
    return page


@pytest.fixture
def unguarded(browser):
    """A page on which a script that does not parse is no surprise."""
    with browser.new_context(**phones.PHONE) as context:
        yield context.new_page()


def test_an_update_installs(saved, probe):
    release = builds.probe(builds.NEXT)
    probe.deploy(halved(release, named(release, "/rules-")))
    saved.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing.state !== "redundant") {
            await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        }
    }""")

    probe.deploy(release)
    come_back_to(saved)
    phones.until(saved, "() => offline.status.update", seconds=15)
    probe.stop()
    assert version(phones.open_app(saved.context, probe.url)) == builds.NEXT


@pytest.mark.parametrize("part", ["/chunk-", ".css", "/worker-", ".asm.mjs", ".wasm"])
def test_a_first_visit_is_saved(unguarded, probe, part):
    site, page = builds.probe(), unguarded
    # Of the chunks, take the one that is loaded late.
    name = min(
        (name for name in site if part in name),
        key=lambda name: name.encode() in site["index.html"],
    )
    probe.deploy(halved(site, name))
    page.goto(probe.url)
    phones.until(page, "() => offline.status.phase === 'failed'")

    probe.deploy(site)
    come_back_to(page)
    phones.wait_until_saved(page)
    probe.stop()
    page.evaluate("python.retry()")
    assert version(page) == __version__


def test_a_first_visit_whose_launch_script_is_bad_says_so_and_then_starts(unguarded, pages, site):
    page = unguarded
    [name] = re.findall(r'"modulepreload" href="(.*?)"', site["index.html"].decode())
    pages.deploy(halved(site, name))
    with page.context.expect_event("serviceworker") as installing:
        page.goto(pages.url)
    expect(page.get_by_role("alert")).to_contain_text("did not download whole")
    assert installing.value.url == f"{pages.url}service-worker.js"
    phones.until(page, "async () => !(await navigator.serviceWorker.getRegistration())?.installing")

    pages.deploy(site)
    page.reload()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_visible()


def test_a_deleted_file_is_saved_again(saved, probe):
    name = named(builds.probe(), "/rules-")
    spoil_http_cache(saved, probe, name)
    come_back_to(saved)
    size = "async (name) => (await (await caches.match(name))?.blob())?.size"
    assert phones.until(saved, size, name, seconds=15) == len(builds.probe()[name])


def test_a_launch_that_needs_a_deleted_file_gets_it_whole(saved, probe):
    spoil_http_cache(saved, probe, named(builds.probe(), "/launch-"))
    page = saved.context.new_page()
    page.goto(probe.url)
    assert version(page) == __version__
