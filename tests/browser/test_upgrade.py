"""A database written by the real build of the release, opened by this one."""

import pytest
from playwright.sync_api import expect

from tests.browser import phones, release
from tests.browser.app import App
from tests.browser.pages import Pages

EVERYTHING = """return [db.version, ...await Promise.all(
    ["tables", "characters", "entries"].map((name) => done(store(name).getAll())))];"""

BREAK_THE_UPGRADE = """const open = IDBFactory.prototype.open;
    window.mend = () => { IDBFactory.prototype.open = open; };
    IDBFactory.prototype.open = function (...values) {
        const request = open.apply(this, values);
        request.addEventListener("upgradeneeded", () => {
            const { transaction } = request;
            const hold = () => { transaction.objectStore("tables").count().onsuccess = %s; };
            hold();
            window.upgrading = true;
        });
        return request;
    };"""


@pytest.fixture
def host():
    with Pages(release.site(release.FORMAT_1)) as pages:
        yield pages


@pytest.fixture
def old(new_phone, host, site):
    """The release's page, after some play. The host has this version for the next launch."""
    app = App.open(new_phone(service_workers="block"), host.url).example("Chaos")
    app.tap("Fortitude", "Pin this")
    app.go("GM")
    app.pick("Check", "Fortitude")
    app.tick("Mara")
    app.tick("Tomas")
    app.tap("In secret")
    app.enter("5")
    app.go("Check")
    app.enter("1")
    app.tap("Ilya: Red up")
    app.expect_meter("Red 1")
    app.tap("Undo")
    app.expect_meter("Red 0")
    host.deploy(site)
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    return app


def launch(old, host):
    return App.open(old.page.context, host.url)


def expect_it_whole(app):
    expect(app.button("Resist Primal Nature at −50")).to_be_visible()
    expect(app.page.locator(".pin")).to_contain_text("Ilya · 40%")
    app.tap("Redo")
    app.expect_meter("Red 1")
    app.expect_log(4)
    app.open_entry("Secret roll")
    app.tap("Reveal")
    expect(app.entries).to_have_count(5)
    app.go("Check")
    expect(app.button("Resist Primal Nature at −50")).to_be_visible()
    app.tap("Undo", "Undo", "Undo")
    expect(app.page.locator(".prompt")).to_have_count(0)
    expect(app.page.get_by_role("alert")).to_have_count(0)


def test_it_opens_whole_and_the_old_tab_can_no_longer_write(old, host):
    _, *before = old.in_storage(EVERYTHING)
    app = launch(old, host)
    old.tap("Ilya: Ki down")
    expect(old.page.get_by_role("alert")).to_contain_text("newer Rollwise")
    assert app.in_storage(EVERYTHING) == [2, *before]
    expect_it_whole(app)


def test_an_old_tab_that_will_not_let_go_is_named_and_then_nothing_is_lost(old, host):
    old.page.evaluate("() => { IDBDatabase.prototype.close = () => {}; }")
    old.in_storage("window.connection = db;")
    app = launch(old, host)
    expect(app.page.get_by_role("alert")).to_contain_text("older Rollwise open")
    old.page.close()
    expect_it_whole(app)


def test_an_upgrade_that_is_interrupted_is_made_at_the_next_launch(old, host):
    with old.page.context.new_page() as page:
        page.add_init_script(BREAK_THE_UPGRADE % "hold")
        page.goto(host.url)
        phones.until(page, "() => window.upgrading")
    assert old.in_storage("return db.version;") == 1
    expect_it_whole(launch(old, host))


def test_with_no_room_to_upgrade_it_still_opens_and_backs_up(old, host):
    before = old.in_storage(EVERYTHING)
    old.page.context.add_init_script(BREAK_THE_UPGRADE % "() => transaction.abort()")
    app = launch(old, host)
    app.tap("Mara", "Mara: Ki down")
    expect(app.page.get_by_role("alert")).to_contain_text("not saved yet")
    assert app.back_up().count(b'{"entry"') == 5
    assert app.in_storage(EVERYTHING) == before
    app.page.evaluate("mend()")
    expect(app.page.get_by_role("alert")).to_have_count(0)
    assert app.in_storage("return [db.version, await done(store('entries').count())];") == [2, 5]
