"""The Party screen: a card for each character."""

from rollwise.game import RosterLine
from rollwise.outcomes import Card
from rollwise.screens.app import App, call, opens
from rollwise.screens.cards import freshness, meters, offer, paged, prompts
from rollwise.screens.dialogs.hand_over import hand_over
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
    players = [each.id for each in roster if not each.npc]
    draft = "Draft" * has_draft(app, "sheet ")
    main = flat(
        group(
            "row", Button("New character", call(open_sheet, who=""), "primary", tag=draft), RECEIVE
        ),
        not roster and (hint("Nobody here yet. A sheet takes under a minute."), install_tip(app)),
        group("cards", (_card(app, each, by_id[each.id]) for each in shown)),
        more,
        bool(roster)
        and group(
            "row",
            offer(rest, [each.id for each in roster], f"{rest.label} for all") if rest else None,
            bool(players)
            and Button("Hand over the players", opens(hand_over, {"notes": False}, ids=players)),
        ),
    )
    return Screen(main)


def _card(app: App, member: RosterLine, card: Card) -> Widget:
    who, rest = member.id, app.game.sheets.rest
    tags = ["NPC"] * member.npc + ["Draft"] * has_draft(app, f"sheet {who}")
    about = list(filter(None, (card.summary, freshness(app, who))))
    return group(
        "character",
        Title(member.name, tags, about, "Edit", call(open_sheet, who=who)),
        meters(app, who, offer(rest, [who]) if rest and app.tx.readable(who) else None),
        prompts(card.prompts, who),
        label=member.name,
        key=who,
    )
