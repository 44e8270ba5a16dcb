"""What a player's phone shows until it has a character."""

from rollwise.avatars import avatar_of
from rollwise.characters import RosterLine
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.dialogs.receive import RECEIVE
from rollwise.screens.dialogs.sheet import claim, open_sheet
from rollwise.screens.status import explanation, last_heard
from rollwise.storage.migrations import is_deleted, readable
from rollwise.storage.schema import Table
from rollwise.storage.sharing import Sharing
from rollwise.storage.timestamps import GM
from rollwise.table import players
from rollwise.widgets import Button, Dialog, Screen, Text, flat, group, hint


def view(app: App, sharing: Sharing) -> Screen:
    tx = app.tx
    if sharing.ended == "left":
        left = Text(f"You have left {tx.table.name}. An invite from the GM lets you back in.")
        return Screen([group("welcome", left, RECEIVE)])
    has_come = GM in last_heard(sharing)
    is_reading = sharing.live and app.device.connection.phase == "catching up"
    waiting = (
        "Fetching the table…"
        if is_reading
        else f"The table has not come yet. {explanation(app, sharing)}"
    )
    card = group(
        "welcome",
        Text("Who are you playing?", "title"),
        what_became_of_theirs(app),
        not has_come and Text(waiting, announced="politely"),
        map(_offer, tx.roster),
        Button("Make a character", call(open_sheet, who="")),
        Button("Bring one from another table", opens(characters_elsewhere)),
    )
    taken = f"If yours is taken, ask the GM to give them to {players.tag(sharing.phone)}."
    return Screen(flat(card, any(each.player for each in tx.roster) and hint(taken)))


def _offer(line: RosterLine) -> Button:
    """One that is taken keeps its place, so that no other name slides under a finger."""
    if line.player:
        return Button(f"{line.name} is taken", None, "offer", avatar=avatar_of(line))
    return Button(f"Join as {line.name}", call(claim, who=line.id), "offer", avatar=avatar_of(line))


def what_became_of_theirs(app: App) -> Text | None:
    if app.own_roster or (who := app.kept(f"who:{app.device.table}")) in ("", "anyone"):
        return None
    if not app.tx.roster.line(who) or not (lost := app.tx.readable(who)):
        said = "The GM has taken your character out of the party."
    elif app.tx.phone in lost.played_until:
        said = f"The GM has given {lost.name} to another phone." * bool(lost.player)
    else:
        said = f"Another phone picked {lost.name} first." * bool(lost.player)
    return Text(said, announced="politely") if said else None


@dialog()
def characters_elsewhere(app: App) -> Dialog:
    contents = app.contents()
    game, kind = app.tx.table.game, app.game.sheets.kind
    buttons = [
        Button(character.name, call(bring, record=record), note=table.name)
        for key, stored in contents.tables.items()
        if key != app.device.table
        and (table := readable("table", stored.table, Table))
        and table.game == game
        for record in stored.characters.values()
        if not is_deleted(record) and (character := readable("character", record, kind, game))
    ]
    about = "The table gets a copy of the sheet. Its notes stay private to this phone."
    none = f"This phone has no other {app.game.title} characters. Receive takes one from another."
    children = flat(
        hint(about if buttons else none), buttons or RECEIVE, app.fields().stray_error()
    )
    return Dialog("Bring a character", children)


@action
def bring(app: App, record: object) -> None:
    app.choose(app.run(players.bring, record=record))
    app.go("check")
