"""The Chaos Fantasy System, as a table plays it."""

from rollwise.chaos import attempt, choices, follow_up, form, party, plan, sheet, sheet_form, view
from rollwise.chaos.reference import REFERENCE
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
        editor=view.editor,
        tracks=sheet.TRACKS,
        counts=sheet.COUNTS,
        summary=sheet.summary,
        prompts=follow_up.prompts,
        actions=sheet.ACTIONS,
        reconcile=sheet.reconcile,
        rest=Offer("Refill Ki", action="refill"),
        examples=sheet_form.EXAMPLES,
    ),
    checks=Checks(
        form=form.CheckForm,
        attempt=attempt.Attempt,
        plan=plan.plan,
        fields=view.check_fields,
        topic=view.topic,
        refresh=choices.refresh,
        revise=choices.revise,
        ends_with=choices.ENDS_WITH,
        pin=choices.pin,
        amend=attempt.amend,
        amends="Add to the target",
        easier=attempt.easier,
        settle=attempt.settle,
        call=party.call,
        party_fields=view.party_fields,
        party_options=view.party_options,
        answer_fields=view.answer_fields,
        shift=party.shift,
        follow_up=follow_up.follow_up,
    ),
    reference=REFERENCE,
    table_rules=TABLE_RULES,
    upgrades=UPGRADES,
)
