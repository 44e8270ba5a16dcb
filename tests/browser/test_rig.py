"""What lets the browser tests be quick, and run side by side."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.browser import phones
from tests.browser import webkit as webkit_gtk

IS_REGISTERED = "navigator.serviceWorker.getRegistration().then(Boolean)"


def test_a_phone_saves_a_tests_own_host_and_not_the_shared_one(page, probe):
    own = phones.open_app(page.context, probe.url)
    phones.until(own, f"() => {IS_REGISTERED}")
    assert page.evaluate(IS_REGISTERED) is False


@pytest.mark.as_shipped
def test_a_marked_test_saves_the_shared_host_too(page):
    assert phones.until(page, f"() => {IS_REGISTERED}")


def test_playwrights_disabled_features_stay_disabled(browser):
    command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    heeded = re.findall(r"--disable-features=([^\s\"]+)", command)[-1].split(",")
    assert {"HttpsUpgrades", "WebUIOmniboxPopup"} <= set(heeded)


@pytest.mark.skipif(not webkit_gtk.is_installed(), reason=webkit_gtk.MISSING)
def test_virtual_screens_that_start_at_once_get_a_display_each():
    screens = [webkit_gtk.virtual_screen() for _ in range(4)]
    with ExitStack() as running, ThreadPoolExecutor() as pool:
        assert len(set(pool.map(running.enter_context, screens))) == len(screens)
