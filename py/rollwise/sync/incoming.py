"""Taking in messages that the page has decrypted, and whose signatures it has checked."""

from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import Literal

from rollwise.errors import RollwiseError
from rollwise.records import load
from rollwise.storage.layouts import audience_of, may_see
from rollwise.storage.migrations import age_of, versions_at
from rollwise.storage.schema import Audience
from rollwise.storage.sharing import Heard, covers, with_range
from rollwise.storage.timestamps import GM, clock_of, phone_of, phone_with
from rollwise.sync.clashes import settle_clashes
from rollwise.sync.messages import DAMAGED, LARGEST, Body, Heading, unpack
from rollwise.sync.outgoing import put_sharing, shared
from rollwise.sync.records import Merge
from rollwise.table.pins import following_renames
from rollwise.table.transaction import Transaction
from rollwise.times import is_earlier, milliseconds

PHONE_DIGITS = 16
MOST_FEEDS = 100
_MOST_RANGES = 100
_FURTHEST_AHEAD = 366 * 24 * 3_600_000

Unread = Literal["", "damaged", "older", "newer"]


@dataclass(frozen=True)
class Opened:
    channel: str
    signer: str
    text: str
    fresh: bool = False
    """It came as it was sent, and so tells when its phone was last heard from."""


@dataclass(frozen=True)
class Merged:
    changes: int = 0
    """How many records are the newer for it."""
    held: list[int] = field(default_factory=list)
    """The messages to offer again after others, as they had something that is refused so far."""
    unread: Unread = ""
    """Why any were left out."""


@dataclass(frozen=True)
class _Message:
    place: int
    opened: Opened
    phone: str
    heading: Heading
    body: Body | None
    """None if it is from another version."""
    size: int

    @property
    def feed(self) -> str:
        return f"{self.opened.channel} {self.heading.feed}"


def merge(tx: Transaction, messages: list[Opened], pass_on: bool = False) -> Merged:
    """With `pass_on` they came by hand, so the phones on the relay have not had them."""
    read, held, unread = _read_some(tx, messages)
    bodies = [each.body for each in read if each.body and _is_news(tx, each)]
    merging = Merge(tx)
    merging.fetch(bodies)
    with following_renames(tx) if any(map(_renames_a_row, bodies)) else nullcontext():
        # The GM's go first, as they say who plays whom.
        for message in sorted(read, key=lambda m: (m.phone != GM, m.body.first if m.body else 0)):
            unread = unread or age_of(message.heading.versions, tx.table.game)
            try:
                held += [] if _take(merging, message) else [message.place]
            except RollwiseError:
                unread = "damaged"
    settle_clashes(merging)
    if pass_on and tx.phone == GM:
        tx.passed_on |= merging.changed
    return Merged(len(merging.changed), held, unread)


def _read_some(tx: Transaction, messages: list[Opened]) -> tuple[list[_Message], list[int], Unread]:
    """Parsed JSON can take many times the room of its text, so the rest are held for later."""
    read: list[_Message] = []
    for place, opened in enumerate(messages):
        if sum(each.size for each in read) >= LARGEST:
            return read, list(range(place, len(messages))), "damaged" if len(read) < place else ""
        read += filter(None, [_read(tx, place, opened)])
    return read, [], "damaged" if len(read) < len(messages) else ""


def _read(tx: Transaction, place: int, opened: Opened) -> _Message | None:
    """None for one that no honest phone would send."""
    sharing = shared(tx)
    phone = GM if opened.signer == sharing.gm else opened.signer[:PHONE_DIGITS]
    channel = sharing.channels.get(opened.channel)
    if (
        not channel
        or channel.closed
        or (opened.signer != sharing.gm and (not phone or opened.channel == "gm"))
    ):
        return None
    try:
        heading, rest, size = unpack(opened.text)
        body = None if age_of(heading.versions, tx.table.game) else load(rest, Body, DAMAGED)
    except RollwiseError:
        return None
    if heading.table != sharing.table or phone_with(heading.feed) != phone:
        return None
    if body and not _is_for(opened.channel, body):
        return None
    if phone != GM and body and not _is_a_players(tx, body, phone):
        return None
    return _Message(place, opened, phone, heading, body, size)


def _is_for(channel: str, body: Body) -> bool:
    audience: Audience = "gm" if channel == "gm" else "table"
    is_fit = all(may_see(audience, audience_of(path)) for path in body.paths())
    return is_fit and (channel == "gm" or not body.scenes)


def _renames_a_row(body: Body) -> bool:
    cells = (each for record in body.characters.values() for each in record.items())
    return any(
        time and path.startswith("/sheet/") and path.endswith("/name") for path, (time, _) in cells
    )


def _is_a_players(tx: Transaction, body: Body, phone: str) -> bool:
    """It claims no change as anyone else's, and none that only the GM makes."""
    records = (*body.characters.values(), *(each.cells for each in body.entries))
    times = [time for cells in records for time, _ in cells.values() if time]
    times += [each.id for each in body.entries if each.record is not None]
    latest = max(milliseconds(tx.now), tx.table.clock) + _FURTHEST_AHEAD
    return (
        not (body.table or body.closed)
        and all(phone_of(time) == phone for time in times)
        and all(clock_of(time) < latest for time in body.timestamps())
    )


def _is_news(tx: Transaction, message: _Message) -> bool:
    """The GM's devices have from each other all that they tell the players, and more."""
    return not (tx.phone == message.phone == GM and message.opened.channel == "table")


def _take(merging: Merge, message: _Message) -> bool:
    """False if any of it was refused, but may yet be taken."""
    tx, body = merging.tx, message.body
    heard = shared(tx).heard.get(message.feed, Heard())
    is_whole = True
    if body and body.closed:
        put_sharing(tx, replace(shared(tx), live=False, ended=shared(tx).ended or "shut out"))
        return True
    if body and _is_news(tx, message) and (refused := merging.take(body, message.phone)):
        # With all that its sender said before it, the GM knows that it will never be in order.
        is_final = tx.phone == GM != message.phone and covers(heard.ranges, 0, body.first)
        overruled = [is_final and merging.overrule(*each) for each in refused.items()]
        is_whole = all(overruled)
    _hear(tx, message, heard, is_whole=is_whole)
    return is_whole


def _hear(tx: Transaction, message: _Message, heard: Heard, *, is_whole: bool) -> None:
    sharing, sent, body = shared(tx), message.heading.sent, message.body
    at = tx.now if message.opened.fresh or not is_earlier(sent, tx.now) else sent
    if not is_earlier(at, heard.at):
        ours, theirs = versions_at(tx.table.game), message.heading.versions
        heard = replace(heard, at=at, versions={key: theirs.get(key, 1) for key in ours})
    if body and is_whole:
        heard = replace(
            heard, ranges=with_range(heard.ranges, body.first, body.last)[-_MOST_RANGES:]
        )
    others = [(feed, each) for feed, each in sharing.heard.items() if feed != message.feed]
    if message.opened.channel == "gm":
        sharing = sharing.with_other_device()
    feeds = dict([*others, (message.feed, heard)][-MOST_FEEDS:])
    put_sharing(tx, replace(sharing, heard=feeds))
