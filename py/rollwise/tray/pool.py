"""A pool of dice and numbers, and what it came to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.tray.cost import estimate
from rollwise.tray.handful import Handful
from rollwise.tray.notation import LONGEST, read
from rollwise.tray.odds import Odds
from rollwise.tray.result import Working, deal
from rollwise.tray.source import FIELD
from rollwise.tray.terms import Term, bounds, handfuls_in, signed_terms, sum_of
from rollwise.tray.writing import in_words, write
from rollwise.wording import counted


def parse(text: str) -> "Pool":
    pool = Pool(*read(text))
    # It is saved as it is written out, which is never three times as long, and must read back.
    if 3 * len(text) > LONGEST and len(str(pool)) > LONGEST:
        raise RollwiseError(
            f"Written out in full, a roll can have up to {LONGEST} characters.", FIELD
        )
    return pool


@dataclass(frozen=True)
class Pool:
    term: Term
    comment: str = ""

    def __post_init__(self) -> None:
        if not (isinstance(self.term, Handful) or any(handfuls_in(self.term))):
            raise RollwiseError("Enter at least one die, such as d20 or 2d6+1.", FIELD)

    def __str__(self) -> str:
        return write(self.term) + f" # {self.comment}" * bool(self.comment)

    @property
    def in_words(self) -> str:
        words = in_words(self.term) + f", labelled “{self.comment}”" * bool(self.comment)
        return f"{words[0].upper()}{words[1:]}."

    @property
    def dice(self) -> tuple[Die, ...]:
        return self.dice_for(())

    def dice_for(self, faces: Sequence[int]) -> tuple[Die, ...]:
        """`dice`, and then each that these faces have made roll again."""
        return tuple(deal(self.term, faces).dice)

    @property
    def lowest(self) -> int:
        return bounds(self.term)[0]

    @property
    def highest(self) -> int:
        return bounds(self.term)[1]

    def plus(self, notation: str) -> "Pool":
        """Tap more in: like dice join up, and the numbers become one, at the end."""
        terms, modifier = list[tuple[int, Term]](), 0
        own, (more, comment) = signed_terms(self.term), read(notation)
        for place, (sign, term) in enumerate((*own, *signed_terms(more))):
            if isinstance(term, int):
                modifier += sign * term
            elif place < len(own) or not _join(terms, sign, term):
                terms.append((sign, term))
        whole = sum_of([*terms, (-1 if modifier < 0 else 1, abs(modifier))])
        return parse(str(Pool(whole, self.comment or comment)))  # Checks the limits.

    @property
    def effort(self) -> float:
        """Roughly the seconds that the odds take to count in Pyodide."""
        return estimate(self.term).seconds

    @property
    def has_odds(self) -> bool:
        return estimate(self.term).affordable

    @property
    def odds(self) -> Odds:
        return Odds(self.term)

    @property
    def mean(self) -> Fraction:
        return self.odds.mean

    def at_least(self, total: int) -> Fraction:
        return self.between(total, self.highest)

    def at_most(self, total: int) -> Fraction:
        return self.between(self.lowest, total)

    def between(self, low: int, high: int) -> Fraction:
        return self.odds.between(low, high)

    def resolve(self, faces: Sequence[int]) -> "Result":
        wanted = len(self.dice_for(faces))
        if len(faces) != wanted:
            each = "one for each die" + " and each that rolls again" * (wanted > len(self.dice))
            raise RollwiseError(f"Enter {counted(wanted, 'face')} for {self}, {each}.", "faces")
        return Result(self, tuple(faces))

    def roll(self) -> "Result":
        faces: list[int] = []
        while to_come := self.dice_for(faces)[len(faces) :]:
            faces += (die.roll() for die in to_come)
        return Result(self, tuple(faces))


@dataclass(frozen=True)
class Result:
    pool: Pool
    faces: tuple[int, ...]

    @cached_property
    def _working(self) -> Working:
        return Working(self.pool.term, self.faces)

    @property
    def dropped(self) -> tuple[bool, ...]:
        """For each face, whether it was left out: dropped, re-rolled or not counted."""
        return tuple(self._working.dropped)

    @property
    def total(self) -> int:
        return self._working.total

    @property
    def working(self) -> str:
        """Such as `4 + 5 + 6 + 2`."""
        return self._working.text


def _join(terms: list[tuple[int, Term]], sign: int, new: Term) -> bool:
    if isinstance(new, Handful) and new.is_plain:
        for place, (own, old) in enumerate(terms):
            if isinstance(old, Handful) and old.is_plain and (own, old.sides) == (sign, new.sides):
                count = old.count + new.count
                terms[place] = (sign, replace(old, count=count, kept=count))
                return True
    return False
