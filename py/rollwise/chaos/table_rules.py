"""The Chaos table rules, as the GM sets them."""

from collections.abc import Mapping

from rollwise.chaos.rules import DEFAULT_RULES, MOST_PENALTY, Rules
from rollwise.game import TableRule

TABLE_RULES = (
    TableRule(
        "whole_margin",
        "Bonuses",
        "Whether bonuses start after a margin of 2, or every point of margin is one.",
        int(DEFAULT_RULES.whole_margin),
        ((0, "Margin − 2"), (1, "Whole margin")),
    ),
    TableRule(
        "repeat_step",
        "Repeated checks",
        "How much harder each further Stamina or Fortitude check in a scene is.",
        DEFAULT_RULES.repeat_step,
        ((0, "No harder"), (1, "+1 each"), (2, "+2 each")),
    ),
    TableRule(
        "resist_penalty",
        "Resist penalty",
        "What each point of a failed Stamina or Fortitude check takes off the Resist.",
        DEFAULT_RULES.resist_penalty,
        most=MOST_PENALTY,
    ),
    TableRule(
        "low_scores_fail",
        "Very low scores",
        "Whether a score of 1–2 (1–3 in Perception) fails every check. Wisdom is spared.",
        int(DEFAULT_RULES.low_scores_fail),
        ((0, "Roll as usual"), (1, "Always fail")),
    ),
    TableRule(
        "speed_rate",
        "Speed bonus",
        "How much faster than a jog each bonus on a Speed check makes you.",
        DEFAULT_RULES.speed_rate,
        ((1, "1 kph"), (2, "2 kph")),
    ),
)


def rules_from(chosen: Mapping[str, int]) -> Rules:
    """A table keeps every choice as a number, and only those that differ from the default."""
    value = {rule.key: chosen.get(rule.key, rule.default) for rule in TABLE_RULES}
    return Rules(
        whole_margin=bool(value["whole_margin"]),
        repeat_step=value["repeat_step"],
        resist_penalty=value["resist_penalty"],
        low_scores_fail=bool(value["low_scores_fail"]),
        speed_rate=value["speed_rate"],
    )
