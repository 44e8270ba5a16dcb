"""What can still happen to a roll once it is made: amending, re-rolling and revealing it."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rollwise.errors import RollwiseError
from rollwise.game import Checks
from rollwise.shown import Offer
from rollwise.storage.schema import TRAY, Entry, Throw
from rollwise.table import log
from rollwise.table.book import Book
from rollwise.table.export import one_line
from rollwise.table.rolls import (
    Asked,
    Rolled,
    checks_for,
    conclude,
    dice_for,
    judged,
    seat_of,
    throw_dice,
)
from rollwise.typed import read_number
from rollwise.wording import percent, signed


@dataclass(frozen=True)
class Reroll:
    label: str
    place: int
    dice: list[Asked]


@dataclass(frozen=True)
class NextSteps:
    number: int
    line: str
    """The result as it is shared."""
    offers: list[Offer] = field(default_factory=list)
    rerolls: list[Reroll] = field(default_factory=list)
    easier: int = 0
    """The amendment that makes it a notch easier, or 0 if it cannot be amended."""


def next_steps(book: Book, number: int) -> NextSteps:
    entry = book.entry(number)
    if not _in_play(book, entry):
        return NextSteps(number, one_line(entry))
    checks = checks_for(book, entry.game)
    book.borrow(("character", who) for who in entry.who if who in book.party)
    offers, rerolls = [], []
    for place, throw in enumerate(entry.throws):
        if throw.verdict.success or (throw.who and throw.who not in book.party):
            continue
        seat = seat_of(checks, throw)
        whose = f"{throw.name}: " if len(entry.throws) > 1 else ""
        if checks.follow_up:
            follow_ups = checks.follow_up(seat, throw.faces[0].value, book)
            offers += [replace(offer, label=whose + offer.label) for offer in follow_ups]
        if _can_reroll(book, checks, throw):
            label = f"{whose}Re-roll for {checks.reroll_price}: {_worth(checks, entry, place)}"
            rerolls.append(Reroll(label, place, dice_for([seat])))
    latest = number == book.table.latest
    easier = checks.easier(seat_of(checks, entry.throws[0]).attempt) if latest else 0
    return NextSteps(number, one_line(entry), offers, rerolls, easier)


def _in_play(book: Book, entry: Entry) -> bool:
    is_check = bool(entry.throws) and entry.game != TRAY
    return is_check and entry.stands and not entry.secret and entry.scene.id == book.scene


def _can_reroll(book: Book, checks: Checks[Any, Any, Any], throw: Throw) -> bool:
    if not checks.pay_for_reroll:
        return False
    try:
        if throw.who:
            checks.pay_for_reroll(book.character(throw.who).sheet)
    except RollwiseError:
        return False
    return True


def _worth(checks: Checks[Any, Any, Any], entry: Entry, place: int) -> str:
    attempt = seat_of(checks, entry.throws[place]).attempt
    if entry.group or len(entry.throws) != 2 or not checks.chance_to_beat:
        return percent(attempt.chance)
    rival = entry.throws[1 - place].verdict.margin
    return f"{percent(checks.chance_to_beat(attempt, rival))} to win"


def amend(book: Book, number: int, by: str, place: int | None = None) -> Rolled:
    """Keep the dice and move the target, of one throw or of all."""
    entry = book.entry(number)
    if number != book.table.latest or not _in_play(book, entry):
        raise RollwiseError("Only the latest roll can be changed. Undo back to it first.")
    checks, amount = checks_for(book, entry.game), read_number(by, "by")
    if not amount:
        raise RollwiseError("Enter how much to add or take away.", "by")
    throws = [replace(throw, kept=True) for throw in entry.throws]
    places = range(len(throws)) if place is None else [_require_place(entry, place)]
    for each in places:
        throw, seat = throws[each], seat_of(checks, throws[each])
        amended = replace(seat, attempt=checks.amend(seat.attempt, amount))
        rejudged = judged(amended, [face.value for face in throw.faces])
        throws[each] = replace(rejudged, entered=throw.entered, kept=True)
    whose = f" for {throws[place].name}" if place is not None and len(throws) > 1 else ""
    successor = _supersede(book, entry, "amended", f"Amended by {signed(amount)}{whose}")
    return Rolled(conclude(book, successor, throws, places).number)


def reroll(book: Book, number: int, place: int, faces: list[str | None] | None = None) -> Rolled:
    entry = book.entry(number)
    failed = entry.throws[_require_place(entry, place)]
    checks = checks_for(book, entry.game)
    if not (checks.pay_for_reroll and _in_play(book, entry)) or failed.verdict.success:
        raise RollwiseError("Only a missed roll of this scene can be re-rolled.")
    if failed.who:
        character = book.character(failed.who)
        book.put_character(replace(character, sheet=checks.pay_for_reroll(character.sheet)))
    throws = [replace(throw, kept=True) for throw in entry.throws]
    [throws[place]] = throw_dice(book, [seat_of(checks, failed)], faces)
    line = f"{failed.name} re-rolled {failed.faces[0].shown} for {checks.reroll_price}"
    return Rolled(
        conclude(book, _supersede(book, entry, "re-rolled", line), throws, [place]).number
    )


def reveal(book: Book, number: int) -> Rolled:
    entry = book.entry(number)
    if not (entry.secret and entry.stands):
        raise RollwiseError("That roll is not a secret.")
    successor = replace(_supersede(book, entry, "revealed", "Rolled in secret"), reveals=True)
    return Rolled(conclude(book, successor, list(entry.throws)).number)


def _require_place(entry: Entry, place: int) -> int:
    if place not in range(len(entry.throws)):
        raise RollwiseError("That roller is not part of this roll.", "place")
    return place


def _supersede(
    book: Book, entry: Entry, how: Literal["amended", "re-rolled", "revealed"], line: str
) -> Entry:
    book.put_entry(replace(entry, replaced=how))
    return replace(log.draft(book, entry.title), game=entry.game, group=entry.group, lines=(line,))
