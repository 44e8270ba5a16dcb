"""Codes: a copy of a character for another table, and what the first release's codes carried."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from rollwise.characters import NOTES, Character
from rollwise.errors import NewerError, RollwiseError
from rollwise.games import game_named
from rollwise.names import unused_name
from rollwise.records import dump, dump_lean, load
from rollwise.storage import codes
from rollwise.storage.migrations import Kind, as_old_as, is_deleted, marked, read
from rollwise.storage.parcel import Parcel
from rollwise.storage.schema import Entry, Table
from rollwise.table import log
from rollwise.table.group import as_called, handed_to
from rollwise.table.party import admit, put_as_written
from rollwise.table.pins import following_renames
from rollwise.table.rolls import checks_for
from rollwise.table.scenes import in_scene
from rollwise.table.tables import differences
from rollwise.table.transaction import Transaction
from rollwise.times import is_earlier
from rollwise.wording import counted

Value = TypeVar("Value")

_LOOK_BACK = 20


@dataclass(frozen=True)
class Handover:
    title: str
    code: str
    has_notes: bool
    """There are notes that the sender could choose to send."""


@dataclass(frozen=True)
class Received:
    title: str
    lines: list[str]
    game: str
    who: str = ""
    form: Any = None
    """A called check, ready to roll."""


def share_characters(tx: Transaction, ids: list[str], notes: bool = False) -> Handover:
    cast, table = tx.cast(ids), tx.table
    if not cast:
        raise RollwiseError("There is nobody to send.")
    left_out: dict[str, Any] = dict.fromkeys(
        ("as_of", "player", "group", *(() if notes else NOTES)), ""
    )
    # The same code always brings the same new character, and never takes the place of one.
    sheets = tuple(
        dump_lean(
            replace(each, id=f"{table.stamp}x{place}", played_until={}, conditions={}, **left_out)
        )
        for place, each in enumerate(cast)
    )
    parcel = Parcel(table.game, table.name, tx.now, table.scene, table.rules, sheets, notes)
    has_notes = any(getattr(each, name) for each in cast for name in NOTES)
    return Handover(f"A copy of {_title(cast)}", packed(parcel), has_notes)


def _title(cast: list[Character[Any]]) -> str:
    return cast[0].name if len(cast) == 1 else counted(len(cast), "character")


def packed(parcel: Parcel) -> str:
    return codes.pack(marked(dump_lean(parcel), parcel.game))


def unpacked(code: str) -> tuple[Parcel, list[Character[Any]]]:
    envelope, sheets = codes.unpack(code)
    parcel = _read("parcel", envelope, Parcel)
    kind = game_named(parcel.game).sheets.kind
    return parcel, [_read("character", as_old_as(envelope, s), kind, parcel.game) for s in sheets]


def receive(tx: Transaction, code: str, who: str = "", taken: tuple[str, ...] = ()) -> Received:
    """The page shows this answer first, and saves its commit only when told to.

    `taken` is the names of this phone's tables, in case the code starts another.
    """
    parcel, arrivals = unpacked(code)
    checks_for(tx, parcel.game)
    if parcel.check is not None:
        return _receive_check(tx, parcel, who)
    if not arrivals:
        raise RollwiseError(codes.DAMAGED, "code")
    lines = []
    if not tx.table.game:
        name = unused_name(parcel.table, taken)
        tx.begin(Table(tx.stamp, name, parcel.game, parcel.rules, parcel.scene))
        lines.append(f"Starts a table called {name}")
    return _receive_characters(tx, parcel, arrivals, lines)


def _read(kind: Kind, record: object, shape: type[Value], game: str = "") -> Value:
    try:
        return read(kind, record, shape, game)
    except NewerError as error:
        raise NewerError("This code") from error
    except RollwiseError as error:
        raise RollwiseError(codes.DAMAGED, "code") from error


def _receive_check(tx: Transaction, parcel: Parcel, who: str) -> Received:
    """A format 1 call brings its scene and rules, but only to its own table, and only onward."""
    checks, before = checks_for(tx, parcel.game), tx.table
    form = load(parcel.check, checks.form, codes.DAMAGED)
    _, title = as_called(checks, form, tx, [])
    own = who if who in tx.party else ""
    is_own_table = before.name == parcel.table and parcel.scene.number >= before.scene.number
    if not before.game or (is_own_table and not before.sharing):
        called = {rule.key for rule in game_named(parcel.game).table_rules}
        rules = {key: value for key, value in before.rules.items() if key not in called}
        tx.put_table(replace(in_scene(before, parcel.scene), rules=rules | parcel.rules))
    lines = differences(before, tx.table)
    log.write_if_changed(tx, "In step with the GM's scene and rules", *lines)
    return Received(title, lines, parcel.game, own, dump(handed_to(checks, form, own)))


def _receive_characters(
    tx: Transaction, parcel: Parcel, arrivals: list[Character[Any]], lines: list[str]
) -> Received:
    # A player's phone makes characters only under its own id.
    arrivals = [
        replace(each, id=each.id if each.id in tx.party else tx.phone + each.id, as_of=parcel.sent)
        for each in arrivals
    ]
    tx.need(("character", each.id) for each in arrivals)
    with following_renames(tx):
        for arrival in arrivals:
            if held := tx.readable(arrival.id):
                lines += _update(tx, held, arrival) if parcel.updates else []
            elif is_deleted(tx.saved(("character", arrival.id))):
                admit(tx, replace(arrival, id=tx.new_id()))
            else:
                admit(tx, arrival)
        entry = log.write_if_changed(tx, f"Received {_title(arrivals)}", *lines)
    if not entry:
        why = "".join(f" {line}." for line in lines)
        raise RollwiseError(f"This code brings nothing new to {tx.table.name}.{why}", "code")
    told = [*entry.lines, *entry.gm_lines, *entry.own_lines]
    return Received(f"{_title(arrivals)}, for {tx.table.name}", told, parcel.game, arrivals[0].id)


def _update(tx: Transaction, held: Character[Any], arrival: Character[Any]) -> Iterator[str]:
    """A format 1 code is a whole sheet, so it is taken only if nothing has happened here since."""
    if is_earlier(arrival.as_of, held.as_of) or _has_changed_since(tx, held.id, arrival.as_of):
        yield f"{held.name} has changed here since the code was made, and stays"
        return
    sheet = tx.game.sheets.reconcile(arrival.sheet, held.sheet, tx.scene)
    updated = replace(held, name=arrival.name, sheet=sheet, notes=held.notes or arrival.notes)
    if updated != held:
        put_as_written(tx, replace(updated, as_of=arrival.as_of))


def _has_changed_since(tx: Transaction, who: str, time: str) -> bool:
    entries = filter(None, map(tx.readable_entry, tx.newest(who, _LOOK_BACK)))
    return any(is_earlier(time, each.at) and not _was_received(each, who) for each in entries)


def _was_received(entry: Entry, who: str) -> bool:
    return any(each.id == who and (each.after or {}).get("as_of") for each in entry.changes)
