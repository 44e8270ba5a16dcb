"""A player's side of sharing a table: how it stands, and leaving."""

from rollwise.screens import status
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.dialogs.by_code import by_code
from rollwise.screens.dialogs.confirm import confirm
from rollwise.screens.dialogs.invite import open_invite, set_live
from rollwise.screens.dialogs.new_table import table_names
from rollwise.storage.timestamps import GM
from rollwise.sync import invites
from rollwise.sync.outgoing import shared
from rollwise.table import players, tables
from rollwise.times import ago
from rollwise.widgets import Button, Dialog, Job, Text, flat, group, hint

_KEPT = "You keep a copy of your character, in a table of your own."
_FREED = "The GM's table keeps theirs, for another phone to pick."
_NOT_FREED = "This phone cannot tell the GM now, so ask them to free yours for another phone."


def sharing_button(app: App) -> Button:
    if app.is_gm:
        return Button("Invite", call(open_invite), icon="invite")
    return Button("Sharing", opens(connection))


@dialog()
def connection(app: App) -> Dialog:
    sharing, table = shared(app.tx), app.tx.table
    gm = status.last_heard(sharing).get(GM)
    may_connect = not sharing.ended and bool(table.relays or app.device.served_at)
    is_heard = sharing.live and not sharing.ended and app.device.connection.phase != "offline"
    lines = (_KEPT, _FREED if is_heard else _NOT_FREED)
    leaves = opens(
        confirm, title=f"Leave {table.name}?", lines=lines, verb="Leave", then=call(leave)
    )
    children = flat(
        Text(status.explanation(app, sharing), lead=f"{status.mark(app, sharing).text}."),
        hint(
            f"The GM was last heard {ago(gm.at, app.tx.now)}." if gm else "Nothing yet from the GM."
        ),
        hint(f"The GM knows this as {players.tag(sharing.phone)}."),
        app.fields().stray_error(),
        group(
            "wrap",
            may_connect
            and Button(
                "Stop being live" if sharing.live else "Go live",
                call(set_live, on=not sharing.live),
            ),
            by_code(),
            sharing.ended != "left" and Button("Leave the table", leaves, "danger"),
        ),
    )
    return Dialog("Sharing", children)


@action
def leave(app: App) -> None:
    ids = app.run(invites.leave)
    app.go("check")
    app.source = None
    if ids:
        app.start(Job("wait_until_sent", after=call(keep_characters, ids=ids)))


@action
def keep_characters(app: App, ids: list[str]) -> None:
    app.run(tables.keep_characters, ids=ids, taken=table_names(app))
    app.say("You have left. Your character is here, in a table of your own.")
