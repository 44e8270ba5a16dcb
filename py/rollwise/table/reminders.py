"""When to suggest a backup."""

from datetime import timedelta

from rollwise.table.transaction import Transaction
from rollwise.times import age, is_earlier

REMIND_AFTER = timedelta(days=14)


def backup_reminder(tx: Transaction, backed_up: str) -> str:
    """With no backup yet, the wait runs from the table's first step, however it was started."""
    table = tx.table
    if not table.writer:  # Nothing has been played since it was restored, or at all.
        return ""
    first = None if backed_up else tx.readable_entry(1)
    since = first.at if first else backed_up or table.changed
    if (age(since, tx.now) or REMIND_AFTER) <= REMIND_AFTER or is_earlier(table.changed, since):
        return ""
    return "It has been a while since your last backup." if backed_up else "You have no backup yet."
