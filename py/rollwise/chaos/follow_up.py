"""The Resist that a failed Stamina or Fortitude check leads to, offered ready to roll."""

from dataclasses import replace

from rollwise.chaos.attempt import Attempt
from rollwise.chaos.check import Check, failure_penalty
from rollwise.chaos.form import CheckForm, ResistForm, StatForm
from rollwise.chaos.meaning import FOLLOW_UPS
from rollwise.chaos.sheet import Sheet
from rollwise.chaos.stats import STATS
from rollwise.chaos.table_rules import rules_from
from rollwise.game import Character, Seat, Stage
from rollwise.shown import Card, Meter, Offer, Prompt
from rollwise.wording import signed

_WAYS_OUT = {"stamina": "Skip", "fortitude": "The source is gone"}


def follow_up(seat: Seat[Attempt], face: int, stage: Stage[Sheet]) -> list[Offer]:
    check = seat.attempt.roll
    if not isinstance(check, Check) or not (result := check.resolve(face)).resists:
        return []
    asked = StatForm(
        check.stat, str(check.score), str(check.difficulty), repeats=str(check.repeats)
    )
    if not seat.who:
        return _offers(CheckForm(check=asked, red=str(check.red)), -result.margin, stage)
    owed = stage.cast([seat.who])[0].sheet.owed.get(check.stat)
    form = CheckForm(seat.who, check=StatForm(check.stat, difficulty=asked.difficulty))
    return _offers(form, owed, stage) if owed else []


def _offers(form: CheckForm, failed_by: int, stage: Stage[Sheet]) -> list[Offer]:
    penalty = signed(failure_penalty(failed_by, rules_from(stage.rules)))
    return [
        Offer(
            f"Resist {FOLLOW_UPS[name]} at {penalty}",
            replace(form, resisting=True, resist=ResistForm(name, failed_by=str(failed_by))),
        )
        for name in STATS[form.check.stat].resists
    ]


def card(character: Character[Sheet], stage: Stage[Sheet]) -> Card:
    sheet = character.sheet
    best = sorted(STATS, key=lambda stat: -sheet.score(stat).value)[:3]
    pool = sheet.ki_pool
    return Card(
        summary=" · ".join(f"{STATS[stat].name} {sheet.stats[stat]}" for stat in best),
        meters=[
            Meter("Red", str(sheet.red), "red-" if sheet.red else "", "red+"),
            Meter(
                "Ki",
                f"{sheet.ki}/{pool}",
                "ki-" if sheet.ki else "",
                "ki+" if sheet.ki < pool else "",
            ),
        ],
        prompts=[
            Prompt(
                f"{character.name} failed {STATS[stat].name} by {failed_by}.",
                [
                    *_offers(CheckForm(character.id, check=StatForm(stat)), failed_by, stage),
                    Offer(_WAYS_OUT[stat], action=f"drop {stat}"),
                ],
            )
            for stat, failed_by in sheet.owed.items()
        ],
    )
