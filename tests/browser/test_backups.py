"""Backing up and restoring, and what a release saved."""

import json

import pytest
from playwright.sync_api import expect

from rollwise.records import dump
from rollwise.storage.migrations import read
from rollwise.storage.schema import Table
from tests.browser.app import SAMPLE, App


def contents(backup):
    """Everything in today's format, but for when it was made and which copy of a table it was."""
    _, *records = json.loads(backup)
    for record in records:
        if "table" in record:
            record["table"] = dump(read("table", record["table"], Table)) | {"writer": ""}
            record.setdefault("scenes", 0)
    records = json.loads(json.dumps(records), parse_int=float)
    return sorted(json.dumps(record, sort_keys=True) for record in records)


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
    other.tick("Add the backup's as a separate copy")
    other.tap("Restore")
    expect(other.dialog).to_have_count(0)
    for table, entries in (("Night shift (from backup)", 1), ("Night shift Chaos", 2)):
        other.menu(table)
        expect(other.dialog).to_have_count(0)
        other.go("Log")
        other.tap("Ilya")
        expect(other.entries).to_have_count(entries)


def test_a_backup_that_has_gone_its_own_way_merges(app, new_phone, url):
    other = App.open(new_phone(), url)
    other.restore(app.example("Chaos").back_up())
    other.tap("Ilya: Red up", "Ilya: Red up")
    other.expect_meter("Red 2")
    app.tap("Ilya: Ki down", "Ilya: Red up")
    app.expect_meter("Red 1")
    app.restore(other.back_up())
    app.expect_meter("Red 3")
    app.expect_log(5)
    app.tap("Export")
    lines = app.download("As text").decode().splitlines()[2:]
    assert [line.split()[0] for line in lines] == ["1.", "2.", "3.", "4.", "5."]


def test_a_bad_file_names_its_cause_and_changes_nothing(app):
    whole = SAMPLE.read_bytes()
    app.menu("Saved data")
    for content, cause in (
        (whole[:-500], "cut off"),
        (b"", "empty"),
        (b"\x89PNG\r\n", "not plain UTF-8"),
        (whole.replace(b'"version":1', b'"version":99', 1), "newer"),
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
    app.tap("Back up")
    app.download("Download a backup")
    expect(app.dialog).not_to_contain_text("just now")
    app.tap("Yes, it is saved")
    expect(app.dialog).to_contain_text("Last backup: just now")
    expect(reminder).to_have_count(0)


def test_an_installed_iphone_app_uses_the_share_sheet(new_phone, url):
    context = new_phone()
    context.add_init_script(
        """window.shared = [];
        Object.assign(navigator, { standalone: true, canShare: () => true });
        navigator.share = async ({ files: [file] }) => {
            if (shared.push(file.name) === 1) throw new DOMException("Cancelled", "AbortError");
        };"""
    )
    app = App.open(context, url).example("Chaos")
    app.page.on("download", lambda _: pytest.fail("It cannot download."))
    app.menu("Saved data")
    app.tap("Make a backup", "Save or share it")
    expect(app.dialog).to_contain_text("No backup yet")
    app.tap("Save or share it")
    expect(app.dialog).to_contain_text("Last backup: just now")
    app.tap("Close", "Close")
    app.go("Log")
    app.tap("Export", "As CSV", "Save or share it")
    assert [name[:20] for name in app.page.evaluate("shared")][1:] == [
        "rollwise-backup-" + app.page.evaluate("String(new Date().getFullYear())"),
        "rollwise-night-shift",
    ]


def test_the_intact_file_mends_what_a_damaged_one_left_out(app, new_phone, url):
    app.example("Chaos").tap("Ilya: Red up")
    app.expect_meter("Red 1")
    intact = app.back_up()
    records = json.loads(intact)
    records[3]["character"], records[6]["entry"] = "junk", "junk"
    other = App.open(new_phone(), url)
    other.restore(json.dumps(records).encode())
    other.enter("5")
    other.restore(intact)
    other.expect_log(3)
    other.go("Party")
    expect(other.page.locator("article .first b")).to_have_text(["Ilya", "Mara", "Tomas"])
