"""Browsers that cannot run the app, played by Chromium with a feature taken away."""

import pytest
from playwright.sync_api import expect

from tests.browser import phones
from tests.site.shipped import named

NEEDED = "iOS 16.4, Chrome 112 or Firefox 121"

LACKS = {
    "iOS 16.3": """RegExp = new Proxy(RegExp, {
        construct: (real, parts) => new real(String(parts[0]).replace("(?<=", "(?~"), parts[1]),
        apply: (_, __, parts) => new RegExp(...parts),
    })""",
    "Chrome 109": "delete Array.prototype.toSorted",
    "Firefox 120": "CSS.supports = (condition) => !condition.includes(':has(')",
    "no wasm exceptions": "delete WebAssembly.Exception",
    "no wasm": "delete window.WebAssembly",
}

NOTE_WHAT_IS_TOUCHED = """
    window.touched = [];
    for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches", "Worker"]) {
        Object.defineProperty(window, name, { get: () => void touched.push(name) });
    }
    navigator.serviceWorker.register = () => touched.push("serviceWorker");
"""


@pytest.mark.parametrize("parses", [True, False], ids=["scripts parse", "scripts do not parse"])
@pytest.mark.parametrize("lack", LACKS)
def test_it_names_the_versions_and_nothing_starts(browser, pages, site, lack, parses):
    if not parses:
        pages.deploy(site | {named(site, "/launch-"): b"syntax from the future"})
    with browser.new_page(**phones.PHONE) as page:  # Unguarded, since the app stops by throwing.
        page.add_init_script(f"{LACKS[lack]}; {NOTE_WHAT_IS_TOUCHED}")
        page.goto(pages.url, wait_until="networkidle")
        expect(page.get_by_role("alert")).to_contain_text(NEEDED)
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("button")).to_have_count(0)
        assert page.evaluate("touched") == []


def test_the_launch_does_not_wait_for_the_notice(new_phone, pages, site):
    finish = pages.hold(named(site, "/fallback-"))
    page = new_phone().new_page()
    page.goto(pages.url, wait_until="domcontentloaded")
    phones.wait_for_mark(page)
    assert page.evaluate("document.readyState") == "interactive"

    finish()
    page.wait_for_load_state()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_visible()
