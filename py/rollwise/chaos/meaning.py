"""What the result of a stat check means in play."""

from fractions import Fraction

from rollwise.chaos.check import Result
from rollwise.chaos.stats import STATS
from rollwise.wording import counted, decimal, signed

SPRINT_KPH = 20
SLOWEST_KNOWN_SPRINT = 5
FOLLOW_UPS = {
    "knockout": "Knockout",
    "primal_nature": "Primal Nature",
    "distraction": "Concentration Loss",
}
"""The Resists that a failure leads to, by the names that they go by there."""
_ON_FAILING = {
    "stamina": "Must stop, even if the Resist holds.",
    "fortitude": "The Resist comes again and again, until the source is gone. If the strain is "
    "mild or comes from a skill, the GM may make it Concentration Loss.",
    "speed": "It may mean a fall.",
}


def detail(result: Result) -> str:
    if result.bonus:
        return f"{counted(result.bonus, 'bonus', 'bonuses')}{_bought(result)}"
    if result.resists:
        return f"Resist {FOLLOW_UPS[result.resists[0]]} at {signed(result.resist_modifier)}"
    is_bare = result.success and result.margin and not STATS[result.check.stat].resists
    return "Just enough, with no bonus" if is_bare else ""


def meaning(result: Result) -> tuple[str, ...]:
    """With no numbers, so that a group can be told once."""
    stat = result.check.stat
    if result.success:
        return ()
    lines = (
        "At this table, a score so low always fails." * result.check.hopeless,
        "Close, or just the gist, but still a failure." * (result.near_miss and not result.resists),
        _ON_FAILING.get(stat, ""),
    )
    return tuple(filter(None, lines))


def _bought(result: Result) -> str:
    bonus = result.bonus
    buys = {
        "strength": f"hold on for {counted(bonus, 'round')} before the next check, unless "
        "someone tries to shake you off, or take a firmer grip",
        "agility": f"reach {bonus} cm further, "
        f"or save {counted(bonus, 'minute')} on delicate ground",
        "speed": _pace(result),
        "intelligence": f"{counted(bonus, 'small clue')}, or hours to weeks off training for each",
        "wisdom": f"{counted(bonus, 'small clue')} about the magic",
        "perception": counted(bonus, "more detail"),
    }.get(result.check.stat)
    return f": {buys}" if buys else ""


def _pace(result: Result) -> str:
    gain, speed = result.bonus * result.check.rules.speed_rate, result.check.score
    if speed < SLOWEST_KNOWN_SPRINT:
        return f"{gain} kph faster than a jog"
    sprint = Fraction(SPRINT_KPH + speed)
    jog = sprint / 3
    return f"{decimal(min(jog + gain, sprint))} kph (jog {decimal(jog)}, sprint {decimal(sprint)})"
