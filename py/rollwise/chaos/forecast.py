"""The odds of a Chaos roll, in words and as a picture."""

from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from rollwise.chaos.attempt import added, tone
from rollwise.chaos.check import D10, Check, Result
from rollwise.chaos.resist import ALWAYS_FAILS, ALWAYS_HOLDS, MOST_KI, PERCENTILE, Resist, holds
from rollwise.chaos.stats import STATS
from rollwise.outcomes import Forecast, Slice, Tone
from rollwise.parts import written
from rollwise.wording import counted, number, whole_percent


def of(roll: Check | Resist) -> Forecast:
    shown = _check(roll) if isinstance(roll, Check) else _resist(roll)
    with_ki = {f"ki.{ki}": whole_percent(replace(roll, ki=ki).chance) for ki in range(MOST_KI + 1)}
    return replace(shown, hints=shown.hints | with_ki)


def _check(check: Check) -> Forecast:
    results, one_face = check.results, Fraction(1, D10.sides)
    odds = [
        Slice.of(name, one_face * len(list(run)), shade)
        for (name, shade), run in groupby(reversed(results), lambda r: (_outcome(r), tone(r)))
    ]
    least = next((each.face for each in results if each.success), None)
    why = f": {written(check.parts)}" * (len(check.parts) > 1)
    return Forecast.of(
        target=target_of(check),
        chance=check.chance,
        headline=_needs(least),
        sums=[f"d10 + {added(check)} against {number(check.target)}{why}"],
        bar=[
            Slice.of(str(r.face), one_face, tone(r) if r.success or r.near_miss else "plain")
            for r in results
        ],
        odds=odds,
        advice=_advice(check),
        hints={"check.difficulty": f"{check.band.name}. {check.band.meaning}"},
    )


def target_of(roll: Check | Resist) -> str:
    target = number(roll.target)
    return f"Target {target}" if isinstance(roll, Check) else f"{target} or under"


def _needs(least: int | None) -> str:
    ends = {None: "Impossible", D10.faces[0]: "Certain", D10.sides: "Roll a 10"}
    return ends.get(least, f"Roll {least} or more")


def _outcome(result: Result) -> str:
    if result.bonus:
        return f"Success with {counted(result.bonus, 'bonus', 'bonuses')}"
    return "Success" if result.success else "Near miss" if result.near_miss else "Failure"


def _advice(check: Check) -> list[str]:
    stat, advice = STATS[check.stat], []
    if not stat.checked_for:
        advice.append(f"{stat.name} has rules of its own, and should not be checked.")
    if check.hopeless:
        advice.append("Impossible: at this table, a score so low always fails.")
    return advice


def _resist(resist: Resist) -> Forecast:
    target, chance = resist.target, resist.chance
    runs = groupby(_resist_tone(target, face) for face in PERCENTILE.faces)
    advice = []
    if target <= ALWAYS_HOLDS:
        advice = ["Only 00 holds."]
    elif target >= ALWAYS_FAILS:
        advice = ["Only 99 fails."]
    return Forecast.of(
        target=target_of(resist),
        headline="Only luck will do" * (target < ALWAYS_HOLDS),
        chance=chance,
        sums=[written(resist.parts)],
        bar=[
            Slice.of("", Fraction(len(list(run)), PERCENTILE.sides), shade) for shade, run in runs
        ],
        odds=[Slice.of("Holds", chance, "success"), Slice.of("Fails", 1 - chance, "failure")],
        advice=advice,
    )


def _resist_tone(target: int, face: int) -> Tone:
    if holds(target, face):
        return "lucky" if face == ALWAYS_HOLDS else "success"
    return "unlucky" if face == ALWAYS_FAILS else "plain"
