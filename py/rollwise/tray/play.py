"""The dice tray as a table plays it: its form, its chart and its result."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil
from typing import Any

from rollwise.characters import ANYONE
from rollwise.dice import Die
from rollwise.game import Plan, Roller, TableView
from rollwise.names import read_name
from rollwise.outcomes import Forecast, Slice, Verdict
from rollwise.parsing import read_number
from rollwise.tray.pool import Pool, parse
from rollwise.wording import decimal, number

TAPPABLE = ("d4", "d6", "d8", "d10", "d12", "d20", "d%", "+1", "−1")
_MOST_BARS = 40
_TOO_THIN_TO_SEE = Fraction(1, 10_000)
_LARGEST_GOAL = 999_999


@dataclass(frozen=True)
class TrayForm:
    who: str = ""
    notation: str = ""
    goal: str = ""
    at_most: bool = False
    name: str = ""
    """Of a sheet's named roll."""


@dataclass(frozen=True)
class Attempt:
    pool: Pool
    name: str = ""

    @property
    def title(self) -> str:
        return f"{self.name} {self.pool}".strip()

    @property
    def dice(self) -> tuple[Die, ...]:
        return self.pool.dice

    def judge(self, faces: Sequence[int]) -> Verdict:
        result = self.pool.resolve(faces)
        dropped = tuple(place for place, is_dropped in enumerate(result.dropped) if is_dropped)
        total = f"Total {number(result.total)}"
        return Verdict(total, "plain", result.working, margin=result.total, dropped=dropped)


def plan(form: TrayForm, table: TableView[Any]) -> Plan:
    attempt = Attempt(parse(form.notation), read_name(form.name, "name", required=False))
    name = table.cast([form.who])[0].name if form.who else ANYONE
    goal = None
    if form.goal.strip():
        goal = read_number(form.goal, "goal", least=-_LARGEST_GOAL, most=_LARGEST_GOAL)
    return Plan(
        title=attempt.title,
        rollers=[Roller(form.who, name, attempt)],
        forecast=lambda: _forecast(attempt.pool, goal, at_most=form.at_most),
        next_form=form,
    )


def add_dice(notation: str, more: str) -> str:
    """Tap dice together."""
    return str(parse(notation).plus(more) if notation.strip() else parse(more))


def _forecast(pool: Pool, goal: int | None, *, at_most: bool) -> Forecast:
    span = f"From {number(pool.lowest)} to {number(pool.highest)}"
    if not pool.has_odds:
        advice = ["No chart: there are too many outcomes to count. The dice still roll."]
        return Forecast(str(pool), "", [span], [], [], advice)
    sums = [f"{span}, mean {decimal(pool.mean, places=2)}"]
    if goal is None:
        return Forecast(str(pool), "", sums, [], _chart(pool, range(0)))
    wanted = range(pool.lowest, goal + 1) if at_most else range(goal, pool.highest + 1)
    return Forecast.of(
        target=f"{pool}, at {'most' if at_most else 'least'} {number(goal)}",
        chance=pool.at_most(goal) if at_most else pool.at_least(goal),
        sums=sums,
        bar=[],
        odds=_chart(pool, wanted),
    )


def _chart(pool: Pool, wanted: range) -> list[Slice]:
    """A bar a total, or a run of totals. The end bars take in tails that are too thin to see."""
    totals = range(pool.lowest, pool.highest + 1)
    if len(totals) > _MOST_BARS:
        ends = (_TOO_THIN_TO_SEE, 1 - _TOO_THIN_TO_SEE)
        first, last = (bisect_left(totals, end, key=pool.at_most) for end in ends)
        totals = totals[first : last + 1]
    edges = {*totals[:: ceil(len(totals) / _MOST_BARS)][1:], pool.lowest, pool.highest + 1}
    edges |= {edge for edge in (wanted.start, wanted.stop) if wanted and edge in totals}
    return [
        Slice.of(
            number(low) if low == stop - 1 else f"{number(low)} to {number(stop - 1)}",
            pool.between(low, stop - 1),
            "success" if low in wanted else "plain",
        )
        for low, stop in pairwise(sorted(edges))
    ]
