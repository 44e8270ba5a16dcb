"""A stretch of one phone's feed, as the text that the page encrypts and signs."""

import base64
import binascii
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.parsing import require_whole
from rollwise.records import as_bytes, load, parse
from rollwise.storage.cells import Cells
from rollwise.storage.layouts import ENTRY_LAYOUT
from rollwise.storage.timestamps import is_timestamp, timestamp

LARGEST = 1_000_000
"""Bytes, unpacked. The fullest sheet, with all its notes, takes two thirds of that."""
MOST_CELLS = 3_000
_DEEPEST_PATH = 10
ONLY_HERE = ("number", "previous", "changes", "timestamp", *ENTRY_LAYOUT.fields)
"""The fields of an entry that are one phone's own, or that travel apart from the rest."""
DAMAGED = "This message is damaged."


@dataclass(frozen=True)
class SentEntry:
    id: str
    cells: Cells
    """Its fields that can change."""
    record: dict[str, Any] | None = None
    """The rest. A player sends that only for their own entries."""


@dataclass(frozen=True)
class Heading:
    """The part that every version can read."""

    table: str
    versions: dict[str, int]
    feed: str
    sent: str

    def __post_init__(self) -> None:
        if not is_timestamp(timestamp(0, self.feed)) or len(self.sent) > 40:
            raise RollwiseError(DAMAGED)


@dataclass(frozen=True)
class Body:
    first: int
    last: int
    table: Cells = field(default_factory=dict)
    characters: dict[str, Cells] = field(default_factory=dict)
    entries: tuple[SentEntry, ...] = ()
    scenes: dict[str, Cells] = field(default_factory=dict)
    closed: bool = False
    """The GM has made a new invite."""

    def __post_init__(self) -> None:
        require_whole(self.first, "first", least=0, most=2**53)
        require_whole(self.last, "last", least=self.first, most=2**53)
        if not (
            all(len(cells) <= MOST_CELLS for cells in self._records())
            and all(path[:1] == "/" and path.count("/") <= _DEEPEST_PATH for path in self.paths())
            and all(is_timestamp(time) for time in self.timestamps())
            and all(who.isalnum() and len(who) <= 80 for who in (*self.characters, *self.scenes))
            and all(each.id for each in self.entries)
        ):
            raise RollwiseError(DAMAGED)

    def _records(self) -> list[Cells]:
        entries = (each.cells for each in self.entries)
        return [self.table, *self.characters.values(), *self.scenes.values(), *entries]

    def paths(self) -> Iterator[str]:
        return (path for cells in self._records() for path in cells)

    def timestamps(self) -> Iterator[str]:
        """Of each change that it carries, and each entry that it names."""
        yield from (time for cells in self._records() for time, _ in cells.values() if time)
        yield from (each.id for each in self.entries)


def pack(heading: Heading, body: Body) -> str:
    return base64.b64encode(zlib.compress(as_bytes([heading, body]))).decode()


def unpack(text: str) -> tuple[Heading, object, int]:
    """The body is left as JSON, as only a version like the sender's can read it. Then its size."""
    stream = zlib.decompressobj()
    try:
        unpacked = stream.decompress(binascii.a2b_base64(text), LARGEST).decode()
    except (ValueError, zlib.error) as error:
        raise RollwiseError(DAMAGED) from error
    if not stream.eof:
        raise RollwiseError(DAMAGED)
    heading, body = load(parse(unpacked, DAMAGED), tuple[Heading, Any], DAMAGED)
    return heading, body, len(unpacked)
