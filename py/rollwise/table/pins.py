"""Checks kept to hand. A pin rolls what it showed, from the present sheets, or says why not."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.game import Plan, Seat
from rollwise.records import dump, load
from rollwise.storage.schema import MOST_PINS, TRAY, Pin
from rollwise.table import log
from rollwise.table.book import Book
from rollwise.table.rolls import NOT_A_CHECK, Rolled, checks_for, read_plan, roll
from rollwise.wording import listed, percent


@dataclass(frozen=True)
class Pinned:
    id: str
    name: str
    note: str
    """Who would roll and with what chance, or why it cannot be rolled now."""


def pin(book: Book, game: str, form: object) -> str:
    shown, pins = read_plan(book, game, form), book.table.pins
    form = _as_pinned(book, game, form)
    if any((each.game, each.form) == (game, form) for each in pins.values()):
        return "That is pinned already."
    if len(pins) >= MOST_PINS:
        raise RollwiseError(f"A table holds up to {MOST_PINS} pins. Remove one first.")
    plan = read_plan(book, game, form)
    place = max((each.place for each in pins.values()), default=-1) + 1
    _keep(book, pins | {book.stamp: Pin(place, plan.title, game, form)})
    if _attempts(plan) == _attempts(shown):
        return f"Pinned: {plan.title}"
    return f"Pinned at {_chance(plan)}, less what was for this roll alone: {plan.title}"


def _attempts(plan: Plan) -> list[object]:
    return [seat.attempt for seat in plan.seats]


def _as_pinned(book: Book, game: str, form: object) -> object:
    if game == TRAY:
        return dump(read_plan(book, game, form).next_form)
    checks = checks_for(book, game)
    return dump(checks.pin(load(form, checks.form, NOT_A_CHECK), book))


def _keep(book: Book, pins: dict[str, Pin]) -> None:
    book.put_table(replace(book.table, pins=pins))


@contextmanager
def following_renames(book: Book) -> Iterator[None]:
    """Round a change to sheets: ties each pin to the rows that it reads before they are renamed.

    That is done when a pin is made, but a sheet may have gained the row since. It is saved after
    the change is logged, so that Undo leaves it be.
    """
    tied = {key: _tied(book, each) for key, each in book.table.pins.items()}
    yield
    if tied != book.table.pins:
        _keep(book, tied)


def _tied(book: Book, pin: Pin) -> Pin:
    try:
        plan = read_plan(book, pin.game, pin.form)
    except RollwiseError:
        return pin
    return replace(pin, name=plan.title, form=_as_pinned(book, pin.game, pin.form))


def _pin(book: Book, key: str) -> Pin:
    if key not in book.table.pins:
        raise RollwiseError("That pin has been removed.")
    return book.table.pins[key]


def unpin(book: Book, pin: str) -> str:
    name = _pinned(book, pin).name
    _keep(book, {key: each for key, each in book.table.pins.items() if key != pin})
    log.write(book, log.draft(book, f"Unpinned {name}"))
    return f"Unpinned {name}. Undo puts it back."


def roll_pin(book: Book, pin: str) -> Rolled:
    kept = _pin(book, pin)
    return roll(book, kept.game, kept.form)


def pin_notes(book: Book, game: str) -> list[Pinned]:
    pins = book.table.pins
    in_order = sorted(pins, key=lambda key: pins[key].place)
    return [_pinned(book, key) for key in in_order if pins[key].game == game]


def _pinned(book: Book, key: str) -> Pinned:
    pin = _pin(book, key)
    try:
        plan = read_plan(book, pin.game, pin.form)
    except RollwiseError as error:
        return Pinned(key, pin.name, error.message)
    names = " against ".join(map(_team, plan.seats))
    return Pinned(key, plan.title, names if pin.game == TRAY else f"{names} · {_chance(plan)}")


def _team(seat: Seat[Any]) -> str:
    helpers = listed([each.name for each in seat.helpers])
    return f"{seat.name} with {helpers}" if helpers else seat.name


def _chance(plan: Plan) -> str:
    return plan.forecast().chance if len(plan.seats) > 1 else percent(plan.seats[0].attempt.chance)
