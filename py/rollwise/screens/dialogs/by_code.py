"""A shared table's changes as a code, for when there is no network."""

from dataclasses import replace
from typing import Any

from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.codes import ways_to_send
from rollwise.screens.state import OpenDialog
from rollwise.sync import invites
from rollwise.table.handover import packed
from rollwise.widgets import Button, Dialog, Job, Text, Toggle, flat, hint

_RECENT = 4_000
"""About 40 steps."""


def by_code(*, for_gm: bool = False) -> Button:
    return Button("Share by code", call(pass_by_code, for_gm=for_gm), note="with no network")


@action
def pass_by_code(app: App, for_gm: bool = False) -> None:
    app.source = app.open(changes_as_a_code, {"whole_log": False, "code": ""}, for_gm=for_gm)
    sharing = app.tx.table.sharing
    if not sharing:
        app.start(Job("make_keys", after=call(share_by_code)), "Making the code")
        return
    if for_gm:
        app.run(invites.show_invite, for_gm=True)
    elif not sharing.feed:
        app.run(invites.set_live, on=False)
    _seal(app, app.source)


@action
def share_by_code(app: App, result: invites.Keys) -> None:
    app.run(invites.share, keys=result)
    _seal(app, app.dialog)


def _seal(app: App, opened: OpenDialog) -> None:
    channel = "gm" if opened.args["for_gm"] else "table"
    opened.values["code"] = ""
    asked = {"channel": channel, "size": _RECENT, "all": opened.values["whole_log"]}
    app.start(Job("seal_code", asked, call(sealed)), "Making the code")


@action
def sealed(app: App, result: list[Any]) -> None:
    parcel = invites.parcel_for(app.tx, app.device.served_at, for_gm=app.dialog.args["for_gm"])
    app.dialog.values["code"] = packed(replace(parcel, events=tuple(result)))


@dialog(changed=_seal)
def changes_as_a_code(app: App, for_gm: bool) -> Dialog:
    fields, title = app.fields(), f"{app.tx.table.name}, as a code"
    if for_gm:
        holds = "For your own device only: it has every secret, and makes that device the GM's."
    elif app.is_gm:
        holds = "It has the party, the scene, any call and the latest steps. It is an invite too."
    else:
        holds = "It has your sheet and your latest steps, for the GM or another player."
    children = flat(
        Text(holds, "error" if for_gm else "body"),
        ways_to_send(app, title, code)
        if (code := fields.value("code"))
        else hint(app.dialog.working),
        fields.stray_error(),
        Toggle(fields["whole_log"], "Send the whole log"),
    )
    return Dialog(title, children)
