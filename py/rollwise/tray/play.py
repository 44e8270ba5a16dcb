"""The dice tray as a table plays it: its form, its odds and its result."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rollwise.characters import ANYONE
from rollwise.dice import Die
from rollwise.game import Plan, Roller, TableView
from rollwise.names import read_name
from rollwise.outcomes import Forecast, Verdict
from rollwise.parsing import read_number
from rollwise.tray.chart import chart
from rollwise.tray.notation import LARGEST_TOTAL, read
from rollwise.tray.pool import Pool, parse
from rollwise.tray.source import Source
from rollwise.tray.terms import bounds, handfuls_in
from rollwise.wording import decimal, number

TAPPABLE = ("d4", "d6", "d8", "d10", "d12", "d20", "d%", "+1", "−1")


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

    def dice_for(self, faces: Sequence[int]) -> tuple[Die, ...]:
        return self.pool.dice_for(faces)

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
        goal = read_number(form.goal, "goal", least=-LARGEST_TOTAL, most=LARGEST_TOTAL)
    return Plan(
        title=attempt.title,
        rollers=[Roller(form.who, name, attempt)],
        forecast=lambda: _forecast(attempt.pool, goal, at_most=form.at_most),
        next_form=form,
    )


def add_dice(notation: str, more: str) -> str:
    """Tap dice together. A number that has been typed alone is how many."""
    typed, is_die = Source(notation).plain.strip(), more.startswith("d")
    if is_die and re.fullmatch(r"[0-9]+|.*[-+*/(] *", typed):
        return typed + more
    term, _ = read(notation)
    if any(handfuls_in(term)):
        return str(parse(notation).plus(more))
    if is_die:
        return str(parse(more).plus(notation))
    added = bounds(term)[0] + read_number(more, "notation")
    return f"{added:+}" if added else ""


def _forecast(pool: Pool, goal: int | None, *, at_most: bool) -> Forecast:
    span, hints = (
        f"From {number(pool.lowest)} to {number(pool.highest)}",
        {"notation": pool.in_words},
    )
    if not pool.has_odds:
        advice = ["No chart: there are too many outcomes to count. The dice still roll."]
        return Forecast(str(pool), "", [span], [], [], advice, hints)
    sums, wanted = [f"{span}, mean {decimal(pool.mean, places=2)}"], range(0)
    shown = Forecast(str(pool), "", sums, [], [])
    if goal is not None:
        wanted = range(pool.lowest, goal + 1) if at_most else range(goal, pool.highest + 1)
        target = f"{pool}, at {'most' if at_most else 'least'} {number(goal)}"
        chance = pool.between(wanted.start, wanted.stop - 1)
        shown = Forecast.of(target, chance, sums=sums, bar=[], odds=[])
    rows, columns = chart(pool.odds, wanted)
    return replace(shown, odds=rows, chart=columns, hints=hints)
