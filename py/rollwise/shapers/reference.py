"""The Shapers rules in brief, for the table."""

from rollwise.outcomes import Topic
from rollwise.shapers.attempt import span
from rollwise.shapers.task import (
    DIFFICULTIES,
    LUCKY,
    MILDEST_UNSKILLED,
    POINTS_A_DEGREE,
    SKILLED_HELP,
    UNLUCKY,
    UNSKILLED_HELP,
)
from rollwise.wording import listed, number

_PRESETS = listed([f"{name} {value}" for value, name in DIFFICULTIES.items()], "or")

REFERENCE = (
    Topic(
        "difficulty",
        "Target Number",
        [
            f"The GM starts from {_PRESETS}, or names another number.",
            "Add the Attribute, the Aptitude, modifiers and helpers. Roll that or less on d100.",
            f"{span(LUCKY)} always succeeds and earns an Energy. {span(UNLUCKY)} always fails.",
        ],
    ),
    Topic(
        "degrees",
        "Points and degrees",
        [
            (
                f"Your points are the TN less the roll, and every {POINTS_A_DEGREE} make a "
                "degree. The GM gives degrees their meaning: a fact for each, say, or a false "
                "lead at three below."
            ),
            (
                "Our ruling: part of a degree counts for nothing. A lucky success never scores "
                "below 0, and an unlucky failure never above −1."
            ),
        ],
    ),
    Topic(
        "aptitudes",
        "Innate and Learned",
        [
            (
                "An Innate Aptitude is open to everyone. A Learned one takes at least a point, "
                f"unless the GM allows a try at {number(MILDEST_UNSKILLED)} or worse."
            ),
            (
                "Our ruling: the Attribute still counts on such a try, and an Aptitude is "
                "Learned if a sheet taking part says so, or else any at the table."
            ),
        ],
    ),
    Topic(
        "helpers",
        "Helpers",
        [
            (
                f"Whoever has the highest Aptitude rolls. Each helper adds {SKILLED_HELP} with "
                f"points in it and {UNSKILLED_HELP} without, though a Learned Aptitude takes "
                "points to help."
            ),
            (
                "Our ruling: players settle a tie, there is no cap on helpers, and only the "
                "roller gains or spends Energy."
            ),
        ],
    ),
    Topic(
        "opposed",
        "Opposed rolls",
        [
            (
                "Both sides roll against their own TN. The one with more points wins by the "
                "difference, even if both missed. Level points are a draw."
            ),
            (
                "Our ruling: luck and its Energy work for both sides, and degrees come from the "
                "difference."
            ),
        ],
    ),
    Topic(
        "health",
        "Health",
        [
            "Each form's Health is its Strength + 2 × its Fortitude, and stops at 0.",
            (
                "At 0 Physical you are unconscious, with a minute to live for each point of "
                "Physical Fortitude. Each minute, a Hard Physical Fortitude + Endurance roll can "
                "give you 1 Health. Any healing wakes you."
            ),
            (
                "At 0 Social you flee. At the end of each round, a Hard Social Fortitude + Bravery "
                "roll can give you 1 Health, with a try for each point of Social Fortitude. "
                "Healing rallies you too, until the tries run out and you break down."
            ),
            "1 Energy brings any Health from 0 to 1.",
            (
                "Our ruling: healing is by hand, and rest leaves Health alone. What follows the "
                "last try, or 0 Mental Health, is up to the GM."
            ),
        ],
    ),
    Topic(
        "initiative",
        "Initiative",
        [
            "Roll d10 + Physical Agility + Mental Agility. Highest goes first, and ties roll off.",
            "Our ruling: a blow is an ordinary or opposed roll, and damage is your own dice.",
        ],
    ),
    Topic(
        "energy",
        "Energy",
        [
            "An hour's rest sets Energy to your Shaping. Lucky rolls can take it higher till then.",
            "It adds your Shaping to your TN, takes it off an attacker's, or re-rolls a failure.",
            (
                "Our ruling: each use costs 1. A side changes one TN a roll, and says so "
                "beforehand. A missed TN can be re-rolled while Energy lasts; the new die "
                "stands, and a rival's die stays. Shaping 0 still gains Energy from luck."
            ),
        ],
    ),
)
