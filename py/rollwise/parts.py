"""A target is a list of labelled parts, so that a screen can show why it is what it is."""

from collections.abc import Iterable
from dataclasses import dataclass

from rollwise.parsing import require_whole
from rollwise.wording import number


@dataclass(frozen=True)
class Part:
    label: str
    value: int


def total(parts: Iterable[Part]) -> int:
    return sum(part.value for part in parts)


def itemise(start: Part, *others: Part) -> tuple[Part, ...]:
    """The starting number, and whatever moves it."""
    return (start, *(part for part in others if part.value))


def require_modifiers(parts: Iterable[Part]) -> None:
    for part in parts:
        require_whole(part.value, "modifiers")


def written(parts: Iterable[Part]) -> str:
    """Such as `Average 50 + Agility 6 − darkness 10`."""
    start, *others = parts
    terms = (f"{'−' if p.value < 0 else '+'} {p.label} {number(abs(p.value))}" for p in others)
    return " ".join([f"{start.label} {number(start.value)}", *terms])
