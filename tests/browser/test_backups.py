"""Backing up and restoring, and what a release saved."""

import json

from playwright.sync_api import expect

from tests.browser.app import SAMPLE, App

# The database as format 1 made it.
LAY_DOWN_FORMAT_1 = """(records) => new Promise((resolve) => {
    const request = indexedDB.open("rollwise:/rollwise/:tables", 1);
    request.onupgradeneeded = () => {
        const [tables, characters, entries] = ["tables", "characters", "entries"].map(
            (name) => request.result.createObjectStore(name));
        entries.createIndex("who", "who", { multiEntry: true });
        let id;
        for (const { table, character, entry } of records) {
            if (table) tables.put(table, (id = table.id));
            if (character) characters.put(character, [id, character.id]);
            if (entry) entries.put(entry, [id, entry.number]);
        }
    };
    request.onsuccess = () => resolve(request.result.close());
})"""


def contents(backup):
    """Everything but when it was made, and which copy of a table it was."""
    _, *records = json.loads(backup, parse_int=float)
    for record in records:
        record.get("table", {}).pop("writer", None)
    return sorted(json.dumps(record, sort_keys=True) for record in records)


def test_a_format_1_database_opens_whole(new_phone, url):
    context = new_phone()
    with context.new_page() as page:
        page.goto(f"{url}notices.txt")
        page.evaluate(LAY_DOWN_FORMAT_1, json.loads(SAMPLE.read_bytes()))
    app = App.open(context, url)
    assert contents(app.back_up()) == contents(SAMPLE.read_bytes())
    app.menu("Tuesday game")
    app.expect_log(13)
    expect(app.page.locator(".error")).to_have_count(0)


def test_a_resaved_backup_restores_once_and_backs_up_the_same(app):
    resaved = json.dumps(json.loads(SAMPLE.read_bytes()), indent=2, sort_keys=True)
    resaved = resaved.replace("\n", "\r\n").encode("utf-8-sig")
    app.restore(resaved)
    assert contents(app.back_up()) == contents(SAMPLE.read_bytes())
    app.menu("Saved data")
    app.upload(resaved, "backup.json.bin")
    expect(app.dialog).to_contain_text("nothing to restore")


def test_a_newer_backup_updates_and_an_older_one_never_overwrites(app, new_phone, url):
    old = app.example("Chaos").back_up()
    other = App.open(new_phone(), url)
    other.restore(old)
    app.tap("Ilya: Red up")
    other.restore(app.back_up())
    other.expect_meter("Red 1")

    other.menu("Saved data")
    other.upload(old)
    expect(other.dialog).to_contain_text("older than yours, which stays")
    other.tick("Add the backup's as a copy")
    other.tap("Restore")
    expect(other.dialog).to_have_count(0)
    for table, entries in (("Night shift (from backup)", 1), ("Night shift Chaos", 2)):
        other.menu(table)
        expect(other.dialog).to_have_count(0)
        other.go("Log")
        other.tap("Ilya")
        expect(other.entries).to_have_count(entries)


def test_a_bad_file_names_its_cause_and_changes_nothing(app):
    whole = SAMPLE.read_bytes()
    app.menu("Saved data")
    for content, cause in (
        (whole[:-500], "cut off"),
        (b"", "empty"),
        (b"\x89PNG\r\n", "not plain UTF-8"),
        (whole.replace(b'"version":1', b'"version":2', 1), "newer"),
    ):
        app.upload(content)
        expect(app.dialog.get_by_role("alert")).to_contain_text(cause)
    assert app.in_storage("return done(store('tables').count());") == 0


def test_a_quiet_reminder_once_the_last_backup_is_old(app):
    app.example("Chaos")
    app.page.evaluate(
        "localStorage.setItem(`rollwise:${location.pathname}:backed up`, '2020-01-01')"
    )
    app.reload()
    reminder = app.page.get_by_text("since your last backup")
    expect(reminder).to_have_count(0)
    app.go("Party")
    expect(reminder).to_be_visible()
    app.back_up()
    expect(reminder).to_have_count(0)
