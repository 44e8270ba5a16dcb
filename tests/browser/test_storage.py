"""Crashes, other tabs, and storage that fails."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.app import App

FILL_STORAGE = """() => {
    const put = IDBObjectStore.prototype.put;
    window.freeSpace = () => {
        IDBObjectStore.prototype.put = put;
        document.dispatchEvent(new Event("visibilitychange"));
    };
    IDBObjectStore.prototype.put = function (...values) {
        if (this.name === "entries") throw new DOMException("Full", "QuotaExceededError");
        return put.apply(this, values);
    };
}"""


def second_tab(app):
    return App.open(app.page.context, app.page.url)


def crash(app):
    context, url = app.page.context, app.page.url
    with app.page.expect_event("crash"), suppress(Error):
        app.page.goto("chrome://crash")
    return App.open(context, url)


def test_a_result_that_was_shown_survives_a_crash(app):
    app.example("Shapers").enter("03")
    app = crash(app)
    app.expect_meter("Energy 3/2")
    app.expect_log(2)


def test_a_crash_in_the_middle_of_saving_leaves_no_half_roll(app):
    app.example("Shapers")
    app.page.evaluate(
        """() => {
            const put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function (...values) {
                if (this.name !== "characters") return put.apply(this, values);
                const hold = () => { this.count().onsuccess = hold; };
                hold();
                document.title = "mid-roll";
                return put.apply(this, values);
            };
        }"""
    )
    app.tap("My dice")
    app.key_in("03")
    expect(app.page).to_have_title("mid-roll")
    expect(app.result).to_be_empty()
    app = crash(app)
    app.expect_meter("Energy 2/2")
    app.expect_log(1)


def test_two_tabs_show_each_others_changes_and_keep_an_edit_in_progress(app):
    other = second_tab(app.example("Shapers"))
    other.go("Party")
    other.tap("Byron", "Edit")
    other.fill("Physical Strength", "9")
    app.enter("03")
    other.expect_meter("Energy 3/2")
    other.tap("Save")
    expect(app.odds).to_contain_text("59 or under")
    app.expect_meter("Energy 3/2")


def test_tabs_that_cannot_hear_each_other_still_never_overwrite(new_phone, url):
    context = new_phone()
    context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    app = App.open(context, url).example("Shapers")
    other = second_tab(app)
    for tab, reading in ((app, 3), (other, 4), (app, 5), (other, 6)):
        tab.tap("Byron: Energy up")
        tab.expect_meter(f"Energy {reading}/2")
    app.tap("Undo")
    expect(app.toast).to_contain_text("nothing was undone")
    app.expect_meter("Energy 6/2")


def test_a_clash_on_one_field_is_shown_before_it_is_overwritten(app):
    other = second_tab(app.example("Chaos"))
    for tab, notes in ((app, "first"), (other, "second")):
        tab.go("Party")
        tab.tap("Mara", "Edit")
        tab.fill("Notes", notes)
    app.tap("Save")
    expect(app.dialog).to_contain_text("Private notes: first")
    other.tap("Save")
    expect(other.dialog.get_by_role("alert")).to_contain_text("“first”")
    other.tap("Save")
    expect(other.dialog).to_contain_text("Private notes: second")


def test_full_storage_still_rolls_exports_and_catches_up(app):
    app.example("Shapers").page.evaluate(FILL_STORAGE)
    app.enter("03")
    expect(app.page.get_by_role("alert")).to_contain_text("storage is full")
    expect(app.result).to_contain_text("Not saved")
    app.expect_meter("Energy 3/2")
    assert b"Needed 58 or under" in app.back_up()
    app.expect_log(2)
    app.page.evaluate("freeSpace()")
    expect(app.page.get_by_text("not saved", exact=True)).to_have_count(0)
    app.reload()
    app.expect_meter("Energy 3/2")


def test_unsaved_rolls_keep_their_dice_when_another_tab_has_saved_meanwhile(app):
    other = second_tab(app.example("Shapers"))
    app.page.evaluate(FILL_STORAGE)
    app.roll()
    app.tap("Details", "Change a modifier", "Add to the target +10")
    app.rolling(lambda: app.tap("Apply"))
    face = app.result.locator(".die b").text_content()
    other.tap("Odile", "Odile: Energy up")
    other.expect_meter("Energy 5/4")
    app.page.evaluate("freeSpace()")
    other.expect_log(4)
    expect(other.entries.first.locator(".die b")).to_have_text(face)
    expect(other.entries.nth(2)).to_contain_text("Energy 4 → 5")


def test_refused_storage_still_plays_and_exports(new_phone, url):
    context = new_phone()
    context.add_init_script(
        """const refuse = () => { throw new DOMException("No", "SecurityError"); };
        IDBFactory.prototype.open = refuse;
        Object.defineProperty(window, "localStorage", { get: refuse });"""
    )
    app = App.open(context, url).example("Chaos")
    expect(app.page.get_by_role("alert")).to_contain_text("refuses storage")
    app.enter("9")
    app.tap("Undo", "Redo")
    app.expect_log(2)
    backup = app.back_up()
    elsewhere = App.open(new_phone(), url)
    elsewhere.restore(backup)
    elsewhere.expect_log(2)


def test_a_closed_connection_is_opened_again(new_phone, url):
    context = new_phone()
    context.add_init_script(
        """const begin = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...values) {
            window.connection = this;
            return begin.apply(this, values);
        };"""
    )
    app = App.open(context, url)
    app.page.evaluate("connection.close()")
    app.roll()
    expect(app.result).not_to_contain_text("Not saved")
    app.reload()
    app.expect_log(1)


@pytest.mark.parametrize("junk", ["junk", {"name": 7, "sheet": {"attributes": 1}, "throws": [1]}])
@pytest.mark.parametrize("store", ["characters", "entries", "tables"])
def test_a_damaged_record_is_named_and_kept(app, store, junk):
    app.example("Shapers").enter("50")
    key = app.in_storage(
        """const [name, junk] = argument;
        const [key] = await done(store(name).getAllKeys());
        await done(store(name).put(junk, key));
        return key;""",
        [store, junk],
    )
    app.page.reload()
    for screen in ("Check", "GM", "Dice", "Log" if store == "entries" else "Party"):
        app.go(screen)
        expect(app.page.locator("main")).not_to_be_empty()
    expect(app.page.locator("main")).to_contain_text("damaged")
    app.menu("Chaos example")
    app.roll()
    assert app.in_storage("return done(store(argument[0]).get(argument[1]));", [store, key]) == junk


def test_data_from_a_newer_version_is_left_alone(app):
    app.roll()
    app.in_storage("db.close(); (await done(indexedDB.open(name, 99))).close();")
    app.reload()
    expect(app.page.get_by_role("alert")).to_contain_text("newer Rollwise")
    app.roll()
    assert app.in_storage("return [db.version, await done(store('entries').count())];") == [99, 1]


def test_plain_http_has_no_service_worker_or_locks_but_rolls_and_saves(new_phone, insecure_url):
    app = App.open(new_phone(), insecure_url)
    assert app.page.evaluate("[navigator.serviceWorker, navigator.locks]") == [None, None]
    app.example("Chaos").roll()
    app.reload()
    app.expect_log(2)


def test_play_goes_on_soundly_after_a_clash_while_storage_is_still_full(app):
    other = second_tab(app.example("Shapers"))
    app.page.evaluate(FILL_STORAGE)
    app.enter("11")
    other.tap("Byron: Energy up")
    app.expect_meter("Energy 3/2")
    app.enter("22")
    app.tap("Byron: Energy down")
    app.page.evaluate("freeSpace()")
    other.expect_log(5)
    expect(other.entries.locator(".die b")).to_have_text(["22", "11"])
    expect(other.entries.first).to_contain_text("Energy 3 → 2")


def test_an_unsaved_undo_never_takes_back_another_tabs_roll(app):
    app.example("Shapers").enter("11")
    other = second_tab(app)
    app.page.evaluate(FILL_STORAGE)
    app.go("Log")
    app.open_entry("Average Physical Strength")
    app.fill("Note", "mine")
    app.tap("Save the note", "Undo")
    expect(app.toast).to_contain_text("Undone")
    other.enter("22")
    app.page.evaluate("freeSpace()")
    expect(app.page.get_by_role("alert").filter(has_text="nothing was undone")).to_be_visible()
    other.expect_log(3)
    expect(other.page.locator(".note")).to_have_text("mine")
    expect(other.page.locator(".struck")).to_have_count(0)


def test_a_write_that_landed_unheard_is_not_made_twice(app):
    other = second_tab(app.example("Shapers"))
    app.page.evaluate(
        """() => {
            const listen = IDBTransaction.prototype.addEventListener;
            IDBTransaction.prototype.addEventListener = function (type, ...rest) {
                if (type !== "complete" || this.mode !== "readwrite") {
                    return listen.call(this, type, ...rest);
                }
                IDBTransaction.prototype.addEventListener = listen;
                listen.call(this, type, () => { document.title = "landed"; });
            };
        }"""
    )
    app.tap("My dice")
    app.key_in("03")
    expect(app.page).to_have_title("landed")
    other.tap("Byron: Energy up")
    expect(app.result).to_contain_text("Lucky success")
    app.reload()
    app.expect_meter("Energy 4/2")
    app.expect_log(3)
