"""The page answers at once, however long Python takes."""

from playwright.sync_api import expect

from tests.browser import phones
from tests.site.shipped import named

SLOW_DOWN = """() => {
    const { onmessage } = self;
    self.onmessage = (event) => setTimeout(onmessage, 60, event);
}"""
NOTE_NEEDS = """() => {
    const post = self.postMessage.bind(self);
    self.needs = [];
    self.postMessage = (news) => {
        if (news.json?.startsWith('{"needs')) needs.push(news.json);
        post(news);
    };
}"""


def test_back_retraces_each_screen_while_answers_lag(app):
    app.settle()
    phones.python_worker(app.page).evaluate(SLOW_DOWN.replace("60", "3000"))
    for screen in ("Dice", "Log"):
        app.page.get_by_role("link", name=screen, exact=True).click()
    phones.until(app.page, "() => location.hash === '#log'", seconds=2)
    for screen in ("Dice", "Check"):
        app.page.go_back()
        expect(app.page.locator("nav [aria-current=page]")).to_have_text(screen)


def test_typing_loses_no_key_and_keeps_the_caret_while_answers_lag(app):
    app.example("Shapers").tap("Other…")
    phones.python_worker(app.page).evaluate(SLOW_DOWN)
    name = app.field("Aptitude's name")
    name.press_sequentially("Old re", delay=25)
    for key in ("ArrowLeft", "ArrowLeft", "L", "o"):
        app.page.keyboard.press(key, delay=45)
    expect(app.page.get_by_role("alert")).to_contain_text("Learned")
    expect(name).to_have_value("Old Lore")
    expect(name).to_be_focused()
    assert name.evaluate("input => input.selectionStart") == len("Old Lo")


def test_the_last_form_takes_taps_while_python_starts_and_shows_no_stale_odds(
    new_phone, pages, site
):
    page = phones.open_app(new_phone(service_workers="block"), pages.url)
    page.get_by_role("link", name="Party").click()
    page.get_by_role("button", name="Chaos example").click()
    page.get_by_role("button", name="Stamina").click()
    phones.until(
        page, "() => JSON.stringify(localStorage).match(/launch:page.*Night shift.*pushing on/)"
    )

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    finish = pages.hold(named(site, ".wasm"))
    page.reload()
    expect(page.get_by_role("button", name="Stamina")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Hard 14").click()
    page.get_by_role("button", name="Modifier").click()
    page.get_by_role("button", name="Target +1").click()
    expect(page.get_by_role("textbox", name="Target")).to_have_value("15")
    expect(page.locator(".odds")).not_to_contain_text("%")
    finish()
    expect(page.locator(".odds")).to_contain_text("Stamina 5 against 15")


def test_each_screen_and_a_call_need_no_second_try_for_their_records(app):
    app.example("Chaos").roll()
    app.reload()
    worker = phones.python_worker(app.page)
    worker.evaluate(NOTE_NEEDS)
    for screen in ("Log", "Party", "Dice", "GM"):
        app.go(screen)
    app.tap("Call")
    app.settle()
    assert worker.evaluate("needs") == []

    app.tap("Roll", within="Ilya")
    app.tap("Roll", within="Mara")
    app.tap("Roll the rest")
    expect(app.odds).to_contain_text("of 3 made it")
    assert sum("answers" in each for each in worker.evaluate("needs")) == 1
