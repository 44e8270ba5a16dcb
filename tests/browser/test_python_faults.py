"""Python failing to arrive, to start or to answer."""

import pytest
from playwright.sync_api import expect

from rollwise import __version__
from tests.browser import builds, phones
from tests.site.shipped import named

ANSWER = {"value": __version__}

SABOTAGE = {
    "dies": "self.postMessage = () => { console.log('lost'); close(); }",
    "hangs": "self.postMessage = () => { console.log('lost'); for (;;); }",
    "throws": "self.onmessage = () => { console.log('lost'); throw Error('Out of memory'); }",
}

# Lets a test bring the watchdog's one-second ticks forward. Shortening them all instead would make
# it give up on a healthy worker whenever the machine is busy.
SKIPPABLE_TICKS = """{
    const { setTimeout, clearTimeout } = window;
    const ticks = new Map();
    window.clearTimeout = (timer) => { ticks.delete(timer); clearTimeout(timer); };
    window.setTimeout = (action, delay) => {
        const tick = () => { window.clearTimeout(timer); action(); };
        const timer = setTimeout(tick, delay);
        if (delay === 1000) ticks.set(timer, tick);
        return timer;
    };
    window.skipSecond = () => { for (const tick of [...ticks.values()]) tick(); };
}"""


def wait_for_phase(page, phase):
    phones.until(page, "phase => python.status.phase === phase", phase)


@pytest.mark.parametrize(
    ("part", "fault", "advice"),
    [
        (".wasm", "missing", "Check your connection"),
        (".wasm", "cut off", "Check your connection"),
        (".wasm", "short", "Check your connection"),
        (".wasm", "garbled", "could not start"),
        ("/library-", "missing", "Check your connection"),
        ("/rules-", "garbled", "could not start"),
        (".asm.mjs", "missing", "Check your connection"),
        ("/worker-", "missing", "Check your connection"),
    ],
)
def test_a_bad_download_fails_with_advice_and_retry_answers_the_waiting_call(
    new_phone, probe, part, fault, advice
):
    site = builds.probe()
    name = named(site, part)
    if fault == "cut off":
        probe.cut_off.add(name)
    elif fault == "missing":
        probe.deploy({key: content for key, content in site.items() if key != name})
    else:
        probe.deploy(site | {name: site[name][:1000] if fault == "short" else site[name][::-1]})

    page = new_phone().new_page()
    page.goto(probe.url)
    wait_for_phase(page, "failed")
    assert advice in page.evaluate("python.status.message")
    page.evaluate("() => { window.waiting = python.call({ call: 'version' }); }")

    probe.cut_off.clear()
    probe.deploy(site)
    page.evaluate("python.retry()")
    assert page.evaluate("waiting") == ANSWER
    phones.wait_until_saved(page)


@pytest.mark.parametrize("deed", SABOTAGE)
def test_a_worker_lost_in_mid_call_is_replaced_and_each_call_is_answered_once_in_order(
    new_phone, probe, deed
):
    phone = new_phone(service_workers="block")
    phone.add_init_script(SKIPPABLE_TICKS)
    page = phones.open_app(phone, probe.url)
    phones.python_worker(page).evaluate(f"() => {{ {SABOTAGE[deed]}; }}")
    with page.expect_console_message(lambda message: message.text == "lost"):
        page.evaluate("""() => {
            const heard = [];
            const ask = (call) => python.call({ call }).then((answer) => heard.push(answer));
            const asked = ["version", "no such call", "version"].map(ask);
            window.answers = Promise.all(asked).then(() => heard);
        }""")
    if deed != "throws":  # Only the watchdog notices silence.
        page.evaluate("for (let n = 0; n < 5 && python.status.phase === 'ready'; n++) skipSecond()")
    heard = page.evaluate("answers")
    assert [list(answer) for answer in heard] == [["value"], ["error"], ["value"]]
    assert page.evaluate("statuses.slice(-2).map(({ phase }) => phase)") == ["starting", "ready"]


def test_a_call_that_kills_two_workers_is_refused_and_the_next_is_answered(new_phone, probe):
    site = builds.probe()
    name = named(site, "/worker-")
    poison = b"addEventListener('message', ({ data }) => { if (/poison/.test(data.json)) die(); });"
    halt = b"const die = () => { self.onmessage = null; throw Error('Out of memory'); };"
    probe.deploy(site | {name: halt + poison + site[name]})

    page = phones.open_app(new_phone(service_workers="block"), probe.url)
    refused, answered = page.evaluate("""Promise.all([
        python.call({ call: "poison" }).catch((error) => error.message),
        python.call({ call: "version" }),
    ])""")
    assert "too much for this device" in refused
    assert answered == ANSWER


def test_the_app_offers_retry_and_then_makes_the_roll_that_was_waiting(new_phone, pages, site):
    pages.cut_off.add(named(site, ".wasm"))
    page = new_phone().new_page()
    page.goto(pages.url)
    page.get_by_role("button", name="Roll", exact=True).tap()
    expect(page.get_by_role("alert").filter(has_text="Check your connection")).to_be_visible()

    pages.cut_off.clear()
    page.get_by_role("button", name="Retry").tap()
    phones.wait_for_result(page)
    expect(phones.open_log(page)).to_have_count(1)


def test_a_roll_is_neither_lost_nor_doubled_when_its_worker_dies(page):
    phones.python_worker(page).evaluate("""() => {
        const { onmessage } = self;
        self.onmessage = (event) => {
            if (event.data.json.includes('"name":"roll"')) self.postMessage = () => close();
            onmessage(event);
        };
    }""")
    with page.expect_console_message(lambda message: "Python stopped" in message.text):
        page.get_by_role("button", name="Roll", exact=True).tap()
    phones.wait_for_result(page)
    expect(phones.open_log(page)).to_have_count(1)
