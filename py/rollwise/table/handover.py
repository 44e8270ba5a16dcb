"""Passing characters and called checks from one phone to another."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.games import game_named
from rollwise.records import dump, dump_lean, load
from rollwise.storage import codes
from rollwise.storage.schema import MOST_CHARACTERS, Scene, Table, require_rules
from rollwise.table import log
from rollwise.table.book import Book
from rollwise.table.party import seat
from rollwise.table.rolls import NOT_A_CHECK, checks_for
from rollwise.table.tables import differences
from rollwise.wording import counted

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


@dataclass(frozen=True)
class Received:
    title: str
    lines: list[str]
    game: str
    who: str = ""
    form: Any = None
    """A called check, ready to roll."""
    ask_first: bool = True


def share_characters(book: Book, ids: list[str], address: str) -> Handover:
    cast = book.cast(ids)
    if not cast:
        raise RollwiseError("There is nobody to hand over.")
    sheets = tuple(dump(replace(each, as_of="")) for each in cast)
    title = cast[0].name if len(cast) == 1 else counted(len(cast), "character")
    return _hand_over(title, replace(_parcel(book), characters=sheets), address)


def share_check(book: Book, form: object, ids: list[str], address: str) -> Handover:
    checks = book.game.checks
    called, title = checks.call(load(form, checks.form, NOT_A_CHECK), book, ids)
    return _hand_over(title, replace(_parcel(book), check=dump_lean(called)), address)


def _parcel(book: Book) -> Parcel:
    table = book.table
    return Parcel(table.game, table.name, book.now, table.scene, table.rules)


def _hand_over(title: str, parcel: Parcel, address: str) -> Handover:
    code = codes.pack(dump_lean(parcel))
    link = f"{address}#{code}"
    qr = link if len(link) <= _LONGEST_QR_LINK else code if len(code) <= _LONGEST_QR_CODE else ""
    return Handover(title, code, link, qr)


def receive(book: Book, code: str, who: str = "") -> Received:
    """The page shows this answer first, and saves its commit only when told to."""
    parcel = load(codes.unpack(code), Parcel, codes.DAMAGED)
    checks_for(book, parcel.game)
    if parcel.check is not None:
        return _receive_check(book, parcel, who)
    if not 0 < len(parcel.characters) <= MOST_CHARACTERS:
        raise RollwiseError(codes.DAMAGED, "code")
    return _receive_characters(book, parcel)


def _receive_check(book: Book, parcel: Parcel, who: str) -> Received:
    checks, before = checks_for(book, parcel.game), book.table
    form = load(parcel.check, checks.form, codes.DAMAGED)
    _, title = checks.call(form, book, [])
    own = who if who in book.party else ""
    called = {rule.key for rule in game_named(parcel.game).table_rules}
    rules = {key: value for key, value in before.rules.items() if key not in called} | parcel.rules
    book.put_table(replace(before, scene=parcel.scene, rules=rules))
    lines = differences(before, book.table)
    log.write_if_changed(book, "In step with the GM's scene and rules", *lines)
    rewinds = parcel.scene.number < before.scene.number
    lines += ["This may be an old call: it is from an earlier scene."] if rewinds else []
    return Received(title, lines, parcel.game, own, dump(checks.hand_to(form, own)), rewinds)


def _receive_characters(book: Book, parcel: Parcel) -> Received:
    kind = game_named(parcel.game).sheets.kind
    arrivals = [load(record, kind, codes.DAMAGED) for record in parcel.characters]
    lines = []
    if not book.table.game:
        book.begin(Table(book.stamp, parcel.table, parcel.game, parcel.rules, parcel.scene))
        lines.append(f"Starts a table called {parcel.table}")
    book.borrow(("character", each.id) for each in arrivals if each.id in book.party)
    for character in arrivals:
        arrival = replace(character, as_of=parcel.sent)
        if held := book.readable(character.id):
            if _earlier(parcel.sent, held.as_of):
                lines.append(f"Take care: this is older than the {held.name} that you have")
            if reconcile := book.game.sheets.reconcile:
                arrival = replace(arrival, sheet=reconcile(arrival.sheet, held.sheet, book.scene))
            facts = book.game.sheets.facts
            if arrival.sheet != held.sheet and facts(arrival.sheet) == facts(held.sheet):
                lines.append(f"{held.name}: only the count of repeats or the order differs")
        seat(book, arrival)
    title = arrivals[0].name if len(arrivals) == 1 else counted(len(arrivals), "character")
    entry = log.write_if_changed(book, f"Received {title}", *lines)
    lines = list(entry.lines) if entry else []
    return Received(title, lines or ["Nothing differs."], parcel.game, arrivals[0].id)


def _earlier(time: str, other: str) -> bool:
    try:
        return datetime.fromisoformat(time) < datetime.fromisoformat(other)
    except (ValueError, TypeError):
        return False  # A sheet that was made here has no such time.
