"""A Shapers roll once it is made: its verdict in words, and what follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rollwise.dice import Die
from rollwise.game import Roller
from rollwise.outcomes import Contest, Verdict
from rollwise.parts import Part, written
from rollwise.shapers.health import RECOVERIES, recovered
from rollwise.shapers.opposed import Opposed, odds_between
from rollwise.shapers.sheet import Sheet, gain_energy
from rollwise.shapers.task import D100, LUCKY, UNLUCKY, Result, Task
from rollwise.wording import ONLY_JUST, counted, number, signed


@dataclass(frozen=True)
class Attempt:
    title: str
    task: Task
    opposed: bool = False
    rests: int = 0
    """How many the roller had had."""
    defence: int = 0
    """What comes off the TN of a rival who rolls on another phone."""
    recovery: str = ""
    tries: int = 0
    """How many the roller has made, with this one, to bring that Health back from 0."""

    @property
    def dice(self) -> tuple[Die, ...]:
        return (D100,)

    @property
    def chance(self) -> Fraction:
        return self.task.chance

    def judge(self, faces: Sequence[int]) -> Verdict:
        result = self.task.resolve(faces[0])
        defends = [f"Defends: the rival's TN is {signed(-self.defence)}."] * bool(self.defence)
        points = number(abs(result.points))
        # In an opposed roll only the difference has degrees.
        degrees = [counted(result.degrees, "degree")] * (bool(result.degrees) and not self.opposed)
        verdict = Verdict(
            text=f"{'Success' if result.success else 'Failed'} by {points}",
            tone="success" if result.success else "failure",
            working=f"Needed {number(result.target)} or under",
            sum=written(self.task.parts),
            detail="".join(degrees),
            meaning=tuple(defends),
            margin=result.points,
            success=result.success,
        )
        if result.face in LUCKY or result.face in UNLUCKY:
            return _by_luck(verdict, result, [f"by {points}"] * bool(result.points) + degrees)
        return verdict if result.points else replace(verdict, text=ONLY_JUST)


def _by_luck(verdict: Verdict, result: Result, margin: list[str]) -> Verdict:
    energy = [f"{signed(result.energy)} Energy"] * bool(result.energy)
    detail = ", ".join(margin).capitalize()
    rule = f"{span(LUCKY)} always succeeds." if result.success else f"{span(UNLUCKY)} always fails."
    return replace(
        verdict,
        text="Lucky success" if result.success else "Unlucky failure",
        tone="lucky" if result.success else "unlucky",
        detail=" · ".join(filter(None, (*energy, detail))),
        meaning=(rule, *verdict.meaning),
    )


def span(faces: range) -> str:
    return f"{D100.show(faces[0])}–{D100.show(faces[-1])}"


def outcome_name(success: bool, degrees: int) -> str:
    kind = "success" if success else "failure"
    return f"{counted(degrees, 'degree')} of {kind}" if degrees else f"Plain {kind}"


def compare(rollers: Sequence[Roller[Attempt]], faces: Sequence[Sequence[int]]) -> Contest:
    first, second = (each.attempt for each in rollers)
    tasks = amend(first, -second.defence).task, amend(second, -first.defence).task
    outcome = Opposed(*tasks).resolve(faces[0][0], faces[1][0])
    if outcome.winner is None:
        return Contest(None, "A draw")
    degrees = f", {counted(outcome.degrees, 'degree')}" if outcome.degrees else ""
    margin = f"by {number(outcome.by)}{degrees}"
    return Contest(outcome.winner, f"{rollers[outcome.winner].name} wins {margin}", margin)


def chance_to_beat(attempt: Attempt, scored: int) -> Fraction:
    return odds_between(attempt.task.scores, [scored]).first


def amend(attempt: Attempt, by: int) -> Attempt:
    modifiers = (*attempt.task.modifiers, Part("amended", by))
    return replace(attempt, task=replace(attempt.task, modifiers=modifiers))


def settle(sheet: Sheet, attempt: Attempt, faces: Sequence[int], again: bool) -> Sheet:
    result = attempt.task.resolve(faces[0])
    if attempt.recovery in RECOVERIES:
        sheet = recovered(sheet, attempt.recovery, attempt.tries, success=result.success)
    # Energy hangs on the face alone, so a die that is kept has already paid out.
    return sheet if again else gain_energy(sheet, result.energy)


def settle_late(sheet: Sheet, attempt: Attempt, faces: Sequence[int], again: bool) -> Sheet:
    """A rest since the roll has set Energy to its maximum, whatever the roll had earned."""
    return settle(sheet, attempt, faces, again or sheet.rests > attempt.rests)
