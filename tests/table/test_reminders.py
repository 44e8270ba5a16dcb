import pytest

from tests.table.evening import Evening


@pytest.mark.parametrize(
    ("now", "backed_up", "reminder"),
    [
        ("01-16", "", ""),
        ("01-17", "", "You have no backup yet."),
        ("01-17", "2027-01-01T10:00:00.000Z", "It has been a while since your last backup."),
        ("03-01", "2027-01-03T10:00:00.000Z", ""),
    ],
)
def test_play_on_an_example_table_leads_to_a_reminder(chaos, now, backed_up, reminder):
    chaos.now = f"2027-{now}T10:00:00+01:00"
    assert chaos.call("backup_reminder", backed_up=backed_up) == reminder


def test_a_table_that_is_just_as_it_was_restored_needs_no_backup(chaos):
    restored = Evening(name="b").restore(chaos.backup())
    restored.now = "2028-01-01T10:00:00+01:00"
    assert restored.call("backup_reminder", backed_up="") == ""
