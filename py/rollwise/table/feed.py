"""Giving each record that other phones may lack its place in this phone's feed."""

from collections.abc import Mapping
from dataclasses import replace

from rollwise.storage.layouts import WIDEST_FIRST, may_see
from rollwise.storage.schema import Audience
from rollwise.storage.sharing import Sharing
from rollwise.storage.timestamps import GM
from rollwise.table.transaction import TABLE, Key, Transaction


def fed(tx: Transaction, due: Mapping[Key, Audience]) -> tuple[Sharing | None, dict[Key, int]]:
    """`due` has each record of a commit, with the widest audience that must be sent it.

    The GM's feed also has what came from other phones, to stand in for any that is away. That
    goes with the GM's next change, as the others have had it already.
    """
    sharing = tx.table.sharing
    if not (sharing and sharing.feed):
        return sharing, {}
    keys = [key for key in due if due[key] != "phone" or (tx.phone == GM and key in tx.merged)]
    positions = {key: sharing.position + place for place, key in enumerate(keys, 1)}
    position = sharing.position + len(keys)
    channels = sharing.channels | {
        name: replace(channel, due=position)
        for name in WIDEST_FIRST
        if (channel := sharing.channels.get(name))
        and channel.due
        and any(may_see(name, audience) for audience in due.values())
    }
    sharing = replace(
        sharing,
        channels=channels,
        position=position,
        table_position=positions.pop(TABLE, sharing.table_position),
        steps=sharing.steps + (channels != sharing.channels),
    )
    return sharing, positions
