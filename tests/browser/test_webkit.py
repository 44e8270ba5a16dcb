"""The main flows in Safari's engine."""

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from tests.browser import webkit as webkit_gtk
from tests.browser.app import SAMPLE, App

FIND = """(() => {{
    if (document.querySelector(".app[data-busy]")) return undefined;
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const name = (each) => (each.ariaLabel ?? each.textContent).trim().replace(/\\s+/g, " ");
    const found = [...scope.querySelectorAll("{kinds}")]
        .find((each) => name(each).startsWith("{name}"));
    found?.scrollIntoView({{ block: "center" }});
    return found;
}})()"""


class Safari:
    def __init__(self, driver, url):
        self.driver = driver
        driver.get(url)
        webkit_gtk.wait_for_mark(driver)

    def find(self, kinds, name):
        return webkit_gtk.until(self.driver, FIND.format(kinds=kinds, name=name), seconds=20)

    def tap(self, *names):
        for name in names:
            self.find("button, a", name).click()

    def open_menu(self):
        self.find("header button", "").click()

    def type(self, label, text):
        self.find("input", label).send_keys(text)

    def shows(self, selector, text):
        found = (
            f"[...document.querySelectorAll('{selector}')].map((each) => each.textContent).join()"
        )
        return webkit_gtk.until(
            self.driver, f"{found}.replace(/\\s+/g, ' ').includes('{text}')", 20
        )


def shapers_is_rolled_saved_and_undone_after_a_reload(app, webkit):
    app.open_menu()
    app.tap("Shapers example", "Scamp", "Mental Agility", "Concentration")
    app.tap("My dice")
    app.type("What the dice showed", "03" + Keys.RETURN)
    assert app.shows(".bars", "Energy 4/3")
    webkit.refresh()
    webkit_gtk.wait_for_mark(webkit)
    app.tap("Undo")
    assert app.shows(".bars", "Energy 3/3")
    app.tap("Log")
    assert app.shows(".struck", "Lucky success")


def chaos_the_gm_the_tray_and_a_live_table(app, own_relay, new_phone):
    app.open_menu()
    app.tap("Chaos example", "Mara", "Stamina", "My dice", "2", "Resist Knockout")
    assert app.shows(".odds", "20 or under 21%")
    app.tap("Dice")
    app.type("Dice", "4d6kh3+2")
    app.tap("Roll")
    assert app.shows(".result", "Total")
    app.tap("GM", "Roll for 3")
    assert app.shows(".result", "of 3 made it")
    app.tap("Call", "Party", "Invite")
    app.find("summary", "Relays").click()
    app.find("textarea", "").send_keys(own_relay.url)
    app.tap("Go live")
    player = App.open(new_phone(), app.find("a", "Invite link").get_attribute("href"))
    player.tap("Join as Mara")
    player.roll()
    app.tap("Close", "GM")
    assert app.shows(".odds", "2 to roll")


def a_backup_is_restored(app, webkit):
    app.tap("Quick rolls", "Saved data")
    assert app.shows("dialog", "Restore from a backup")
    webkit.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(str(SAMPLE))
    app.tap("Restore")
    assert app.shows("h1", "Tuesday game")
    app.tap("Log", "Scamp")
    assert app.shows(".log", "later amended")


def test_the_main_flows(webkit, shipped_url, own_relay, new_phone):
    """As one test, since a first launch in WebKit costs more than all of them."""
    app = Safari(webkit, shipped_url)
    app.tap("Roll")
    assert app.shows(".result", "Needed 50 or under")
    a_backup_is_restored(app, webkit)
    shapers_is_rolled_saved_and_undone_after_a_reload(app, webkit)
    chaos_the_gm_the_tray_and_a_live_table(app, own_relay, new_phone)
