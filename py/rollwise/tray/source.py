"""Typed notation as it is scanned, and refusals that point at a place in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rollwise.errors import RollwiseError
from rollwise.parsing import plain_character
from rollwise.wording import listed

FIELD = "notation"
_LONGEST_QUOTE = 20
# Chinese and Japanese keyboards type full-width forms, which sit at a fixed offset from ASCII.
_PLAIN = {
    **{code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)},
    **str.maketrans("×✕✖\u2217÷\u2215", "****//"),
}

Span = tuple[int, int]


@dataclass(frozen=True)
class Reading:
    """One thing that unclear notation may mean."""

    meaning: str
    notation: str
    goal: str = ""
    """The total to reach, if that is what a comparison was for."""
    at_most: bool = False


class UnclearError(RollwiseError):
    def __init__(self, fault: str, readings: Sequence[Reading]) -> None:
        ways = [f"{each.notation} ({each.meaning})" for each in readings]
        super().__init__(f"{fault} Write {listed(ways, 'or')}.", FIELD)
        self.fault, self.readings = fault, list(readings)


class Source:
    def __init__(self, typed: str) -> None:
        self.typed, self.at = typed, 0
        is_plain = typed.isascii() and typed.isprintable()
        plain = typed if is_plain else "".join(map(plain_character, typed)).translate(_PLAIN)
        self.plain = plain.rstrip()
        """In ASCII where it can be, letter for letter, so that a place in one is that in both."""

    @property
    def is_done(self) -> bool:
        return self.at == len(self.plain)

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.plain, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.plain, self.at):
            self.at = match.end()
        return match

    def skip_spaces(self) -> None:
        while self.plain.startswith(" ", self.at):
            self.at += 1

    def replaced(self, span: Span, text: str) -> str:
        return (self.typed[: span[0]] + text + self.typed[span[1] :]).strip()

    def refusal(self, span: Span, fault: str, advice: str) -> RollwiseError:
        return RollwiseError(f"{place_in(self.typed, span)} {fault}. {advice}", FIELD)

    def unclear(self, span: Span, fault: str, readings: Sequence[Reading]) -> UnclearError:
        return UnclearError(f"{place_in(self.typed, span)} {fault}.", readings)


def place_in(typed: str, span: Span) -> str:
    start, end = span
    is_long = end - start > _LONGEST_QUOTE
    quoted = typed[start : start + _LONGEST_QUOTE] + "…" if is_long else typed[start:end]
    return f"“{quoted}” at character {start + 1}"


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.ASCII)
