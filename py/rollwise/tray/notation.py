"""Dice notation, read as people type it and written tidily."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from rollwise.errors import RollwiseError
from rollwise.parsing import LARGEST, plain_character
from rollwise.wording import number

FIELD = "notation"
LONGEST = 200
MOST_DICE = 200
MOST_SIDES = 1_000

# Loose on purpose: a half-written term still matches, so that we can say what it lacks.
_TERM = re.compile(
    r"""
    \ * (?P<sign>[+-]?) \ *
    (?P<term>
        (?P<number>[0-9]*)
        (?: (?P<die>d (?P<sides>%|[0-9]*)) (?: \ * (?P<keep>k(?P<end>[hl]) (?P<kept>[0-9]*)) )? )?
    ) \ *
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_STRAY = re.compile(r"[^ +-]+")
_ANOTHER_TERM = re.compile(r"[0-9]|[dD][0-9%]")
# Chinese and Japanese keyboards type full-width letters, which sit at a fixed offset from ASCII.
_FULL_WIDTH = {ord(letter) + 0xFEE0: letter for letter in "dkhlDKHL%"}


@dataclass(frozen=True)
class Handful:
    """Dice of one kind, such as `4d6kh3`."""

    count: int
    sides: int
    kept: int
    keeps_lowest: bool = False
    sign: int = 1
    percentile: bool = field(default=False, compare=False)
    """Whether it was written `d%`."""

    @property
    def drops(self) -> bool:
        return self.kept < self.count

    @property
    def lowest(self) -> int:
        return min(self.sign * self.kept, self.sign * self.kept * self.sides)

    @property
    def highest(self) -> int:
        return max(self.sign * self.kept, self.sign * self.kept * self.sides)

    def __str__(self) -> str:
        sign = "-" if self.sign < 0 else ""
        count = self.count if self.count > 1 else ""
        keep = f"k{'l' if self.keeps_lowest else 'h'}{self.kept}" if self.drops else ""
        return f"{sign}{count}d{'%' if self.percentile else self.sides}{keep}"


Term = Handful | int


def write(manifest: Iterable[Term]) -> str:
    """Never longer than the text that the terms were read from, so it can be read again."""
    return "+".join(map(str, manifest)).replace("+-", "-")


def read(text: str) -> tuple[Term, ...]:
    if len(text) > LONGEST:
        advice = f"A roll can have up to {LONGEST} characters."
        raise _refusal(text, (LONGEST, len(text)), "goes past the limit", advice)
    tidy = "".join(map(plain_character, text)).translate(_FULL_WIDTH).rstrip()
    manifest: list[Term] = []
    position = dice = 0
    while position < len(tidy):
        match = _TERM.match(tidy, position)
        assert match, "every part of a term is optional"
        _require_term(text, match)
        term = _handful(text, match) if match["die"] else _number(text, match)
        dice += term.count if isinstance(term, Handful) else 0
        if dice > MOST_DICE:
            advice = f"A roll can have up to {MOST_DICE} dice."
            raise _refusal(text, match.span("term"), f"makes {number(dice)} dice", advice)
        if term:
            manifest.append(term)
        position = match.end()
    return tuple(manifest)


def _require_term(text: str, match: re.Match[str]) -> None:
    """A term is there, and only a sign or the end of the text comes after it."""
    if stray := _STRAY.match(match.string, match.end()):
        if _ANOTHER_TERM.match(stray[0]):
            raise _refusal(text, stray.span(), "has no sign", "Put + or − before it.")
        advice = "Use dice such as 2d6, d% or 4d6kh3, and whole numbers, joined by + or −."
        raise _refusal(text, stray.span(), "is not notation that Rollwise knows", advice)
    if not match["term"]:
        advice = "Follow it with dice or a number, or remove it."
        raise _refusal(text, match.span("sign"), "has nothing to add or take away", advice)


def _number(text: str, match: re.Match[str]) -> int:
    if int(match["number"]) > LARGEST:
        advice = f"Use a number up to {number(LARGEST)}."
        raise _refusal(text, match.span("number"), "is too large", advice)
    return int(match["sign"] + match["number"])


def _handful(text: str, match: re.Match[str]) -> Handful:
    count = int(match["number"] or 1)
    percentile = match["sides"] == "%"
    sides = 100 if percentile else int(match["sides"] or 0)
    kept = int(match["kept"] or 0) if match["keep"] else count
    if not count:
        raise _refusal(text, match.span("term"), "has no dice", "Roll at least one.")
    if not 1 <= sides <= MOST_SIDES:
        advice = f"Give it from 1 to {number(MOST_SIDES)} sides, as in d6."
        raise _refusal(text, match.span("die"), "is not a die that Rollwise has", advice)
    if not 1 <= kept <= count:
        advice = "Keep at least one and no more than you roll, as in 4d6kh3."
        raise _refusal(text, match.span("keep"), "needs a number of dice that it can keep", advice)
    keeps_lowest = kept < count and match["end"] in "lL"
    return Handful(count, sides, kept, keeps_lowest, -1 if match["sign"] == "-" else 1, percentile)


def _refusal(text: str, span: tuple[int, int], fault: str, advice: str) -> RollwiseError:
    start, end = span
    quoted = text[start:end] if end - start <= 20 else text[start : start + 20] + "…"
    return RollwiseError(f"“{quoted}” at character {start + 1} {fault}. {advice}", FIELD)
