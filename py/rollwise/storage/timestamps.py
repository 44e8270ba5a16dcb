"""Hybrid logical clocks. A timestamp is text: it sorts by its clock, and then by its device.

A clock is the time in milliseconds, but always past every timestamp that the device has seen. So
a change made after seeing another wins over it, however wrong either phone's time is.
"""

import re

_DIGITS = 12
_TIMESTAMP = re.compile(rf"[0-9a-f]{{{_DIGITS}}}[0-9a-z-]{{0,40}}")
LAST_CLOCK = 16**_DIGITS - 1

GM = ""
"""Stands where a player's phone would, for all of the GM's devices and for an unshared table."""


def timestamp(clock: int, device: str = "") -> str:
    return f"{clock:0{_DIGITS}x}{device}"


def is_timestamp(text: str) -> bool:
    return bool(_TIMESTAMP.fullmatch(text))


def clock_of(time: str) -> int:
    return int(time[:_DIGITS] or "0", 16)


def device_of(time: str) -> str:
    return time[_DIGITS:]


def new_device(phone: str, unique: str) -> str:
    """A player's device is named after their key, so that a signature vouches for a timestamp."""
    return f"{phone}-{unique[:6]}" if phone else unique


def phone_with(device: str) -> str:
    return device.rpartition("-")[0]


def phone_of(time: str) -> str:
    return phone_with(device_of(time))
