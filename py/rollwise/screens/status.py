"""How a shared table's connection stands, in words."""

from collections.abc import Iterator

from rollwise.screens.app import App
from rollwise.storage.migrations import age_of
from rollwise.storage.sharing import Heard, Sharing
from rollwise.storage.timestamps import GM, phone_with
from rollwise.table.players import phone_name
from rollwise.widgets import Mark
from rollwise.wording import counted, listed

_TROUBLE = {
    "slow": "The relays take only a few messages a minute, so steps go in batches.",
    "clock": "The relays refuse this phone's time. Set its date and time to automatic.",
    "refused": "The relays refuse this table's messages. The GM can name others under Invite.",
}


def mark(app: App, sharing: Sharing) -> Mark:
    connection = app.device.connection
    unsent = f" · {connection.unsent} unsent" if connection.unsent else ""
    if sharing.ended or not sharing.live:
        return Mark(sharing.ended.capitalize() or "Not live", "plain")
    if connection.phase == "offline":
        return Mark(f"Offline{unsent}", "failure")
    if connection.phase == "live":
        return Mark(f"Live{unsent}", "near" if unsent else "success")
    return Mark(f"Catching up{unsent}", "near")


def explanation(app: App, sharing: Sharing) -> str:
    connection = app.device.connection
    if not sharing.live:
        return "This phone connects to nothing. Changes can still pass by code."
    if connection.trouble:
        return _TROUBLE[connection.trouble]
    if connection.phase != "offline":
        return "Changes reach the other phones by themselves."
    waiting = f" {counted(connection.unsent, 'step')} will be sent then." * bool(connection.unsent)
    return f"No relay answers. Play on, and it will catch up when one does.{waiting}"


def last_heard(sharing: Sharing) -> dict[str, Heard]:
    """By phone. The GM's devices are one."""
    in_order = sorted(sharing.heard.items(), key=lambda each: each[1].at)
    return {phone_with(feed.partition(" ")[2]): heard for feed, heard in in_order}


def notices(app: App, sharing: Sharing) -> Iterator[str]:
    def name(phone: str) -> str:
        return "The GM's phone" if phone == GM else phone_name(app.tx, phone)

    if sharing.ended == "shut out" and app.is_gm:
        yield "Your other device has a new invite. Scan the one under its Invite my other device."
    elif sharing.ended == "shut out":
        yield "The GM has made a new invite. Scan it to carry on: your steps here are kept."
    heard = last_heard(sharing) if sharing.heard else {}
    ages = {phone: age_of(each.versions, app.tx.table.game) for phone, each in heard.items()}
    if newer := [name(phone) for phone, age in ages.items() if age == "newer"]:
        yield f"{newer[0]} has a newer Rollwise. Update this one to see its changes."
    if older := [name(phone) for phone, age in ages.items() if age == "older"]:
        yield f"{listed(older)} must update Rollwise to play with this phone."
