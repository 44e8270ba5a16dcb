"""What one phone keeps about sharing a table. It is saved in the table, and never sent."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from rollwise.errors import RollwiseError

Ranges = tuple[tuple[int, int], ...]
"""Stretches of a feed, in order: each is the positions after its first, up to its last."""


def require_key(key: str) -> None:
    if not re.fullmatch("[0-9a-f]{64}", key):
        raise RollwiseError("That is not a key.")


@dataclass(frozen=True)
class Channel:
    """Where the messages for one audience go."""

    key: str
    """Encrypts them."""
    secret: str
    """Signs this phone's."""
    due: int = 0
    """The position in this phone's feed that they must reach. With 0, it sends nothing there."""
    closed: bool = False
    """It belongs to an old invite, and is only told so."""


@dataclass(frozen=True)
class Heard:
    """What has come from one other device."""

    ranges: Ranges = ()
    at: str = ""
    versions: dict[str, int] = field(default_factory=dict)
    """Of its app. Its messages can be read only where they are the same."""


@dataclass(frozen=True)
class Sharing:
    table: str
    """The table's id on the GM's phone."""
    gm: str
    """The GM's public key."""
    channels: dict[str, Channel]
    """`table` for everyone, and `gm` for the GM's devices."""
    phone: str = ""
    """A player's id: the start of their public key. The GM's devices have none."""
    invite: int = 1
    """Goes up with each new invite."""
    live: bool = False
    ended: Literal["", "left", "shut out"] = ""
    feed: str = ""
    """The name of this phone's feed, in which each change to a record takes the next position."""
    history: int = 0
    """The positions up to this are the entries that the log had when the feed began."""
    position: int = 0
    table_position: int = 0
    whole_position: int = 0
    """Where the feed last held every character."""
    steps: int = 0
    """How many commits have had something to send."""
    heard: dict[str, Heard] = field(default_factory=dict)
    """By channel and feed."""
    old_relays: tuple[str, ...] = ()
    """Those that have yet to be told that the table has moved."""

    def with_other_device(self) -> Self:
        """Nothing goes to the GM's own channel until there is a second device to read it."""
        channel = self.channels["gm"]
        opened = replace(channel, due=channel.due or max(self.position, 1))
        return replace(self, channels=self.channels | {"gm": opened})


def with_range(ranges: Ranges, first: int, last: int) -> Ranges:
    joined: list[tuple[int, int]] = []
    for start, end in sorted([*ranges, (first, last)]):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return tuple(joined)


def covers(ranges: Ranges, first: int, last: int) -> bool:
    return first >= last or any(start <= first and last <= end for start, end in ranges)
