"""The Resist that a failed Stamina or Fortitude check leads to, offered ready to roll."""

from collections.abc import Sequence

from rollwise.chaos import health
from rollwise.chaos.attempt import Attempt
from rollwise.chaos.check import Check, failure_penalty
from rollwise.chaos.meaning import FOLLOW_UPS
from rollwise.chaos.sheet import Sheet
from rollwise.chaos.stats import STATS
from rollwise.chaos.table_rules import rules_from
from rollwise.characters import Character
from rollwise.game import Roller, TableView
from rollwise.outcomes import Offer, Prompt
from rollwise.wording import signed

_WAYS_OUT = {"stamina": "Skip", "fortitude": "The source is gone"}


def follow_up(
    roller: Roller[Attempt], faces: Sequence[int], table: TableView[Sheet]
) -> Prompt | None:
    check = roller.attempt.roll
    if not isinstance(check, Check) or not (result := check.resolve(faces[0])).resists:
        return None
    if not roller.who:
        typed = {"who": "", "red": str(check.red), "resist.failed_by": str(-result.margin)}
        return Prompt("", _offers(typed, check.stat, -result.margin, table))
    failed_by = table.cast([roller.who])[0].sheet.failed.get(check.stat)
    if not failed_by:
        return Prompt(f"{roller.name}'s Resist has been dealt with.", [])
    later = f"{roller.name} has failed again since, and that penalty stands."
    offers = _offers({"who": roller.who}, check.stat, failed_by, table)
    return Prompt("" if failed_by == -result.margin else later, offers)


def _offers(
    whose: dict[str, str], stat: str, failed_by: int, table: TableView[Sheet]
) -> list[Offer]:
    """They leave the form's stat check as it is, to go back to."""
    penalty = signed(failure_penalty(failed_by, rules_from(table.rules)))
    return [
        Offer(
            f"Resist {FOLLOW_UPS[name]} at {penalty}",
            {
                "resisting": True,
                "resist.name": name,
                "resist.unrelated": False,
                "resist.death": False,
            }
            | whose,
        )
        for name in STATS[stat].resists
    ]


def prompts(character: Character[Sheet], table: TableView[Sheet]) -> list[Prompt]:
    due = [
        Prompt(
            f"{character.name} failed {STATS[stat].name} by {failed_by}.",
            [
                *_offers({"who": character.id}, stat, failed_by, table),
                Offer(_WAYS_OUT[stat], action=f"drop {stat}"),
            ],
        )
        for stat, failed_by in character.sheet.failed.items()
    ]
    return [*due, *health.prompts(character)]
