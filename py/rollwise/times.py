"""Times as the page writes them: ISO 8601, with the phone's offset."""

from datetime import date, datetime, timedelta
from functools import lru_cache

from rollwise.wording import counted

_UNITS = {"day": timedelta(days=1), "hour": timedelta(hours=1), "minute": timedelta(minutes=1)}
_DAY_ENDS = timedelta(hours=5)
"""An evening that runs past midnight is still one evening."""


def age(time: str, now: str) -> timedelta | None:
    """None if either is missing, or is not a time."""
    try:
        return datetime.fromisoformat(now).astimezone() - datetime.fromisoformat(time).astimezone()
    except (ValueError, OverflowError):
        return None


@lru_cache(maxsize=1)  # A step asks for each timestamp that it writes.
def milliseconds(time: str) -> int:
    since = age("1970-01-01T00:00:00+00:00", time) or timedelta()
    return max(since // timedelta(milliseconds=1), 0)


def is_earlier(time: str, other: str) -> bool:
    return (age(time, other) or timedelta()) > timedelta()


def ago(time: str, now: str) -> str:
    passed = age(time, now) or timedelta()
    whole = (counted(passed // length, unit) for unit, length in _UNITS.items() if passed >= length)
    return next((f"{each} ago" for each in whole), "just now")


def _on_this_clock(time: str, now: str) -> datetime | None:
    try:
        return datetime.fromisoformat(time).astimezone(datetime.fromisoformat(now).tzinfo)
    except (ValueError, OverflowError):
        return None


@lru_cache(maxsize=2)  # Each row of the log asks for the present one.
def evening_of(time: str, now: str) -> tuple[datetime, datetime] | None:
    """When the day of play that holds a time starts and ends."""
    moment = _on_this_clock(time, now)
    if not moment or moment.year in (date.min.year, date.max.year):
        return None
    start = (moment - _DAY_ENDS).replace(hour=0, minute=0, second=0, microsecond=0) + _DAY_ENDS
    return start, start + timedelta(days=1)


def dated(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"


def day_of(time: str, now: str) -> str:
    then, today = evening_of(time, now), evening_of(now, now)
    if not (then and today):
        return ""
    return {0: "Today", 1: "Yesterday"}.get((today[0] - then[0]).days) or dated(then[0])


def when(time: str, now: str) -> str:
    moment = _on_this_clock(time, now)
    return f"{dated(moment)}, {moment:%H:%M}" if moment else ""
