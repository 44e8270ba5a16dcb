"""Two sides, each against its own Target Number: more points wins."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rollwise.shapers.task import Result, Task, degrees


class Odds(NamedTuple):
    first: Fraction
    draw: Fraction
    second: Fraction


@dataclass(frozen=True)
class Outcome:
    first: Result
    second: Result

    @property
    def winner(self) -> int | None:
        """0 for the first side, 1 for the second, None for a draw."""
        return int(self.second.points > self.first.points) if self.by else None

    @property
    def by(self) -> int:
        return abs(self.first.points - self.second.points)

    @property
    def degrees(self) -> int:
        return degrees(self.by)


@dataclass(frozen=True)
class Opposed:
    first: Task
    second: Task

    @property
    def odds(self) -> Odds:
        return odds_between(self.first.scores, self.second.scores)

    def resolve(self, first_face: int, second_face: int) -> Outcome:
        return Outcome(self.first.resolve(first_face), self.second.resolve(second_face))

    def roll(self) -> Outcome:
        return Outcome(self.first.roll(), self.second.roll())


def odds_between(first: list[int], second: list[int]) -> Odds:
    """Count the pairs of equally likely scores, without visiting each pair."""
    second = sorted(second)
    pairs = len(first) * len(second)
    wins = sum([bisect_left(second, scored) for scored in first])
    unbeaten = sum([bisect_right(second, scored) for scored in first])
    return Odds(*(Fraction(count, pairs) for count in (wins, unbeaten - wins, pairs - unbeaten)))
