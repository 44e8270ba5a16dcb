"""Checks kept to hand. A pin holds the form, so it always rolls with the sheet as it is now."""

from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.records import dump
from rollwise.storage.schema import MOST_PINS, TRAY, Pin
from rollwise.table.book import Book
from rollwise.table.rolls import read_plan
from rollwise.wording import percent


def pin(book: Book, game: str, form: object) -> str:
    plan, pins = read_plan(book, game, form), book.table.pins
    form = dump(plan.next_form)  # A pin never spends Energy or Ki.
    if any((each.game, each.form) == (game, form) for each in pins):
        return "That is pinned already."
    if len(pins) >= MOST_PINS:
        raise RollwiseError(f"A table holds up to {MOST_PINS} pins. Remove one first.")
    book.put_table(replace(book.table, pins=(*pins, Pin(book.stamp, plan.title, game, form))))
    return f"Pinned: {plan.title}"


def unpin(book: Book, pin: str) -> None:
    pins = tuple(each for each in book.table.pins if each.id != pin)
    book.put_table(replace(book.table, pins=pins))


def pin_notes(book: Book, game: str) -> dict[str, str]:
    """For each pin, who would roll and with what chance, or why it cannot be rolled now."""
    return {each.id: _note(book, each) for each in book.table.pins if each.game == game}


def _note(book: Book, pin: Pin) -> str:
    try:
        plan = read_plan(book, pin.game, pin.form)
    except RollwiseError as error:
        return error.message
    names = " against ".join(seat.name for seat in plan.seats)
    if pin.game == TRAY:
        return names
    chance = (
        plan.forecast().chance if len(plan.seats) > 1 else percent(plan.seats[0].attempt.chance)
    )
    return f"{names} · {chance}"
