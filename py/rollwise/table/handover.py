"""Passing characters and called checks from one phone to another."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from rollwise.errors import NewerError, RollwiseError
from rollwise.game import Character
from rollwise.games import game_named
from rollwise.names import unused_name
from rollwise.records import dump, dump_lean, load
from rollwise.storage import codes
from rollwise.storage.migrations import Kind, as_old_as, marked, read
from rollwise.storage.schema import Scene, Table, require_rules
from rollwise.table import log
from rollwise.table.group import as_called, handed_to
from rollwise.table.party import admit
from rollwise.table.pins import following_renames
from rollwise.table.rolls import NOT_A_CHECK, checks_for
from rollwise.table.tables import differences, in_scene
from rollwise.table.transaction import Transaction
from rollwise.times import is_earlier
from rollwise.wording import counted

Value = TypeVar("Value")

# What fits 73 and 105 modules a side. The second gives 3 px a module on a 360 px screen.
_LONGEST_QR_LINK = 450
_LONGEST_QR_CODE = 1_460


@dataclass(frozen=True)
class Parcel:
    game: str
    table: str
    sent: str
    scene: Scene
    rules: dict[str, int] = field(default_factory=dict)
    characters: tuple[Any, ...] = ()
    notes: bool = False
    """The sender chose to send the characters' notes."""
    check: Any = None

    def __post_init__(self) -> None:
        require_rules(self.rules)


@dataclass(frozen=True)
class Handover:
    title: str
    code: str
    link: str
    qr: str
    """The link, which any camera opens; else the bare code; else nothing, and it goes as a file."""
    has_notes: bool = False
    """There are notes that the sender could choose to send."""


@dataclass(frozen=True)
class Received:
    title: str
    lines: list[str]
    game: str
    who: str = ""
    form: Any = None
    """A called check, ready to roll."""
    ask_first: bool = True


def share_characters(
    tx: Transaction, ids: list[str], address: str, notes: bool = False
) -> Handover:
    cast = tx.cast(ids)
    if not cast:
        raise RollwiseError("There is nobody to hand over.")
    sent = (replace(each, as_of="", notes=each.notes if notes else "") for each in cast)
    sheets = tuple(dump_lean(each) for each in sent)
    title = cast[0].name if len(cast) == 1 else counted(len(cast), "character")
    parcel = replace(_parcel(tx), characters=sheets, notes=notes)
    handover = _hand_over(f"Handing over {title}", parcel, address)
    return replace(handover, has_notes=any(each.notes for each in cast))


def share_check(tx: Transaction, form: object, ids: list[str], address: str) -> Handover:
    checks = tx.game.checks
    called, title = as_called(checks, load(form, checks.form, NOT_A_CHECK), tx, ids)
    return _hand_over(title, replace(_parcel(tx), check=dump_lean(called)), address)


def _parcel(tx: Transaction) -> Parcel:
    table = tx.table
    return Parcel(table.game, table.name, tx.now, table.scene, table.rules)


def _hand_over(title: str, parcel: Parcel, address: str) -> Handover:
    code = codes.pack(marked(dump_lean(parcel), parcel.game))
    link = f"{address}#{code}"
    qr = link if len(link) <= _LONGEST_QR_LINK else code if len(code) <= _LONGEST_QR_CODE else ""
    return Handover(title, code, link, qr)


def receive(tx: Transaction, code: str, who: str = "", taken: tuple[str, ...] = ()) -> Received:
    """The page shows this answer first, and saves its commit only when told to.

    `taken` is the names of this phone's tables, in case the code starts another.
    """
    envelope, sheets = codes.unpack(code)
    parcel = _read("parcel", envelope, Parcel)
    checks_for(tx, parcel.game)
    if parcel.check is not None:
        return _receive_check(tx, parcel, who)
    kind = game_named(parcel.game).sheets.kind
    arrivals = [_read("character", as_old_as(envelope, each), kind, parcel.game) for each in sheets]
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
    checks, before = checks_for(tx, parcel.game), tx.table
    form = load(parcel.check, checks.form, codes.DAMAGED)
    _, title = as_called(checks, form, tx, [])
    own = who if who in tx.party else ""
    called = {rule.key for rule in game_named(parcel.game).table_rules}
    rules = {key: value for key, value in before.rules.items() if key not in called} | parcel.rules
    tx.put_table(replace(in_scene(before, parcel.scene), rules=rules))
    lines = differences(before, tx.table)
    log.write_if_changed(tx, "In step with the GM's scene and rules", *lines)
    rewinds = parcel.scene.number < before.scene.number
    lines += ["This may be an old call: it is from an earlier scene."] if rewinds else []
    return Received(title, lines, parcel.game, own, dump(handed_to(checks, form, own)), rewinds)


def _receive_characters(
    tx: Transaction, parcel: Parcel, arrivals: list[Character[Any]], lines: list[str]
) -> Received:
    tx.need(("character", each.id) for each in arrivals if each.id in tx.party)
    title = arrivals[0].name if len(arrivals) == 1 else counted(len(arrivals), "character")
    with following_renames(tx):
        for character in arrivals:
            arrival = replace(character, as_of=parcel.sent)
            if held := tx.readable(character.id):
                arrival = _in_place_of(held, arrival, tx, notes=parcel.notes)
                lines += _remarks(held, arrival, tx)
            admit(tx, arrival)
        entry = log.write_if_changed(tx, f"Received {title}", *lines)
    lines = list(entry.lines) if entry else []
    return Received(title, lines or ["Nothing differs."], parcel.game, arrivals[0].id)


def _in_place_of(
    held: Character[Any], arrival: Character[Any], tx: Transaction, *, notes: bool
) -> Character[Any]:
    """Notes here give way only to ones that the sender chose. A format 1 code has them unasked."""
    if held.notes and not (notes and arrival.notes):
        arrival = replace(arrival, notes=held.notes)
    return replace(arrival, sheet=tx.game.sheets.reconcile(arrival.sheet, held.sheet, tx.scene))


def _remarks(held: Character[Any], arrival: Character[Any], tx: Transaction) -> Iterator[str]:
    if is_earlier(arrival.as_of, held.as_of):
        yield f"Take care: this is older than the {held.name} that you have"
    if held.notes and arrival.notes != held.notes:
        yield f"Take care: the sender's notes replace yours on {held.name}"
    facts = tx.game.sheets.all_facts
    if arrival.sheet != held.sheet and facts(arrival.sheet) == facts(held.sheet):
        yield f"{held.name}: only the count of repeats or the order differs"
