"""How numbers, chances and lists are written for players."""

from collections.abc import Sequence
from fractions import Fraction

ONLY_JUST = "Only just made it"
"""A success with no margin at all."""


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def signed(value: int) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def decimal(value: Fraction, places: int = 1, *, times: int = 1) -> str:
    """Rounded half up, as people do by hand, with no trailing zeros."""
    scale: int = 10**places
    above, below = value.as_integer_ratio()  # Each sum on a Fraction would reduce it again.
    whole, rest = divmod((2 * abs(above) * times * scale + below) // (2 * below), scale)
    digits = f"{whole:,}.{rest:0{places}}".rstrip("0").rstrip(".")
    return f"−{digits}" if above < 0 and digits != "0" else digits


def percent(chance: Fraction) -> str:
    """Two decimals show any pair of d100s exactly. Only certainty reads as 0% or 100%."""
    shown = decimal(chance, places=2, times=100)
    if shown == "0" and chance > 0:
        return "under 0.01%"
    if shown == "100" and chance < 1:
        return "over 99.99%"
    return f"{shown}%"


def whole_percent(chance: Fraction) -> str:
    """As a player would say it. Here too, only certainty reads as 0% or 100%."""
    shown = decimal(chance, places=0, times=100)
    if shown == "0" and chance > 0:
        return "under 1%"
    if shown == "100" and chance < 1:
        return "over 99%"
    return f"{shown}%"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{number(count)} {one if count == 1 else many or one + 's'}"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
