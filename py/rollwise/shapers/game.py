"""Shapers, as a table plays it."""

from rollwise.game import Character, Checks, Game, Sheets
from rollwise.outcomes import Offer
from rollwise.shapers import attempt, choices, form, party, plan, sheet, sheet_form
from rollwise.shapers.reference import REFERENCE
from rollwise.shapers.task import DIFFICULTIES
from rollwise.shapers.upgrades import UPGRADES

SHAPERS = Game(
    title="Shapers",
    die="d100, roll under",
    credit="Shapers is by Long Shadow Games (longshadowgames.com/shapers).",
    example_table="Tuesday game",
    sheets=Sheets(
        kind=Character[sheet.Sheet],
        form=sheet_form.SheetForm,
        read=sheet_form.read,
        write=sheet_form.write,
        facts=sheet.facts,
        card=sheet.card,
        act=sheet.act,
        rest=Offer("Rest", action="rest"),
        examples=sheet_form.EXAMPLES,
    ),
    checks=Checks(
        form=form.CheckForm,
        attempt=attempt.Attempt,
        plan=plan.plan,
        refresh=choices.refresh,
        revise=choices.revise,
        ends_with=choices.ENDS_WITH,
        pin=choices.pin,
        amend=attempt.amend,
        easier=lambda _attempt: 5,
        settle=attempt.settle,
        call=party.call,
        hand_to=party.hand_to,
        shift=party.shift,
        compare=attempt.compare,
        chance_to_beat=attempt.chance_to_beat,
        pay_for_reroll=sheet.spend_energy,
        reroll_price=f"{sheet.ENERGY_A_USE} Energy",
        advise_party=party.best_team,
    ),
    words={
        "attributes": sheet.ATTRIBUTES,
        "shaping": sheet.SHAPING,
        "difficulties": [{"value": str(tn), "name": name} for tn, name in DIFFICULTIES.items()],
    },
    reference=REFERENCE,
    upgrades=UPGRADES,
)
