"""The GM's side of sharing a table: going live, the invite, and who is on which phone."""

from collections.abc import Iterator

from rollwise.errors import RollwiseError
from rollwise.screens import status
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.codes import frames, link_to
from rollwise.screens.dialogs.by_code import by_code, pass_by_code
from rollwise.screens.dialogs.confirm import confirm
from rollwise.screens.dialogs.new_table import ASK_TO_KEEP
from rollwise.screens.sending import copy
from rollwise.storage.sharing import Sharing
from rollwise.storage.timestamps import GM
from rollwise.sync import invites
from rollwise.sync.relays import CANDIDATES, USUAL_RELAYS, read_relays
from rollwise.table import players
from rollwise.table.handover import packed
from rollwise.times import ago
from rollwise.widgets import (
    Address,
    Button,
    Children,
    Choice,
    Dialog,
    Job,
    Link,
    Option,
    QrCode,
    Text,
    TextField,
    flat,
    fold,
    group,
    hint,
)

_PITCH = "Put this table on every player's phone. Rolls, wounds and calls reach them by themselves."
_ON_RELAYS = (
    "Messages go through Nostr relays: public ones, unless you name your own. They are encrypted, "
    "so a relay sees only each phone's internet address, and when and how much it sends."
)
_ON_THIS_NETWORK = "Messages go through the computer that serves this app, and no further."
_RENEWING = (
    "The old invite stops working, for your other device too.",
    "Each player scans the new one, and keeps their character.",
    "Whoever has the old one can still read what was sent before now.",
)


@action
def open_invite(app: App) -> None:
    sharing = app.tx.table.sharing
    app.open(invite, {"relays": "\n".join(app.tx.table.relays)})
    if sharing and sharing.live:
        app.run(invites.show_invite)


@dialog()
def invite(app: App) -> Dialog:
    sharing, fields, working = app.tx.table.sharing, app.fields(), app.dialog.working
    served = bool(app.device.served_at)
    is_live = bool(sharing and sharing.live)
    relays = not served and fold(
        "Relays",
        TextField(fields["relays"], "Relays to use", size="lines"),
        hint("One address a line. Left empty, some public ones are tried."),
        is_live and Button("Change relays", None if working else call(go_live)),
    )
    if sharing and is_live:
        top = flat(_invitation(app), hint(status.explanation(app, sharing)))
    else:
        go = Button("Go live", None if working else call(go_live), "primary")
        top = flat(Text(_PITCH), hint(_ON_THIS_NETWORK if served else _ON_RELAYS), go)
    renew = opens(
        confirm,
        title="Make a new invite?",
        lines=_RENEWING,
        verb="Make it",
        then=call(renew_invite),
    )
    children = flat(
        top,
        bool(working) and Text(working, "hint", announced="politely"),
        fields.stray_error(),
        _phones(app, sharing) if sharing else None,
        group(
            "wrap",
            by_code(),
            bool(sharing) and Button("Invite my other device", call(invite_other_device)),
            bool(sharing) and Button("New invite", renew),
            is_live and Button("Stop being live", call(set_live, on=False)),
        ),
        group("folds", relays),
    )
    return Dialog("Invite", children)


def _invitation(app: App, *, for_gm: bool = False) -> Iterator[Children]:
    code = packed(invites.parcel_for(app.tx, app.device.served_at, for_gm=for_gm))
    link, name = link_to(app, code), "GM's link" if for_gm else "Invite link"
    yield QrCode("QR code", frames(link))
    yield hint("Scan it with the camera. In an installed iPhone app, use Party, then Receive.")
    yield group(
        "wrap",
        Link(name, link),
        Button("Copy the link", copy(app, link)),
        "share" in app.device.can and Button("Share", Job("share", {"title": name, "url": link})),
    )
    yield "copy" not in app.device.can and Address("Link", link)


def _phones(app: App, sharing: Sharing) -> Iterator[Children]:
    tx, heard = app.tx, status.last_heard(sharing)
    party = tx.roster.players
    phones = dict.fromkeys(filter(None, (*heard, *(each.player for each in party))))
    yield Text("Phones", "heading")
    yield not (phones or heard) and hint("Nobody has joined yet.")
    for phone in (*phones, *[GM] * (GM in heard)):
        name = "Your other device" if phone == GM else players.phone_name(tx, phone)
        when = (
            f"last heard {ago(heard[phone].at, tx.now)}"
            if phone in heard
            else "not heard under this invite"
        )
        yield Text(when, lead=name)

    def label(phone: str) -> str:
        is_named = any(each.player == phone for each in party)
        return players.phone_name(tx, phone) + f" ({players.tag(phone)})" * is_named

    named = {"": "Nobody: free to pick"} | {phone: label(phone) for phone in phones}

    def options(who: str) -> list[Option]:
        return [
            Option(key, text, call=call(give, who=who, phone=key)) for key, text in named.items()
        ]

    menus = (
        Choice(app.choice(f"player.{each.id}", each.player), each.name, options(each.id), "menu")
        for each in party
    )
    yield bool(phones) and group("folds", fold("Give a character to another phone", menus))


@action
def give(app: App, who: str, phone: str) -> None:
    app.say(app.run(players.give, who=who, phone=phone))


@action
def go_live(app: App) -> None:
    named = read_relays(app.dialog.values["relays"])
    asked = {"relays": named or CANDIDATES, "wanted": len(named) or USUAL_RELAYS}
    app.start(Job("try_relays", asked, call(relays_tried, named=named)), "Trying the relays…")


@action
def relays_tried(app: App, named: list[str], result: list[str]) -> None:
    if not result:
        other_ways = (
            "Name other relays below, or use Share by code. With no internet, a laptop can be the "
            "relay: see “rollwise serve --lan” in the manual."
        )
        if app.device.served_at:
            raise RollwiseError(
                "This computer's relay does not answer. Start it again, or use Share by code."
            )
        raise RollwiseError(f"No relay took a message and gave it back. {other_ways}")
    relays = [] if app.device.served_at else result
    if relays and (failed := [each for each in named if each not in result]):
        app.say(f"Left out, as it did not work: {', '.join(failed)}")
    app.start(Job("make_keys", after=call(start_sharing, relays=relays)), "Going live…")


@action
def start_sharing(app: App, relays: list[str], result: invites.Keys) -> None:
    app.run(invites.share, keys=result, relays=relays)
    app.dialog.values["relays"] = "\n".join(relays)
    app.start(ASK_TO_KEEP)


@action
def set_live(app: App, on: bool) -> None:
    app.run(invites.set_live, on=on)


@action
def renew_invite(app: App) -> None:
    app.start(Job("make_keys", after=call(invite_renewed)))


@action
def invite_renewed(app: App, result: invites.Keys) -> None:
    app.run(invites.renew_invite, keys=result)
    app.close()
    app.say("This is the new invite.")


@action
def invite_other_device(app: App) -> None:
    sharing = app.tx.table.sharing
    if sharing and sharing.live:
        app.run(invites.show_invite, for_gm=True)
        app.open(gm_invite)
    else:
        pass_by_code(app, for_gm=True)


@dialog()
def gm_invite(app: App) -> Dialog:
    warning = "For your own device only. Whoever opens this is the GM, and sees every secret."
    children = flat(Text(warning, "error"), _invitation(app, for_gm=True), by_code(for_gm=True))
    return Dialog("The GM's invite: not for players", children)
