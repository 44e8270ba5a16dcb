"""The exact odds of any attempt, counted from every way that its dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

from rollwise.errors import RollwiseError
from rollwise.game import Attempt
from rollwise.outcomes import Forecast, Slice, Verdict

MOST_OUTCOMES = 10_000


def _verdicts(attempt: Attempt) -> list[Verdict]:
    if prod(die.sides for die in attempt.dice) > MOST_OUTCOMES:
        raise RollwiseError(
            f"These dice fall in over {MOST_OUTCOMES:,} ways, so the game must give its own odds."
        )
    return [attempt.judge(faces) for faces in product(*(die.faces for die in attempt.dice))]


def chance_of(attempt: Attempt) -> Fraction:
    own: Fraction | None = getattr(attempt, "chance", None)
    if own is not None:
        return own
    verdicts = _verdicts(attempt)
    return Fraction(sum(bool(each.success) for each in verdicts), len(verdicts))


def forecast(attempt: Attempt, target: str, *sums: str) -> Forecast:
    """The chance of each different verdict, best first."""
    verdicts = sorted(_verdicts(attempt), key=lambda verdict: -verdict.margin)
    counts = Counter((each.text, each.tone) for each in verdicts)
    chances = [
        (text, Fraction(count, len(verdicts)), tone) for (text, tone), count in counts.items()
    ]
    bar = [
        Slice.of("", chance, "plain" if tone == "failure" else tone) for _, chance, tone in chances
    ]
    rows = [Slice.of(*each) for each in chances]
    return Forecast.of(target, chance_of(attempt), sums=list(sums), bar=bar, odds=rows)
