"""The first visit."""

import pytest
from playwright.sync_api import expect

from rollwise import __version__
from tests.browser import builds, phones
from tests.browser import webkit as webkit_gtk
from tests.site.shipped import named

MIB = 1024 * 1024


@pytest.mark.as_shipped
def test_the_form_works_during_the_download_and_an_early_roll_is_made_once(new_phone, pages, site):
    finish = pages.hold(named(site, ".wasm"))
    page = new_phone().new_page()
    page.goto(pages.url)
    phones.until(page, "() => document.querySelector('progress')?.position > 0.2")
    page.get_by_role("button", name="Roll", exact=True).tap()
    assert page.evaluate("performance.getEntriesByType('mark').map(({ name }) => name)") == [
        "rollwise:form"
    ]

    finish()
    phones.wait_for_result(page)
    expect(page.locator("progress")).to_be_hidden()
    expect(phones.open_log(page)).to_have_count(1)


def test_progress_rises_to_the_end_and_then_python_starts(new_phone, probe):
    statuses = phones.open_app(new_phone(), probe.url).evaluate("statuses")
    shares = [status["share"] for status in statuses]
    assert shares == sorted(shares)
    assert any(0 < share < 1 for share in shares)
    phases = dict.fromkeys(status["phase"] for status in statuses)
    assert list(phases) == ["downloading", "starting", "ready"]


@pytest.mark.as_shipped
def test_pythons_heap_stays_small(page):
    assert phones.heap_bytes(page) <= 48 * MIB


def test_the_policy_refuses_inline_scripts(browser, url):
    with browser.new_page() as page:  # Unguarded, since the violation is the point.
        page.goto(url)
        page.evaluate("""() => {
            const script = document.createElement("script");
            script.textContent = "window.ran = true";
            document.head.append(script);
        }""")
        assert page.evaluate("'ran' in window") is False


@pytest.mark.parametrize(("touch_points", "uses_wasm_gc"), [(0, True), (5, False)])
def test_an_ipad_that_claims_to_be_a_mac_is_kept_off_wasm_gc(
    new_phone, probe, touch_points, uses_wasm_gc
):
    site = builds.probe()
    name = named(site, "/worker-")
    # Pyodide's loader compiles its wasm-gc helper with `compile`, and calls that for nothing else.
    spy = b"""Object.defineProperty(navigator, "platform", { value: "MacIntel" });
        self.compiled = false;
        WebAssembly.compile = new Proxy(WebAssembly.compile, {
            apply: (...call) => (self.compiled = true) && Reflect.apply(...call),
        });"""
    probe.deploy(site | {name: spy + site[name]})
    phone = new_phone(service_workers="block")
    phone.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    page = phones.open_app(phone, probe.url)
    assert phones.python_worker(page).evaluate("self.compiled") is uses_wasm_gc


def test_webkit_starts_python_and_starts_it_again_with_the_server_stopped(webkit, probe):
    probe.deploy(builds.probe(rules=True))
    webkit.get(probe.url)
    webkit_gtk.until(webkit, "offline.status.phase === 'ready'")
    probe.stop()
    webkit.refresh()
    webkit_gtk.wait_for_mark(webkit)
    assert webkit_gtk.until(webkit, "python.call({ call: 'version' })") == {"value": __version__}
    assert webkit_gtk.until(webkit, "statuses.map(({ phase }) => phase)") == ["starting", "ready"]
