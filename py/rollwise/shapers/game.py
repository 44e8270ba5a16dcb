"""Shapers, as a table plays it."""

from rollwise.characters import Character
from rollwise.dice import Die
from rollwise.game import Checks, Game, Initiative, OpenList, Sheets
from rollwise.outcomes import Offer
from rollwise.shapers import (
    attempt,
    choices,
    example,
    form,
    health,
    party,
    plan,
    sheet,
    sheet_form,
    view,
)
from rollwise.shapers.reference import REFERENCE
from rollwise.shapers.upgrades import UPGRADES

SHAPERS = Game(
    title="Shapers",
    die="d100, roll under",
    credit="Shapers is by Long Shadow Games (longshadowgames.com/shapers).",
    accent=("#5a38c2", "#b9a2ff"),
    example_table="Tuesday game",
    sheets=Sheets(
        kind=Character[sheet.Sheet],
        form=sheet_form.SheetForm,
        read=sheet_form.read,
        write=sheet_form.write,
        facts=sheet.facts,
        editor=view.editor,
        tracks=health.TRACKS,
        npc_form=sheet_form.SheetForm(partial=True),
        conditions=health.conditions,
        prompts=health.prompts,
        stats=sheet.stats,
        easier=5,
        open_list=OpenList("Aptitudes", sheet.aptitude_names, sheet.merge_aptitudes),
        summary=sheet.summary,
        actions={"rest": ("Rest", sheet.rest), **health.ACTIONS},
        rest=Offer("Rest", action="rest"),
        examples=example.PARTY,
    ),
    checks=Checks(
        form=form.CheckForm,
        attempt=attempt.Attempt,
        plan=plan.plan,
        fields=view.check_fields,
        picks=view.picks,
        who_path="first.who",
        topic=view.topic,
        beside_meters=view.beside_meters,
        refresh=choices.refresh,
        revise=choices.revise,
        ends_with=choices.ENDS_WITH,
        pin=choices.pin,
        amend=attempt.amend,
        amends="Add to the target",
        easier=lambda _attempt: 5,
        settle=attempt.settle,
        settle_late=attempt.settle_late,
        call=party.call,
        party_fields=view.party_fields,
        party_options=view.party_options,
        answer_fields=view.answer_fields,
        oppose=party.oppose,
        shift=party.shift,
        compare=attempt.compare,
        chance_to_beat=attempt.chance_to_beat,
        pay_for_reroll=sheet.spend_energy,
        reroll_price=f"{sheet.ENERGY_A_USE} Energy",
        advise_party=party.best_team,
    ),
    reference=REFERENCE,
    initiative=Initiative(
        "d10", sheet.initiative, Die(10), "d10 + Physical Agility + Mental Agility. Ties roll off."
    ),
    example_scene=example.SCENE,
    upgrades=UPGRADES,
)
