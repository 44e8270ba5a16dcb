"""The Chaos Fantasy System, as a table plays it."""

from rollwise.chaos import attempt, choices, follow_up, form, party, plan, sheet, sheet_form
from rollwise.chaos.check import BANDS, STANDARD
from rollwise.chaos.reference import NOT_A_CHECK, REFERENCE
from rollwise.chaos.resist import MOST_KI, RESISTS
from rollwise.chaos.stats import STATS
from rollwise.chaos.table_rules import TABLE_RULES
from rollwise.chaos.upgrades import UPGRADES
from rollwise.game import Character, Checks, Game, Sheets
from rollwise.outcomes import Offer

CHAOS = Game(
    title="Chaos",
    die="d10 + stat",
    credit="The Chaos Fantasy System is by Charles Roy and Michael Vendittelli "
    "(gracethompson.ca/archives/chaos).",
    example_table="Night shift",
    sheets=Sheets(
        kind=Character[sheet.Sheet],
        form=sheet_form.SheetForm,
        read=sheet_form.read,
        write=sheet_form.write,
        facts=sheet.facts,
        card=follow_up.card,
        act=sheet.act,
        reconcile=sheet.reconcile,
        rest=Offer("Refill Ki", action="refill"),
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
        easier=attempt.easier,
        settle=attempt.settle,
        call=party.call,
        hand_to=party.hand_to,
        shift=party.shift,
        follow_up=follow_up.follow_up,
    ),
    words={
        "stats": [
            {"value": key, "name": stat.name, "wears": key in sheet.WEARING}
            for key, stat in STATS.items()
        ],
        "resists": [{"value": key, "name": name} for key, name in RESISTS.items()],
        "difficulties": [
            {"value": str(band.lowest), "name": band.name}
            for band in BANDS
            if band.lowest >= STANDARD
        ],
        "ki": [str(ki) for ki in range(1, MOST_KI + 1)],
        "notACheck": NOT_A_CHECK,
    },
    reference=REFERENCE,
    table_rules=TABLE_RULES,
    upgrades=UPGRADES,
)
