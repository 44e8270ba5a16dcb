"""Dice notation, read as people type it."""

import re

from rollwise.errors import RollwiseError
from rollwise.parsing import LARGEST
from rollwise.tray.dice_notation import (
    COMPARISON,
    DICE,
    DISAGREE,
    count_readings,
    faces_meant,
    read_handful,
)
from rollwise.tray.handful import D66, Handful
from rollwise.tray.labels import COMMENT, read_comment, read_label
from rollwise.tray.source import FIELD, Reading, Source, Span, UnclearError, pattern, place_in
from rollwise.tray.terms import Labelled, Operator, Product, Term, bounds, bounds_after, sum_of
from rollwise.tray.writing import faces_in_words
from rollwise.wording import number

LONGEST = 200
MOST_DICE = 200
MOST_REROLLS = 1_000
"""That a roll may be expected to take."""
DEEPEST = 10
LARGEST_TOTAL = 999_999_999

_SIGNS = pattern(r" *(?P<sign>[+-](?: *[+-])*)")
_TIMES = pattern(r" *(?P<sign>[*/]|x(?=[\d (+-]|[dw][\d%]|$))")
_NUMBER = pattern(r"\d+")
_OPEN, _CLOSE = pattern(r"\("), pattern(r" *\)")
_STRAY = pattern(r" *(?P<stray>[+-]?[^ +-]*)")
_ANOTHER_TERM = pattern(r"\d|[dw][\d%]|\(")
_WORD_IN_BRACKETS = pattern(r"\([a-z]{2}")
_KNOWN = "Use dice such as 2d6, d% or 4d6kh3, whole numbers and + − * /. A label goes after a #."


def read(text: str) -> tuple[Term, str]:
    """The roll, and any comment on it."""
    if len(text) > LONGEST:
        place, limit = place_in(text, (LONGEST, len(text))), f"up to {LONGEST} characters"
        raise RollwiseError(f"{place} goes past the limit. A roll can have {limit}.", FIELD)
    try:
        return _Reader(Source(text)).whole()
    except UnclearError as unclear:
        raise _without_dead_ends(unclear) from None


