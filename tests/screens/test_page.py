"""What every screen shares: events, drafts, files, faults and the launch."""

import json

import pytest

from rollwise.screens import page
from tests.screens.phone import Phone
from tests.table.evening import Evening


def test_a_tap_from_a_dialog_that_has_closed_does_nothing(at_chaos):
    at_chaos.tap("Party", "Mara", "Edit")
    key, who = at_chaos.dialog["key"], at_chaos.table.id("Mara")
    at_chaos.tap("Close")
    at_chaos.call("delete_character", key, who=who)
    assert len(at_chaos.table.characters) == 3


def test_a_refused_action_leaves_nothing_half_done(at_chaos):
    before = at_chaos.table.everything()
    at_chaos.tap("Party", "Mara", "Edit")
    at_chaos.fill("Name", "Twin")
    at_chaos.fill("Speed", "99")
    at_chaos.tap("Save")
    assert (list(at_chaos.errors), at_chaos.table.everything()) == (["sheet.stats.speed"], before)


def test_after_a_clash_undo_is_asked_again_for_the_step_that_was_seen(at_chaos):
    at_chaos.tap("Party", "Ilya: Red up", "Ilya: Red up")
    undo = {"call": {"name": "undo"}}
    shown = at_chaos.table.call(
        "show", events=[undo], again={"call": "undo", "args": {"number": 2}}
    )
    assert ("nothing was undone" in shown["said"], at_chaos.table.sheet("Ilya")["red"]) == (True, 2)


def test_a_draft_is_marked_outlasts_a_reload_and_a_deletion_and_is_saved_only_by_save(at_chaos):
    at_chaos.tap("Party", "Mara", "Edit")
    at_chaos.fill("Name", "Abandoned")
    at_chaos.tap("Duplicate", "Close", "Mara: Red up")
    at_chaos.reload()
    at_chaos.tap("Party")
    assert [(each["name"], each["marks"]) for each in at_chaos.widgets("Row")][1:3] == [
        ("Mara", ["Draft"]),
        ("Mara (copy)", []),
    ]
    at_chaos.tap("Mara", "Edit", "Delete", "Undo", "Mara", "Edit")
    assert (at_chaos.value("Name"), at_chaos.value("Red damage")) == ("Abandoned", "2")
    at_chaos.tap("Save")
    assert (at_chaos.table.sheet("Abandoned")["red"], "Draft" in at_chaos.text) == (2, False)


def test_a_covered_entrys_note_is_not_sent_to_the_page_without_a_peek(at_shapers):
    table = at_shapers.table
    number = table.roll_in_secret(table.task("Scamp"), 77)
    table.call("annotate", number=number, opened={}, form={"note": "a trap"})
    at_shapers.tap("Log")
    at_shapers.open_entry("Secret roll")
    assert "a trap" not in at_shapers.text
    at_shapers.tap("Peek")
    assert at_shapers.value("Note") == "a trap"


def test_the_log_lets_go_of_a_filter_on_someone_who_is_deleted(at_chaos):
    at_chaos.tap("Party", "Ilya: Red up", "Log", "Mara")
    assert len(at_chaos.widgets("Row")) == 1
    at_chaos.tap("Party", "Mara", "Edit", "Delete", "Log")
    assert (at_chaos.value("Show only"), len(at_chaos.widgets("Row"))) == ("", 3)


def backup_from(phone):
    """Do as the browser does with the parts of the file."""
    parts = phone.finish_job({"partial": False})["args"]["parts"]
    entries = phone.table.entries.values()
    return "".join(
        part
        if isinstance(part, str)
        else "".join(part["before"] + json.dumps(e) + part["after"] for e in entries)
        for part in parts
    )


def test_a_download_counts_as_a_backup_only_once_the_player_has_seen_it(at_chaos):
    at_chaos.menu("Saved data", "Download a backup")
    restored = Evening(name="b").restore(backup_from(at_chaos))
    assert restored.everything()[1:] == at_chaos.table.everything()[1:]
    assert (at_chaos.jobs[-1]["job"]["name"], "No backup yet" in at_chaos.text) == (
        "download",
        True,
    )
    at_chaos.tap("Yes, it is saved")
    assert "Last backup: just now" in at_chaos.text


