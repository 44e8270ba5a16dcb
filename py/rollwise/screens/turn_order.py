"""The turn order as it is drawn, and whose turn it is on every other screen."""

from collections.abc import Iterator

from rollwise.avatars import initial
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.dialogs.character import open_character
from rollwise.screens.results import drop_result
from rollwise.storage.turns import SeenCombatant, Turns
from rollwise.table import turns
from rollwise.table.players_view import players_view
from rollwise.table.tracks import takes_damage
from rollwise.widgets import (
    Avatar,
    Button,
    Children,
    Dialog,
    Text,
    Turn,
    TurnOrder,
    flat,
    group,
    hint,
)
from rollwise.wording import number

LABEL = "Turn order"


def for_the_gm(app: App, order: Turns) -> TurnOrder:
    app.tx.present(order.ids)
    here = [each for each in order.order if each.who in app.tx.party]
    rows = [
        _row(app, e.who, e.score, e.who == order.current, may_be_out=not e.included) for e in here
    ]
    return TurnOrder(LABEL, rows)


def _row(app: App, who: str, score: int, is_current: bool, *, may_be_out: bool) -> Turn:
    """It has a bar for the first kind of health, and names any other that is not whole."""
    if not (character := app.tx.readable(who)):
        name = turns.name_of(app.tx, who)
        return Turn(number(score), name, app.avatar(who, name), [], is_current, is_out=False)
    sheet, healths = character.sheet, takes_damage(app.tx)
    tags = app.game.sheets.tags(character, app.tx)
    hurt = (each.level(sheet) for each in healths[1:] if each.is_hurt(sheet))
    level = healths[0].level(sheet) if healths else None
    return Turn(
        number(score),
        character.name,
        app.avatar(who),
        [*(f"{each.name} {each.reading}" for each in hurt), *(tag.text for tag in tags)],
        is_current,
        may_be_out and any(tag.is_out for tag in tags),
        reading=level.reading if level else "",
        share=level.share if level else None,
        tone=level.tone if level else "plain",
        call=call(open_character, who=who),
    )


def _players_row(app: App, each: SeenCombatant) -> Turn:
    if each.who:
        return _row(app, each.who, each.score, each.is_current, may_be_out=each.is_out)
    avatar = Avatar(initial(each.name), npc=True)
    return Turn(
        number(each.score), each.name, avatar, list(each.conditions), each.is_current, each.is_out
    )


@dialog()
def turn_order(app: App) -> Dialog:
    view = players_view(app.tx)
    app.tx.present([each.who for each in view.order])
    rows = TurnOrder(LABEL, [_players_row(app, each) for each in view.order])
    title = f"Round {view.round}" if view.order else LABEL
    return Dialog(title, flat(rows if view.order else hint("Nobody is taking turns.")))


def banner(app: App) -> Iterator[Children]:
    if not app.is_gm:
        yield _players_banner(app)
    elif (order := app.tx.table.turns) and not app.shows_turns:
        whose = Text(
            f"{turns.name_of(app.tx, order.current)}'s turn",
            lead=f"Round {order.round}",
            announced="politely",
        )
        yield group("turn", whose, Button("Next turn", call(next_turn), shortcut="N"))


def _players_banner(app: App) -> Children:
    view = players_view(app.tx)
    if not (now := next((each for each in view.order if each.is_current), None)):
        return None
    name = now.name or turns.name_of(app.tx, now.who)
    if now.who and app.tx.plays(now.who):
        own = Text(name, lead="Your turn:", announced="at once")
        return group("turn", own, Button(LABEL, opens(turn_order), "primary"))
    whose = Text(f"{name}'s turn", lead=f"Round {view.round}")
    return group("turn", whose, Button(LABEL, opens(turn_order)))


@action
def next_turn(app: App) -> None:
    take_up(app, app.run(turns.next_turn))


def take_up(app: App, who: str) -> None:
    """Check turns to whoever acts, unless they have a phone of their own."""
    if not ((line := app.tx.roster.line(who)) and line.player):
        app.choose(who)
        drop_result(app)
