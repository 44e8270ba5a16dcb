"""The Party screen: a card for each character."""

from rollwise.game import RosterLine
from rollwise.outcomes import Card
from rollwise.screens.app import App, call
from rollwise.screens.cards import freshness, meters, offer, paged, prompts
from rollwise.screens.dialogs.connection import sharing_button
from rollwise.screens.dialogs.receive import RECEIVE
from rollwise.screens.dialogs.sheet import open_sheet
from rollwise.screens.drafts import has_draft
from rollwise.screens.install import install_tip
from rollwise.screens.welcome import welcome
from rollwise.table.party import cards
from rollwise.widgets import Button, Screen, Title, Widget, flat, group, hint


def view(app: App) -> Screen:
    if not app.has_party:
        return Screen(welcome(app))
    roster, rest = app.tx.roster, app.game.sheets.rest
    shown, more = paged(app, roster)
    by_id = cards(app.tx, [each.id for each in shown])
    own = [each.id for each in app.own_roster]
    draft = "Draft" * has_draft(app, "sheet ")
    new = Button("New character", call(open_sheet, who=""), "primary", tag=draft)
    main = flat(
        group("row", new, sharing_button(app), RECEIVE),
        not roster and (hint("Nobody here yet. A sheet takes under a minute."), install_tip(app)),
        group("cards", (_card(app, each, by_id[each.id]) for each in shown)),
        more,
        offer(rest, own, f"{rest.label} for all") if rest and own and app.is_gm else None,
    )
    return Screen(main)


def _card(app: App, member: RosterLine, card: Card) -> Widget:
    who, rest, is_own = member.id, app.game.sheets.rest, app.tx.plays(member.id)
    tags = ["NPC"] * member.npc + ["Draft"] * has_draft(app, f"sheet {who}")
    about = list(filter(None, (card.summary, freshness(app, who))))
    return group(
        "character",
        Title(member.name, tags, about, "Edit" if is_own else "Open", call(open_sheet, who=who)),
        meters(app, who, offer(rest, [who]) if rest and is_own and app.tx.readable(who) else None),
        is_own and prompts(card.prompts, who),
        label=member.name,
        key=who,
    )
