"""A Chaos roll once it is made: its verdict in words, and what follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rollwise.chaos.check import D10, Check, Result
from rollwise.chaos.health import marked
from rollwise.chaos.meaning import detail, meaning
from rollwise.chaos.resist import ALWAYS_FAILS, ALWAYS_HOLDS, PERCENTILE, Resist
from rollwise.chaos.sheet import WEARING, Sheet, owing
from rollwise.chaos.stats import STATS
from rollwise.dice import Die
from rollwise.outcomes import Tone, Verdict
from rollwise.parts import Part, written
from rollwise.wording import ONLY_JUST, number


@dataclass(frozen=True)
class Attempt:
    title: str
    roll: Check | Resist
    serial: int = 0
    """Its place among the character's checks of a stat that wears."""
    owed_before: int = 0
    """All that a check from before there were serials knows of its place: the failure then due."""
    if_failed: str = ""
    tried: str = ""
    """The stat or Resist, if failing it leaves a mark on the sheet."""
    id: str = ""
    scene: str = ""

    @property
    def dice(self) -> tuple[Die, ...]:
        return (D10,) if isinstance(self.roll, Check) else (PERCENTILE,)

    @property
    def chance(self) -> Fraction:
        return self.roll.chance

    def judge(self, faces: Sequence[int]) -> Verdict:
        if isinstance(self.roll, Check):
            return _judge_check(self.roll.resolve(faces[0]))
        return _judge_resist(self.roll, faces[0], self.if_failed)


def tone(result: Result) -> Tone:
    return "success" if result.success else "near" if result.near_miss else "failure"


def added(check: Check) -> str:
    """What goes on top of the die."""
    return f"{STATS[check.stat].name} {check.score}" + (f" + Ki {check.ki}" if check.ki else "")


def _judge_check(result: Result) -> Verdict:
    name = "Success" if result.success else "Near miss" if result.near_miss else "Failed"
    return Verdict(
        text=f"{name} by {number(abs(result.margin))}" if result.margin else ONLY_JUST,
        tone=tone(result),
        working=f"{result.total} against {number(result.target)}: "
        f"{result.face} + {added(result.check)}",
        sum=written(result.check.parts),
        detail=detail(result),
        meaning=meaning(result),
        margin=result.margin,
        success=result.success,
    )


def _judge_resist(resist: Resist, face: int, if_failed: str) -> Verdict:
    result, shown = resist.resolve(face), PERCENTILE.show(face)
    luck = {ALWAYS_HOLDS: f"{shown} always holds.", ALWAYS_FAILS: f"{shown} always fails."}
    lines = (luck.get(face, ""), "" if result.success else if_failed)
    by = abs(result.target - face)
    text, tone = _resist_words(by, success=result.success, by_luck=face in luck)
    return Verdict(
        text=text,
        tone=tone,
        working=f"Needed {number(result.target)} or under",
        sum=written(resist.parts),
        meaning=tuple(filter(None, lines)),
        margin=result.target - face,
        success=result.success,
    )


def _resist_words(by: int, *, success: bool, by_luck: bool) -> tuple[str, Tone]:
    if by_luck:
        return ("Holds by luck", "lucky") if success else ("Unlucky failure", "unlucky")
    if not success:
        return f"Resist fails by {number(by)}", "failure"
    return f"Resist holds by {number(by)}" if by else "Only just holds", "success"


def amend(attempt: Attempt, by: int) -> Attempt:
    roll = attempt.roll
    amended = Part("amended", by)
    return replace(attempt, roll=replace(roll, modifiers=(*roll.modifiers, amended)))


def easier(attempt: Attempt) -> int:
    return -1 if isinstance(attempt.roll, Check) else 5


def settle(sheet: Sheet, attempt: Attempt, faces: Sequence[int], again: bool) -> Sheet:
    check = attempt.roll
    # Stopped is for the scene, and a secret roll may be revealed in a later one.
    if attempt.tried and (attempt.tried != "stamina" or attempt.scene == sheet.wear.scene):
        sheet = marked(sheet, attempt.id, attempt.tried, success=check.resolve(faces[0]).success)
    if not isinstance(check, Check) or check.stat not in WEARING:
        return sheet
    failed_by = max(-check.resolve(faces[0]).margin, 0)
    if not attempt.serial:
        overtaken = sheet.failed.get(check.stat, 0) not in (0, attempt.owed_before)
        if not again and (overtaken or not failed_by):
            return sheet
        failed_by = failed_by or attempt.owed_before
    return owing(sheet, check.stat, attempt.serial, failed_by)
