"""Browsers, and the built site for them to open."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import builds, chromium, fonts, phones, relays, snapshots
from tests.browser import webkit as webkit_gtk
from tests.browser.app import App
from tests.browser.pages import Pages

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def launch_chromium():
    """Call it with extra command-line arguments to get another browser."""
    with sync_playwright() as playwright, ExitStack() as browsers:
        path = chromium.find(playwright)
        usual = [phones.LOOPBACK_ONLY, chromium.without_unused_features(playwright, path)]

        def launch(*arguments):
            browser = playwright.chromium.launch(
                executable_path=path, args=[*usual, *arguments], env=fonts.environment()
            )
            return browsers.enter_context(browser)

        yield launch


@pytest.fixture(scope="session")
def browser(launch_chromium):
    return launch_chromium(chromium.UNOPTIMISED_WASM)


@pytest.fixture(scope="session")
def stock_browser(launch_chromium):
    return launch_chromium()


@pytest.fixture(scope="session")
def shipped_url(site):
    with Pages(site) as pages:
        yield pages.url


@pytest.fixture(scope="session")
def quick_url(site, browser):
    with Pages(snapshots.with_snapshot(site, browser), gzip=False) as pages:
        yield pages.url


@pytest.fixture
def url(request):
    """The site's address, under a sub-path and with Pages' headers."""
    as_shipped = request.node.get_closest_marker("as_shipped")
    return request.getfixturevalue("shipped_url" if as_shipped else "quick_url")


@pytest.fixture
def insecure_url(url):
    """The same site as a phone on the local network sees it: no service worker, no Web Locks."""
    return url.replace("127.0.0.1", phones.INSECURE_HOST)


@pytest.fixture
def pages(site):
    """A host of the test's own, to stop, break or deploy to."""
    with Pages(site) as pages:
        yield pages


@pytest.fixture
def own_relay(tmp_path):
    with relays.OwnRelay(tmp_path) as relay:
        yield relay


@pytest.fixture
def probe():
    """The same, serving the platform with probe.js in place of the screens."""
    with Pages(builds.probe()) as pages:
        yield pages


@pytest.fixture
def new_phone(browser, request):
    """Call it, with Playwright's context options and perhaps another `browser`, for a profile.

    The shared `url` is for tests of the screens, so it is not saved for offline use unless the test
    is marked `as_shipped`. Any other host, such as `pages` or `probe`, always is.
    """
    as_shipped = request.node.get_closest_marker("as_shipped")
    if as_shipped:
        browser = request.getfixturevalue("stock_browser")

    # Drawing an animation takes more processor time than the tap that starts it.
    faults, calm = [], {} if as_shipped else {"reduced_motion": "reduce"}
    with ExitStack() as contexts:

        def new(browser=browser, **options):
            context = contexts.enter_context(browser.new_context(**phones.PHONE | calm | options))
            phones.guard(context, faults)
            if "url" in request.fixturenames and not as_shipped:
                phones.never_save(context, request.getfixturevalue("url"))
            return context

        yield new
    assert faults == []


@pytest.fixture
def page(new_phone, url):
    return phones.open_app(new_phone(), url)


@pytest.fixture
def webkit():
    """A Selenium driver for WebKit, on a blank page."""
    if not webkit_gtk.is_installed():
        pytest.skip(webkit_gtk.MISSING)
    with webkit_gtk.browser() as driver:
        yield driver


@pytest.fixture
def app(page):
    return App(page)
