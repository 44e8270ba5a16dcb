"""The Chaos rules in brief, for the table."""

from rollwise.chaos.check import BANDS, CLOSE
from rollwise.chaos.resist import MOST_KI, PER_KI, PER_RED
from rollwise.chaos.stats import STATS, Stat
from rollwise.outcomes import Topic
from rollwise.wording import number

NOT_A_CHECK = (
    "A check is for raw ability, where no skill fits. Do not check Beauty or Charisma, or what "
    "the sheet's Quick Information settles, such as how much you can lift. A reaction is a "
    "Resist, and a contest between two characters belongs to combat."
)
_BONUS_BUYS = {
    "strength": "a round of holding on, or a firmer grip",
    "agility": "a centimetre of reach, or a minute saved on delicate ground",
    "speed": "more pace than a jog, up to a full sprint",
    "intelligence": "a small clue, or hours to weeks off training",
    "wisdom": "a small clue about the magic",
    "perception": "another detail",
}


def _about(key: str, stat: Stat) -> list[str]:
    if not stat.checked_for:
        return ["It has rules of its own and should not be checked, though the GM may insist."]
    bonus = [f"Each bonus buys {_BONUS_BUYS[key]}."] if key in _BONUS_BUYS else []
    return [f"For {stat.checked_for}.", f"Made harder by {stat.harder}.", *bonus]


REFERENCE = (
    *(Topic(key, stat.name, _about(key, stat)) for key, stat in STATS.items()),
    Topic("what", "What not to check", [NOT_A_CHECK]),
    Topic(
        "difficulty",
        "Targets",
        [
            "Roll d10, add the stat, and meet the target. Red damage raises the target.",
            *(f"{band.name}, from {band.lowest}. {band.meaning}" for band in BANDS),
            (
                "Our ruling: the names are ours, and 19 goes with 14–18. No die explodes or "
                "fumbles, so a check can be certain or impossible. Circumstances move the "
                "target, so a plus is harder."
            ),
        ],
    ),
    Topic(
        "margin",
        "Margins",
        [
            (
                f"Up to {CLOSE} short is a near miss: close, but a failure. Up to {CLOSE} over is "
                "just enough. Each point beyond buys a bonus."
            ),
            "Our ruling: a table may count the whole margin instead.",
        ],
    ),
    Topic(
        "wear",
        "Wearing down",
        [
            "Each further Stamina or Fortitude check in a scene is harder.",
            (
                "Fail Stamina and you stop, then Resist Knockout. Fail Fortitude and you Resist "
                "Primal Nature until the source is gone, or Concentration Loss if the strain is "
                "mild. The worse the failure, the harder the Resist."
            ),
            (
                "Our ruling: repeats are counted for each character and stat, and a new failure "
                "replaces the penalty of a Resist that is waiting."
            ),
        ],
    ),
    Topic(
        "resist",
        "Resists",
        [
            (
                "Roll 00–99, at or under the score. 00 is zero and always holds; 99 always "
                f"fails. Each point of Red damage counts {number(PER_RED)}."
            ),
            (
                "Our ruling: Concentration Loss uses the Distraction score. Scores are typed "
                "from the sheet, never worked out."
            ),
        ],
    ),
    Topic(
        "health",
        "Wounds",
        [
            (
                "The Red Limit is 6, less for a Fortitude under 4 and more from 7. At the limit "
                "you are out of the scene, and must Resist Death."
            ),
            "Hitpoints are 3 × Stamina. At 0 you are dazed, and may have to Resist Knockout.",
            "Blood starts at 20 and Chakra at 4. Either at 0 is death.",
            (
                "Our ruling: lost hitpoints never turn into Red by themselves. Failed Stamina "
                "stops you for the scene, and a failed Resist Knockout lasts until the GM clears "
                "it. Turn order is a plain list, not the book's ticks."
            ),
        ],
    ),
    Topic(
        "ki",
        "Ki",
        [
            (
                f"The pool is Fortitude plus bonuses. Spend up to {MOST_KI} before a roll, each "
                f"for +1 on a check or +{PER_KI} on a Resist. Refill it by hand."
            ),
        ],
    ),
)