def _without_dead_ends(unclear: UnclearError) -> RollwiseError:
    readings, refusals = [], []
    for each in unclear.readings:
        try:
            _Reader(Source(each.notation)).whole()
        except UnclearError:
            pass  # That is asked next.
        except RollwiseError as error:
            refusals.append(f"Read as {each.notation}, {error.message}")
            continue
        readings.append(each)
    if readings:
        return UnclearError(unclear.fault, readings)
    return RollwiseError(f"{unclear.fault} {refusals[0]}", FIELD)


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.dice = self.rerolls = self.depth = 0
        self.has_product = False
        self.last: tuple[Term, int] = (0, 0)
        """The latest dice or number, and where it ended."""

    def whole(self) -> tuple[Term, str]:
        source = self.source
        term = self.sum() if source.plain.partition("#")[0].strip() else 0
        comment = read_comment(source)
        if not source.is_done:
            raise self.stray()
        return term, comment

    def sum(self) -> Term:
        start = self.source.at
        terms: list[tuple[int, Term]] = []
        while (signs := self.source.take(_SIGNS)) or not terms:
            terms.append((_sign(signs), self.product(signs)))
        term = sum_of(terms)
        if self.has_product and len(terms) > 1:  # Nothing else comes near the limit.
            self.require_in_range(bounds(term), start)
        return term

    def product(self, after: re.Match[str] | None) -> Term:
        source, start = self.source, self.source.at
        first, so_far = self.factor(after), None
        steps: list[tuple[Operator, Term]] = []
        while times := source.take(_TIMES):
            self.has_product = True
            operator: Operator = "/" if times["sign"] == "/" else "*"
            signs = source.take(_SIGNS)
            factor = self.factor(signs or times)
            factor = sum_of([(_sign(signs), factor)]) if signs else factor
            low, high = bounds(factor)
            if operator == "/" and low <= 0 <= high:
                fault = "divides by zero" if low == high else "could divide by zero"
                span = (times.start("sign"), source.at)
                raise source.refusal(span, fault, "A divisor must stay above 0, or below it.")
            so_far = bounds_after(so_far or bounds(first), operator, (low, high))
            self.require_in_range(so_far, start)
            steps.append((operator, factor))
        return Product(first, tuple(steps)) if steps else first

    def factor(self, after: re.Match[str] | None) -> Term:
        source = self.source
        source.skip_spaces()
        if dice := source.take(DICE):
            term: Term = self.counted(read_handful(source, dice), (dice.start(), source.at))
        elif digits := source.take(_NUMBER):
            term = int(digits[0])
            if term > LARGEST:
                advice = f"Use a number up to {number(LARGEST)}."
                raise source.refusal(digits.span(), "is too large", advice)
        elif opening := source.take(_OPEN):
            term = self.bracketed(opening.span())
        elif after and (source.is_done or source.plain[source.at] in ")#*/"):
            fault = "has no dice or number after it"
            raise source.refusal(after.span("sign"), fault, "Finish it, or remove it.")
        else:
            raise self.unknown()
        self.last = (term, source.at)
        label = read_label(source)
        return Labelled(term, label) if label else term

    def bracketed(self, opening: Span) -> Term:
        source = self.source
        self.depth += 1
        if self.depth > DEEPEST:
            raise source.refusal(opening, "is too deep", f"Brackets can go {DEEPEST} deep.")
        if source.peek(_CLOSE) or source.is_done:
            raise source.refusal(opening, "has nothing in it", "Finish it, or remove it.")
        term = self.sum()
        if not source.take(_CLOSE):
            if not source.is_done and not source.peek(COMMENT):
                raise self.stray()
            raise source.refusal(opening, "is never closed", "Put ) where it should end.")
        self.depth -= 1
        return term

    def counted(self, handful: Handful, span: Span) -> Handful:
        self.dice += handful.count * (2 if handful.sides == D66 else 1)
        if self.dice > MOST_DICE:
            advice = f"A roll can have up to {MOST_DICE} dice."
            raise self.source.refusal(span, f"makes {number(self.dice)} dice", advice)
        if handful.again == "until":
            stops = handful.sides - len(handful.rerolled_faces)
            self.rerolls += handful.count * (handful.sides - stops) // stops
        if self.rerolls > MOST_REROLLS:
            advice = f"A roll can expect up to {number(MOST_REROLLS)} re-rolls."
            raise self.source.refusal(span, "would take too long", advice)
        return handful

    def require_in_range(self, ends: tuple[int, int], start: int) -> None:
        if max(map(abs, ends)) > LARGEST_TOTAL:
            advice = f"A total can go up to {number(LARGEST_TOTAL)}."
            raise self.source.refusal((start, self.source.at), "can come to too much", advice)

    def stray(self) -> RollwiseError:
        """For whatever comes where only an operator or the end could."""
        source = self.source
        if comparison := source.peek(COMPARISON):
            return self.compared(comparison)
        span = self.next_span()
        if source.plain[span[0]] == ")":
            return source.refusal((span[0], span[0] + 1), "closes nothing", "A ( is missing.")
        if not _ANOTHER_TERM.match(source.plain, span[0]):
            return self.unknown()
        term, end = self.last
        if end < source.at or _WORD_IN_BRACKETS.match(source.plain, span[0]):
            return source.refusal(
                span, "cannot be part of a label", "Put the whole label after a #."
            )
        if isinstance(term, int) and source.plain[span[0]].isalpha():
            ways = {"": "so many dice", "+": "add the two"}
            readings = [
                Reading(text, source.replaced((end, span[0]), way)) for way, text in ways.items()
            ]
            return source.unclear(span, "has no sign", readings)
        return source.refusal(
            span, "has no sign", "If it is part of the roll, put its sign before it."
        )

    def unknown(self) -> RollwiseError:
        return self.source.refusal(self.next_span(), "is not notation that Rollwise knows", _KNOWN)

    def next_span(self) -> Span:
        stray = self.source.peek(_STRAY)
        assert stray, "every part of it is optional"
        return stray.span("stray")

    def compared(self, match: re.Match[str]) -> RollwiseError:
        source, meant, (term, end) = self.source, faces_meant(match), self.last
        readings: list[Reading] = []
        is_countable = isinstance(term, Handful) and not (term.drops or term.counted)
        if is_countable and end == match.start() and source.plain[end - 1] != ")":
            readings += count_readings(source, match.span(), meant)
        source.at, follows_a_rule = match.end(), source.plain[match.start("rule") - 1] in "kKhHlL"
        if match["test"] == "=":  # It shares a key with the plus.
            readings.append(Reading("add it", source.replaced(match.span("test"), "+")))
        elif (
            not self.depth
            and not follows_a_rule
            and not (source.peek(_SIGNS) or source.peek(_TIMES))
        ):
            alone = source.replaced(match.span(), "")
            readings += (
                Reading(
                    f"the chance that the total is {faces_in_words(each)}",
                    alone,
                    str(each.number),
                    at_most=each.test == "<=",
                )
                for each in meant
            )
        if not readings:
            advice = "Dice are counted as in 5d10cs>=7."
            return source.refusal(match.span("rule"), "cannot be compared here", advice)
        fault = DISAGREE if len(readings) > 1 else "is not part of a roll"
        return source.unclear(match.span("rule"), fault, readings)


def _sign(signs: re.Match[str] | None) -> int:
    return -1 if signs and signs[0].count("-") % 2 else 1
