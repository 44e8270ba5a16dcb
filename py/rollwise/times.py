"""Times as the page writes them: ISO 8601, with the phone's offset."""

from datetime import datetime, timedelta

from rollwise.wording import counted

_UNITS = {"day": timedelta(days=1), "hour": timedelta(hours=1), "minute": timedelta(minutes=1)}


def age(time: str, now: str) -> timedelta | None:
    """None if either is missing, or is not a time."""
    try:
        return datetime.fromisoformat(now).astimezone() - datetime.fromisoformat(time).astimezone()
    except (ValueError, OverflowError):
        return None


def milliseconds(time: str) -> int:
    since = age("1970-01-01T00:00:00+00:00", time) or timedelta()
    return max(since // timedelta(milliseconds=1), 0)


def is_earlier(time: str, other: str) -> bool:
    return (age(time, other) or timedelta()) > timedelta()


def ago(time: str, now: str) -> str:
    passed = age(time, now) or timedelta()
    whole = (counted(passed // length, unit) for unit, length in _UNITS.items() if passed >= length)
    return next((f"{each} ago" for each in whole), "just now")
