"""The app with no network."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from rollwise import __version__
from tests.browser import builds, phones
from tests.browser.app import App
from tests.browser.pages import Pages


@pytest.mark.as_shipped
def test_a_roll_with_the_server_stopped(new_phone, pages):
    phone = new_phone()
    with phones.open_app(phone, pages.url) as first:
        phones.wait_until_saved(first)
        phone.new_cdp_session(first).send("Network.clearBrowserCache")
    pages.stop()

    page = phones.open_app(phone, f"{pages.url}?from=a-link")
    page.get_by_role("button", name="Roll", exact=True).tap()
    phones.wait_for_result(page)
    expect(phones.open_log(page)).to_have_count(1)
    assert "Mozilla Public License" in page.evaluate("fetch('notices.txt').then((r) => r.text())")


@pytest.mark.as_shipped
def test_play_goes_on_while_the_app_is_saved_and_then_on_every_screen_offline(new_phone, pages):
    app = App.open(new_phone(), pages.url)
    app.example("Shapers").enter("03")
    phones.wait_until_saved(app.page)
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    pages.stop()

    app.reload()
    app.expect_meter("Energy 3/2")
    app.go("GM")
    app.roll("Roll for")
    app.go("Dice")
    app.fill("Dice", "4d6kh3")
    app.roll()
    app.go("Party")
    app.tap("Byron", "Edit", "Send a copy")
    expect(app.page.get_by_role("img", name="QR code")).to_be_visible()
    app.tap("Close", "Close", "Close")
    app.expect_log(4)
    assert b"Needed 58 or under" in app.back_up()


@pytest.mark.as_shipped
def test_the_app_is_installable(page):
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == page.url.partition("#")[0]
    obstacles = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}


def test_a_first_visit_downloads_each_asset_once(new_phone, probe):
    phones.wait_until_saved(phones.open_app(new_phone(), probe.url))
    counts = Counter(path for path, _ in probe.sent if "/assets/" in path)
    assert len(counts) == sum(name.startswith("assets/") for name in builds.probe())
    assert set(counts.values()) == {1}


def test_it_works_at_the_root_of_a_host(new_phone):
    with Pages(builds.probe(), "/") as pages:
        page = phones.open_app(new_phone(), f"{pages.url}index.html")
        phones.wait_until_saved(page)
    assert phones.open_app(page.context, pages.url).evaluate("offline.status.phase") == "ready"


def test_plain_http_has_no_offline_use_but_python_answers(new_phone, probe):
    page = phones.open_app(new_phone(), probe.url.replace("127.0.0.1", phones.INSECURE_HOST))
    assert page.evaluate("[isSecureContext, offline.status.phase]") == [False, "unavailable"]
    assert page.evaluate("python.call({ call: 'version' })") == {"value": __version__}


def test_an_incomplete_copy_is_not_called_ready_and_is_tried_again(new_phone, probe):
    probe.cut_off.add("notices.txt")
    page = phones.open_app(new_phone(), probe.url)
    phones.until(page, "() => offline.status.phase === 'failed'")
    probe.cut_off.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    phones.wait_until_saved(page)


def test_files_that_another_app_deleted_are_saved_again(new_phone, probe):
    page = phones.open_app(new_phone(), probe.url)
    phones.wait_until_saved(page)
    page.evaluate("caches.delete('rollwise:/rollwise/:files')")
    page.reload()
    count = "async n => (await (await caches.open('rollwise:/rollwise/:files')).keys()).length == n"
    phones.until(page, count, len(builds.probe()) - 1)  # All but the service worker itself.
