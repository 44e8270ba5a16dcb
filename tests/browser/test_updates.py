"""Moving from one real build to another, behind Pages' headers."""

import pytest
from playwright.sync_api import expect

from rollwise import __version__
from tests.browser import builds, phones
from tests.site.shipped import named

OLD, NEW = __version__, builds.NEXT

CACHED = """async () => {
    const keys = await (await caches.open("rollwise:/rollwise/:files")).keys();
    return keys.map(({ url }) => new URL(url).pathname.replace("/rollwise/", ""));
}"""

# Looks for an update, and gives the state that its service worker ends in.
TRY_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing } = await registration.update();
    while (!["activated", "redundant"].includes(installing.state)) {
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
    return installing.state;
}"""


def versions(page):
    """The version of the page's Python, and of a script that it loads only now."""
    return page.evaluate("""async () => [
        (await python.call({ call: "version" })).value, (await loadChunk()).version,
    ]""")


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def wait_for_update(page):
    phones.until(page, "() => offline.status.update")


@pytest.fixture
def old(new_phone, probe):
    """An open page of the old version, which is on the device and not in the HTTP cache."""
    page = phones.open_app(new_phone(), probe.url)
    phones.wait_until_saved(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    return page


@pytest.mark.as_shipped
def test_the_app_waits_for_a_tap_on_update_and_keeps_its_log(new_phone, pages):
    page = phones.open_app(new_phone(), pages.url)
    page.get_by_role("button", name="Roll", exact=True).tap()
    phones.wait_for_result(page)
    phones.wait_until_saved(page)

    pages.deploy(builds.next_release())
    come_back_to(page)
    update = page.get_by_role("button", name="Update", exact=True)
    expect(update).to_be_visible()
    phones.wait_for_result(page)
    expect(page.locator("html")).not_to_have_attribute("data-release", "next")

    pages.stop()
    update.tap()
    expect(page.locator("html")).to_have_attribute("data-release", "next")
    expect(phones.open_log(page)).to_have_count(1)
    expect(update).to_be_hidden()


def test_a_new_tab_gets_the_update_while_the_old_one_keeps_its_own_files(old, probe):
    probe.deploy(builds.probe(NEW))
    come_back_to(old)
    wait_for_update(old)
    probe.stop()

    new = phones.open_app(old.context, probe.url)
    assert versions(new) == [NEW, NEW]
    new.evaluate("""new Promise((resolve) => {
        navigator.serviceWorker.addEventListener("message", resolve);
        document.dispatchEvent(new Event("visibilitychange"));
    })""")  # The service worker has now had its chance to sweep.
    assert new.evaluate("offline.status.update") is False

    phones.python_worker(old).evaluate("() => { self.onmessage = () => { throw Error(); }; }")
    assert versions(old) == [OLD, OLD]


def test_an_update_fetches_only_what_changed_and_then_the_old_files_go(old, probe):
    release = builds.probe(NEW)
    probe.sent.clear()
    probe.deploy(release)
    come_back_to(old)
    wait_for_update(old)
    fetched = {path.removeprefix("/rollwise/") for path, _ in probe.sent}
    assert named(release, "/rules-") in fetched
    assert not fetched & {named(release, ".wasm"), named(release, "/library-")}

    with old.expect_event("load"):
        old.evaluate("offline.applyUpdate()")
    assert versions(old) == [NEW, NEW]
    phones.until(old, f"async n => (await ({CACHED})()).length === n", len(release) - 1)
    assert set(old.evaluate(CACHED)) == release.keys() - {"service-worker.js"}


@pytest.mark.parametrize("fault", ["cut off", "corrupt", "missing", "stale page"])
def test_a_bad_update_leaves_the_old_version_working_offline(old, probe, fault):
    release = dict(builds.probe(NEW))
    rules = named(release, "/rules-")
    match fault:
        case "cut off":
            probe.cut_off.add(rules)
        case "corrupt":
            release[rules] = release[rules][::-1]
        case "missing":
            del release[rules]
        case "stale page":
            release["index.html"] = builds.probe()["index.html"]
    probe.deploy(release)
    assert old.evaluate(TRY_UPDATE) == "redundant"
    probe.stop()

    page = phones.open_app(old.context, probe.url)
    assert versions(page) == [OLD, OLD]
    assert page.evaluate("offline.status") == {"phase": "ready", "update": False}


def test_an_interrupted_update_is_finished_later(old, probe):
    probe.deploy(builds.probe(NEW))
    probe.cut_off.add(named(builds.probe(NEW), "/rules-"))
    assert old.evaluate(TRY_UPDATE) == "redundant"
    probe.cut_off.clear()
    come_back_to(old)
    wait_for_update(old)
    assert versions(phones.open_app(old.context, probe.url)) == [NEW, NEW]


@pytest.mark.parametrize("path", ["/other/", "/rollwise/beta/"])
def test_an_update_leaves_other_apps_and_other_copies_alone(old, probe, path):
    old.evaluate("caches.open('another app').then((cache) => cache.put('/a', new Response('b')))")
    probe.deploy(builds.probe(rules=True), path)
    with phones.open_app(old.context, probe.origin + path) as copy:
        phones.until(copy, "() => caches.has(`rollwise:${location.pathname}:snapshot`)")

    release = builds.probe(NEW)
    probe.deploy(release)
    come_back_to(old)
    wait_for_update(old)
    old.reload()
    phones.until(old, f"async n => (await ({CACHED})()).length === n", len(release) - 1)
    probe.stop()

    assert versions(old) == [NEW, NEW]
    assert versions(phones.open_app(old.context, probe.origin + path)) == [OLD, OLD]
    assert old.evaluate("caches.match('/a').then((response) => response.text())") == "b"
