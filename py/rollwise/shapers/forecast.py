"""The odds of a Shapers check, in words and as a picture."""

from fractions import Fraction
from functools import lru_cache
from itertools import groupby

from rollwise.game import Roller
from rollwise.names import shortened
from rollwise.outcomes import Forecast, Slice, Tone
from rollwise.parts import written
from rollwise.shapers.attempt import Attempt, outcome_name, span
from rollwise.shapers.opposed import Opposed
from rollwise.shapers.side import Side
from rollwise.shapers.task import (
    D100,
    LUCKY,
    SKILLED_HELP,
    UNLUCKY,
    UNSKILLED_HELP,
    Task,
    odds_at,
    scores_at,
    succeeds,
)
from rollwise.wording import number, whole_percent


def task(task: Task) -> Forecast:
    target, advice = task.target, []
    if target < LUCKY[-1]:
        advice = [f"Only luck can do it: {span(LUCKY)} always succeeds."]
    elif target >= UNLUCKY[0]:
        advice = [f"Only luck can spoil it: {span(UNLUCKY)} always fails."]
    bar, odds = map(list, _slices(target))
    sums = [written(task.parts)]
    return Forecast.of(target_of(task), task.chance, sums=sums, bar=bar, odds=odds, advice=advice)


def target_of(task: Task) -> str:
    return f"{number(task.target)} or under"


@lru_cache(maxsize=64)  # Most taps leave the Target Number as it was.
def _slices(target: int) -> tuple[list[Slice], list[Slice]]:
    """Of the bar, and of the odds in full."""
    runs = groupby(map(_tone, D100.faces, scores_at(target)))
    bar = [Slice.of("", Fraction(len(list(run)), D100.sides), tone) for tone, run in runs]
    return bar, [
        Slice.of(outcome_name(success, degrees), chance, "success" if success else "failure")
        for (success, degrees), chance in odds_at(target).items()
    ]


def _tone(face: int, scored: int) -> Tone:
    if succeeds(scored):
        return "lucky" if face in LUCKY else "success"
    return "unlucky" if face in UNLUCKY else "plain"


def contest(first: Roller[Attempt], second: Roller[Attempt]) -> Forecast:
    tasks = first.attempt.task, second.attempt.task
    chances = win, draw, lose = Opposed(*tasks).odds
    odds = [
        Slice.of(f"{first.name} wins", win, "success"),
        Slice.of("Draw", draw),
        Slice.of(f"{second.name} wins", lose, "failure"),
    ]
    return Forecast.of(
        target=f"TN {number(tasks[0].target)} against {number(tasks[1].target)}",
        chance=win,
        headline=f"{shortened(first.name)} wins",
        sums=[
            f"{second.name} {whole_percent(lose)} · a draw {whole_percent(draw)}",
            *(f"{each.name}: {written(each.attempt.task.parts)}" for each in (first, second)),
        ],
        bar=[Slice.of("", chance, row.tone) for chance, row in zip(chances, odds, strict=True)],
        odds=odds,
    )


def team_hints(side: Side) -> dict[str, str]:
    """What each member does, and who else could take the roll."""
    team = side.team
    if not team or not team.others:
        return {}
    roles = (
        ([team.roller], "rolls"),
        (team.skilled, f"adds {SKILLED_HELP}"),
        (team.unskilled, f"adds {UNSKILLED_HELP}"),
        (team.barred, "cannot help: no points in a Learned Aptitude"),
    )
    hints = {f"helpers.{member.name}": role for members, role in roles for member in members}
    if len(team.candidates) > 1:
        hints["roller"] = team.roller.name
        hints |= {
            f"roller.{member.name}": f"Attribute {member.attribute}" for member in team.candidates
        }
    return hints
