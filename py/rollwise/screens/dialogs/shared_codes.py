"""Taking a code of a shared table: an invite, some changes, or both."""

from rollwise.errors import RollwiseError
from rollwise.screens.app import App, action, call
from rollwise.screens.dialogs.confirm import confirm
from rollwise.screens.dialogs.new_table import ASK_TO_KEEP, all_tables
from rollwise.storage.parcel import Invite, Parcel
from rollwise.storage.sharing import Sharing, covers
from rollwise.storage.timestamps import GM
from rollwise.sync import invites
from rollwise.sync.incoming import Merged
from rollwise.table.handover import unpacked
from rollwise.widgets import Job

_UNREAD = {
    "newer": "This code is from a newer Rollwise. Update the app, then read it again.",
    "older": "This code is from an older Rollwise. Its phone must update, and make it again.",
    "damaged": "This code is damaged, or was made under another invite. Ask for it again.",
}


def home_of(app: App, parcel: Parcel) -> str:
    """The key of the table here that it belongs to, if there is one."""
    tables = {key: table for key, table in all_tables(app).items() if table}
    for key, table in tables.items():
        if table.sharing and table.sharing.table == parcel.id:
            return key
    # The GM's other device may have the table from a backup.
    same, invite = tables.get(parcel.id), parcel.invite
    is_fork = (
        same and not same.sharing and invite and invite.gm_secret and invite.origin == same.origin
    )
    return parcel.id if is_fork else ""


def take(app: App, parcel: Parcel, code: str, *, is_here: bool) -> None:
    """If its table is here, that is open."""
    invite, sharing = parcel.invite, app.tx.table.sharing if is_here else None
    if not (invite or sharing):
        raise RollwiseError(
            f"This code is for {parcel.table}, which is not here. Ask its GM for an invite.",
            "code",
        )
    if not invite or (sharing and not _is_to_join(sharing, invite, parcel)):
        return take_changes(app, parcel)
    if invite.live and not parcel.events:
        _require_same_app(app, invite)
    is_renewal = sharing and invite.gm != sharing.gm
    if not (is_renewal or (invite.gm_secret and not sharing)):
        return accept_invite(app, code, is_here)
    if is_renewal:
        title, line = f"A new invite to {parcel.table}", "Take it only if it came from your GM."
    else:
        title, line = f"Be the GM of {parcel.table}?", "This device will have every secret."
    then = call(accept_invite, code=code, is_here=is_here)
    app.open(confirm, title=title, lines=[line], verb="Accept", then=then, danger=False)
    return None


def _is_to_join(sharing: Sharing, invite: Invite, parcel: Parcel) -> bool:
    name, is_same = parcel.table, invite.gm == sharing.gm
    if invite.serial < sharing.invite or (is_same and sharing.ended == "shut out"):
        raise RollwiseError(f"The GM of {name} has made a new invite since this one.", "code")
    if sharing.phone != GM and invite.gm_secret:
        why = f"This phone is a player's at {name}. To be its GM, delete that table here first."
        raise RollwiseError(why, "code")
    if sharing.phone == GM and not invite.gm_secret:
        why = f"That is for the players of {name}. The GM's is under Invite my other device."
        raise RollwiseError(why, "code")
    return not (is_same and parcel.events)


def _require_same_app(app: App, invite: Invite) -> None:
    if invite.served_at and not app.device.served_at:
        raise RollwiseError(
            f"This table is live only in the app at {invite.served_at[:200]}", "code"
        )
    if app.device.served_at and not invite.served_at:
        why = "This table is on internet relays, and this copy of the app uses only its own."
        raise RollwiseError(f"{why} Open the invite's own link.", "code")


@action
def accept_invite(app: App, code: str, is_here: bool) -> None:
    app.start(Job("make_keys", after=call(join_table, code=code, is_here=is_here)), "Joining…")


@action
def join_table(app: App, code: str, is_here: bool, result: invites.Keys) -> None:
    parcel, _ = unpacked(code)
    fresh = app.tx.stamp if parcel.id in all_tables(app) else parcel.id
    app.run(invites.join, code=code, keys=result, table="" if is_here else fresh)
    app.go("check")
    app.source = None
    app.start(ASK_TO_KEEP)
    if parcel.events:
        take_changes(app, parcel)


def take_changes(app: App, parcel: Parcel) -> None:
    app.start(Job("take_code", {"events": parcel.events}, call(code_taken)), "Reading the code…")


@action
def code_taken(app: App, result: Merged) -> None:
    table = app.tx.table
    if result.unread and not result.changes:
        raise RollwiseError(_UNREAD[result.unread], "code")
    feeds = list(table.sharing.heard.values()) if table.sharing else []
    ranges = feeds[-1].ranges if feeds else ()
    lacks = bool(result.held) or (ranges and not covers(ranges, 0, ranges[-1][1]))
    said = (
        f"{table.name} has the code's changes."
        if result.changes
        else f"Nothing new for {table.name}."
    )
    app.say(said + " For earlier steps, ask for the whole log." * bool(lacks))
    app.go("gm" if app.is_gm and table.call else "check")
