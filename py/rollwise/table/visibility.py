"""A log entry as anyone may see it. The page, exports and shared lines all come through here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.scenes import Consequences
from rollwise.storage.schema import Entry, Ruling, Scene, Throw
from rollwise.storage.timestamps import GM, phone_of
from rollwise.table.transaction import Transaction
from rollwise.wording import listed

_LOOK_BACK = 50


@dataclass  # Not frozen, which would treble what each costs a long export.
class EntryView:
    number: int
    title: str
    stamp: str = ""
    at: str = ""
    scene: Scene | None = None
    """None for an entry that cannot be read, whose title then says why."""
    status: str = ""
    """Why its result no longer stands, if it does not."""
    undone: bool = False
    """Its lines go with it only then: what a roll cost stays paid when it is re-rolled."""
    names: tuple[str, ...] = ()
    headline: str = ""
    group: bool = False
    throws: tuple[Throw, ...] = ()
    lines: tuple[str, ...] = ()
    note: str | None = None
    """None while it is covered."""
    secret: bool = False
    """There is something to peek at."""
    covered: Die | None = None
    """The die to draw face down, in place of a secret roll's own."""
    phone: str = GM
    """Where it was made."""
    comments: dict[str, str] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    scene_name: str = ""
    quiet: bool = False
    who: tuple[str, ...] = ()
    is_note: bool = False
    is_contest: bool = False
    against: str = ""
    contests: dict[str, Ruling] = field(default_factory=dict)
    fell: tuple[str, ...] = ()
    has_hidden_npc: bool = False
    consequences: tuple[str, ...] = ()
    """For the GM's eyes, and so left out of what is copied or exported."""


def entry_views(tx: Transaction, numbers: list[int]) -> list[EntryView]:
    return list(each_view(tx, numbers))


def entry_view(tx: Transaction, number: int, *, peek: bool = False) -> EntryView:
    [only] = each_view(tx, [number], peek=peek)
    return only


def each_view(
    tx: Transaction, numbers: Sequence[int], *, peek: bool = False
) -> Iterator[EntryView]:
    tx.load_entries(numbers)
    known: dict[int, frozenset[str]] = {}
    for number in numbers:
        try:
            entry = tx.entry(number)
        except RollwiseError as error:
            yield EntryView(number, error.message)
            continue
        if entry.undone and entry.throws and phone_of(entry.id) == GM != tx.phone:
            # It may be a Reveal. A phone that had not heard of it yet is sent no more than this.
            entry = entry.withheld_from_players()
        follows = entry.undone and bool(_covered_again(tx, entry.previous, known) & _who(entry))
        whole = _in_full(entry, secret=entry.secret or follows)
        if entry.against:
            whole.contests = _unsettled(tx, entry) | whole.contests
        yield _covered(entry, whole, follows=follows) if whole.secret and not peek else whole


def _unsettled(tx: Transaction, entry: Entry) -> dict[str, Ruling]:
    """A roll may cross with the GM's Done, or its opponent may never roll."""
    if tx.table.call and tx.table.call.id in entry.answers:
        return {}
    over = Ruling(f"Not settled against {entry.against}: the call ended first")
    return dict.fromkeys((throw.who for throw in entry.throws if entry.stands), over)


def _in_full(entry: Entry, *, secret: bool) -> EntryView:
    throws = entry.throws
    return EntryView(
        number=entry.number,
        title=entry.title,
        stamp=entry.stamp,
        at=entry.at,
        scene=entry.scene,
        status=_status(entry),
        undone=entry.undone,
        names=entry.names or tuple([throw.name for throw in throws]),
        headline=entry.headline,
        group=entry.group,
        throws=throws,
        lines=_lines(entry),
        note=entry.note,
        secret=secret,
        phone=phone_of(entry.timestamp),
        comments=entry.comments,
        texts=entry.texts,
        scene_name=entry.scene_name,
        quiet=entry.quiet or (entry.is_note and not (entry.note or entry.comments)),
        who=entry.who,
        is_note=entry.is_note,
        against=entry.against,
        contests=entry.contests,
        fell=tuple(filter(None, entry.fell.values())) if entry.fell else (),
        is_contest=len(throws) == 2 and bool(entry.headline) and not entry.group,
        has_hidden_npc=bool(throws) and entry.audience == "gm",
        consequences=_consequences(entry),
    )


def _lines(entry: Entry) -> tuple[str, ...]:
    lines = [
        f"{throw.name} was helped by {listed([each.name for each in throw.helpers])}"
        for throw in entry.throws
        if throw.helpers
    ]
    lines += entry.lines + entry.gm_lines + entry.own_lines
    if entry.overspent:
        lines.append(f"{entry.overspent} was overspent: another phone had used the last of it")
    if entry.left_out:
        lines.append("Left off the sheet: another phone played the character by then")
    return tuple(lines)


def _consequences(entry: Entry) -> tuple[str, ...]:
    if not entry.consequences:
        return ()
    went = [(throw.name, throw.verdict.success) for throw in entry.throws]
    return what_follows(entry.consequences, went)


def what_follows(
    consequences: Consequences, went: Sequence[tuple[str, bool | None]]
) -> tuple[str, ...]:
    """`went` has each name, with whether they succeeded."""
    lines = []
    for success, line in ((True, consequences.success), (False, consequences.failure)):
        names = [name for name, made_it in went if made_it is success]
        lines += [f"{listed(names)}: {line}"] * bool(names and line)
    return tuple(lines)


def _status(entry: Entry) -> str:
    if entry.undone:
        return "another phone's roll stands" if entry.withdrawn else "undone"
    return f"later {entry.replaced}" if entry.replaced else ""


def _covered(entry: Entry, whole: EntryView, *, follows: bool) -> EntryView:
    # Rollers may be in order of success, and a later step's title may be `Resist Knockout`.
    bare = replace(
        whole,
        names=tuple(sorted(whole.names)),
        headline="",
        who=whole.who[:1] * (len(whole.names) == 1 and not follows),
        is_contest=False,
        fell=(),
        throws=(),
        comments={},
        consequences=(),
    )
    if follows:
        return replace(bare, title="A step after a secret roll", names=(), lines=(), note=None)
    bare = replace(bare, covered=entry.throws[0].faces[0].die if entry.throws else None)
    return bare if entry.replaced == "revealed" else replace(bare, lines=(), note=None)


def _who(entry: Entry) -> frozenset[str]:
    return frozenset(entry.who or ("",))


def _covered_again(
    tx: Transaction, number: int, known: dict[int, frozenset[str]]
) -> frozenset[str]:
    """Whose secret rolls lay revealed just after an entry, by Reveals that are now undone.

    What was then done with those characters, such as an amendment, would give the rolls away.
    """
    undone: list[Entry] = []
    while number > 0 and number not in known:
        if len(undone) % _LOOK_BACK == 1:
            earlier = range(max(number - _LOOK_BACK, 1), number + 1)
            tx.need(("entry", str(each)) for each in earlier)
        entry = tx.readable_entry(number)
        if not (entry and entry.undone and entry.previous < number):
            break
        undone.append(entry)
        number = entry.previous
    who = known.get(number, frozenset())
    for entry in reversed(undone):
        who = known[entry.number] = who | _who(entry) if entry.reveals else who
    return who
