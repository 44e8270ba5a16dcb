"""The Party screen: a card for each character."""

from rollwise.avatars import avatar_of
from rollwise.characters import RosterLine
from rollwise.outcomes import Card
from rollwise.screens.app import App, call, opens
from rollwise.screens.cards import bars, freshness, offer, paged, prompts, tag_names
from rollwise.screens.dialogs.character import open_character
from rollwise.screens.dialogs.connection import sharing_button
from rollwise.screens.dialogs.find import search
from rollwise.screens.dialogs.receive import RECEIVE
from rollwise.screens.dialogs.sheet import open_sheet
from rollwise.screens.drafts import has_draft
from rollwise.screens.install import install_tip
from rollwise.screens.joining import what_became_of_theirs
from rollwise.screens.scene_parts import clocks_in_view
from rollwise.screens.welcome import welcome
from rollwise.table.party import cards
from rollwise.widgets import Button, Row, Screen, Widget, flat, group, hint


def view(app: App) -> Screen:
    if not app.has_party:
        return Screen(welcome(app))
    roster, rest = app.tx.in_scene, app.game.sheets.rest
    shown, more = paged(app, roster)
    by_id = cards(app.tx, [each.id for each in shown])
    own, tags = [each.id for each in app.own_in_scene], tag_names(app, list(by_id))
    others = sorted({each.id for each in app.tx.roster} - {each.id for each in roster})
    finds = opens(search, {"name": ""}, title="Other NPCs", then=call(open_character), among=others)
    draft = "Draft" * has_draft(app, "sheet ")
    new = Button("New character", call(open_sheet, who=""), "primary", tag=draft)
    main = flat(
        not app.is_gm and what_became_of_theirs(app),
        group("row", new, sharing_button(app), RECEIVE),
        not roster and (hint("Nobody here yet. A sheet takes under a minute."), install_tip(app)),
        group("cards", (_card(app, each, by_id[each.id], tags[each.id]) for each in shown)),
        more,
        app.is_gm
        and group(
            "row",
            Button("New NPC", call(open_sheet, who="", npc=True)),
            bool(others) and Button("Other NPCs", finds, tag=str(len(others))),
        ),
        clocks_in_view(app),
        offer(rest, own, f"{rest.label} for all") if rest and own and app.is_gm else None,
    )
    return Screen(main)


def _card(app: App, member: RosterLine, card: Card, conditions: list[str]) -> Widget:
    who = member.id
    row = Row(
        member.name,
        call(open_character, who=who),
        avatar=avatar_of(member),
        marks=["Draft"] * has_draft(app, f"sheet {who}") + ["NPC"] * member.npc,
        tags=conditions,
        about=" · ".join(filter(None, (card.summary, freshness(app, who)))),
    )
    due = app.tx.plays(who) and prompts(app, card.prompts, who)
    return group("character", row, bars(app, who), due, label=member.name, key=who)