def test_an_installed_iphone_app_is_never_given_a_download(chaos):
    phone = Phone(chaos, can=["share", "share files"])
    phone.tap("Log", "Export", "As CSV")
    assert (
        phone.finish_job({"partial": False})["args"]["file"]["name"]
        == "rollwise-night-shift-log-2027-01-02.csv"
    )
    phone.tap("Save or share it")
    assert [each["job"]["name"] for each in phone.jobs] == ["share_file"]


@pytest.mark.parametrize(
    ("cause", "said"),
    [
        ("NotAllowedError", "not allowed"),
        ("NotFoundError", "no camera"),
        ("NotReadableError", "Another app"),
        ("InsecureError", "HTTPS"),
        ("TypeError", "The scanner failed (odd)"),
    ],
)
def test_the_scanner_says_what_went_wrong(quick, cause, said):
    quick.menu("Receive", "Scan a QR code")
    quick.call("job_failed", quick.dialog["key"], job="scan", cause=cause, message="odd")
    assert (said in quick.errors[""], quick.widgets("Camera")) == (True, [])


def test_a_code_is_shown_before_it_changes_anything(chaos):
    phone = Phone(Evening(name="b"))
    phone.call(
        "open_link",
        fragment=chaos.call("share_characters", ids=chaos.ids("Mara"))["code"],
    )
    assert ("Mara joins the table" in phone.text, phone.table.characters) == (True, {})
    phone.tap("Accept")
    assert phone.meters == ["Hitpoints 18/18", "Red 1/6", "Ki 5/5"]


def test_a_fault_in_one_screen_leaves_the_way_to_the_others(chaos, monkeypatch):
    monkeypatch.setitem(page.SCREENS, "check", ("Check", lambda _: 1 / 0))
    shown = chaos.call("show")
    assert "ZeroDivisionError" in shown["page"]["screen"]["main"][0]["text"]
    assert len(shown["page"]["links"]["options"]) == 5


def test_what_the_page_still_has_is_not_drawn_again(at_shapers):
    at_shapers.tap("Pin this")
    [pins] = (each for each in at_shapers.widgets("Group") if each["label"] == "Pinned")
    at_shapers.device["drawn"] = [pins["key"], at_shapers.page["key"]]
    at_shapers.tap("Hard")
    assert at_shapers.widget("Pinned", "Group")["children"] is None
    at_shapers.tap("My dice")
    assert at_shapers.page["screen"] is None


def test_the_page_for_the_next_launch_has_the_form_but_no_odds_and_no_result(at_shapers):
    at_shapers.tap("Hard")
    at_shapers.enter("77")
    device = {"table": at_shapers.table.table["id"], "kept": at_shapers.kept}
    launch = at_shapers.table.call("launch_page", device=device)["screen"]
    *form, latest = launch["main"]
    assert (form, latest["label"]) == (at_shapers.page["screen"]["main"], "Latest roll")
    assert (launch["dock"]["result"], launch["dock"]["odds"]["kind"]) == (None, "NoOdds")


def test_a_tap_meant_for_a_table_that_has_gone_does_nothing_at_the_next(at_chaos):
    at_chaos.menu("Table settings")
    at_chaos.fill("Name", "Renamed")
    at_chaos.table = Evening(name="b")
    at_chaos.tap("Save")
    assert (at_chaos.table.table["name"], at_chaos.dialog) == ("Quick rolls", None)
    assert "not done" in at_chaos.said


def test_a_draft_from_a_version_with_other_fields_keeps_what_still_fits(at_chaos):
    at_chaos.tap("Party", "Mara", "Edit")
    at_chaos.fill("Notes", "half a thought")
    at_chaos.kept = {name: text.replace("ki_bonus", "chi") for name, text in at_chaos.kept.items()}
    at_chaos.reload()
    at_chaos.tap("Party", "Mara", "Edit", "Save")
    assert at_chaos.table.characters[at_chaos.table.id("Mara")]["notes"] == "half a thought"
