"""The Chaos Fantasy System, as a table plays it."""

from rollwise.chaos import (
    attempt,
    choices,
    example,
    follow_up,
    form,
    health,
    party,
    plan,
    sheet,
    sheet_form,
    view,
)
from rollwise.chaos.reference import REFERENCE
from rollwise.chaos.stats import STATS
from rollwise.chaos.table_rules import TABLE_RULES
from rollwise.chaos.upgrades import UPGRADES
from rollwise.characters import Character
from rollwise.game import Checks, Game, Initiative, Sheets
from rollwise.outcomes import Offer

CHAOS = Game(
    title="Chaos",
    die="d10 + stat",
    credit="The Chaos Fantasy System is by Charles Roy and Michael Vendittelli "
    "(gracethompson.ca/archives/chaos).",
    accent=("#0d5f6b", "#63d3e0"),
    example_table="Night shift",
    sheets=Sheets(
        kind=Character[sheet.Sheet],
        form=sheet_form.SheetForm,
        read=sheet_form.read,
        write=sheet_form.write,
        facts=sheet.facts,
        editor=view.editor,
        tracks=health.TRACKS,
        npc_form=sheet_form.NPC_FORM,
        conditions=health.conditions,
        stats=lambda _: {key: stat.name for key, stat in STATS.items()},
        easier=-1,
        counts=sheet.COUNTS,
        summary=sheet.summary,
        prompts=follow_up.prompts,
        actions=sheet.ACTIONS | health.ACTIONS,
        reconcile=sheet.reconcile,
        rest=Offer("Refill Ki", action="refill"),
        examples=example.PARTY,
    ),
    checks=Checks(
        form=form.CheckForm,
        attempt=attempt.Attempt,
        plan=plan.plan,
        fields=view.check_fields,
        picks=view.picks,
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
    initiative=Initiative(about="This is a plain list, not the book's ticks."),
    example_scene=example.SCENE,
    upgrades=UPGRADES,
)
