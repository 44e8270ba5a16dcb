"""Entries that come beside a request just as storage keeps them, which spares copying them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from rollwise.records import DECODER


@dataclass(frozen=True)
class Pack:
    """A JSON list of entries, in UTF-8."""

    numbers: list[int]
    size: int
    """In bytes."""


def entries_in(packs: Sequence[Pack], data: bytes) -> Iterator[tuple[int, object]]:
    """`data` has each pack in turn. An entry that is not there is None."""
    start = 0
    for pack in packs:
        entries = _listed(data[start : start + pack.size])
        yield from zip(pack.numbers, chain(entries, repeat(None)), strict=False)
        start += pack.size


def _listed(data: bytes) -> list[object]:
    try:
        value = DECODER.decode(data.decode())  # Its depth was checked before it was stored.
    except ValueError:
        return []
    return value if isinstance(value, list) else []
