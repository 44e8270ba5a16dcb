"""Checks kept to hand. A pin rolls what it showed, from the present sheets, or says why not."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.game import Plan, Roller
from rollwise.games import TRAY
from rollwise.names import read_name
from rollwise.odds import chance_of
from rollwise.records import dump, load
from rollwise.storage.schema import MOST_PINS, Pin
from rollwise.table import log
from rollwise.table.rolls import NOT_A_CHECK, Rolled, checks_for, read_plan, roll
from rollwise.table.transaction import Transaction
from rollwise.wording import listed, whole_percent


@dataclass(frozen=True)
class Pinned:
    id: str
    name: str
    note: str
    """Who would roll and with what chance, or why it cannot be rolled now."""
    title: str


def pin(tx: Transaction, game: str, form: object) -> str:
    shown, pins = read_plan(tx, game, form), tx.table.pins
    form = _as_pinned(tx, game, form)
    if any((each.game, each.form) == (game, form) for each in pins.values()):
        return "That is pinned already."
    if len(pins) >= MOST_PINS:
        raise RollwiseError(f"A table holds up to {MOST_PINS} pins. Remove one first.")
    plan = read_plan(tx, game, form)
    place = max((each.place for each in pins.values()), default=-1) + 1
    _keep(tx, pins | {tx.stamp: Pin(place, plan.title, game, form)})
    if _attempts(plan) == _attempts(shown):
        return f"Pinned: {plan.title}"
    return f"Pinned at {_chance(plan)}, less what was for this roll alone: {plan.title}"


def _attempts(plan: Plan) -> list[object]:
    return [roller.attempt for roller in plan.rollers]


def _as_pinned(tx: Transaction, game: str, form: object) -> object:
    if game == TRAY:
        return dump(read_plan(tx, game, form).next_form)
    checks = checks_for(tx, game)
    return dump(checks.pin(load(form, checks.form, NOT_A_CHECK), tx))


def _keep(tx: Transaction, pins: dict[str, Pin]) -> None:
    tx.put_table(replace(tx.table, pins=pins))


@contextmanager
def following_renames(tx: Transaction) -> Iterator[None]:
    """Round a change to sheets: ties each pin to the rows that it reads before they are renamed.

    That is done when a pin is made, but a sheet may have gained the row since. It is saved after
    the change is logged, so that Undo leaves it be.
    """
    tied = {key: _tied(tx, each) for key, each in tx.table.pins.items()}
    yield
    if tied != tx.table.pins:
        _keep(tx, tied)


def _tied(tx: Transaction, pin: Pin) -> Pin:
    try:
        plan = read_plan(tx, pin.game, pin.form)
    except RollwiseError:
        return pin
    return replace(pin, name=plan.title, form=_as_pinned(tx, pin.game, pin.form))


def pin_at(tx: Transaction, key: str) -> Pin:
    if key not in tx.table.pins:
        raise RollwiseError("That pin has been removed.")
    return tx.table.pins[key]


def unpin(tx: Transaction, pin: str) -> str:
    name = pinned(tx, pin).name
    _keep(tx, {key: each for key, each in tx.table.pins.items() if key != pin})
    log.write(tx, log.draft(tx, f"Unpinned {name}"))
    return f"Unpinned {name}. Undo puts it back."


def name_pin(tx: Transaction, pin: str, name: str) -> None:
    """With no name, it goes by what it rolls."""
    named = replace(pin_at(tx, pin), label=read_name(name, "name", required=False))
    _keep(tx, tx.table.pins | {pin: named})


def move_pin(tx: Transaction, pin: str, by: int) -> None:
    pins, order = tx.table.pins, in_order(tx, pin_at(tx, pin).game)
    order.insert(max(order.index(pin) + by, 0), order.pop(order.index(pin)))
    _keep(tx, pins | {key: replace(pins[key], place=place) for place, key in enumerate(order)})


def in_order(tx: Transaction, game: str) -> list[str]:
    pins = tx.table.pins
    return sorted((key for key in pins if pins[key].game == game), key=lambda key: pins[key].place)


def roll_pin(tx: Transaction, pin: str, secret: bool = False) -> Rolled:
    kept = pin_at(tx, pin)
    form = kept.form | {"name": kept.label} if kept.game == TRAY else kept.form
    return roll(tx, kept.game, form, secret=secret)


def pin_notes(tx: Transaction, game: str) -> list[Pinned]:
    return [pinned(tx, key) for key in in_order(tx, game)]


def pinned(tx: Transaction, key: str) -> Pinned:
    pin = pin_at(tx, key)
    try:
        plan = read_plan(tx, pin.game, pin.form)
    except RollwiseError as error:
        return Pinned(key, pin.label or pin.name, error.message, pin.name)
    names = " against ".join(map(_team, plan.rollers))
    note = names if pin.game == TRAY else f"{names} · {_chance(plan)}"
    return Pinned(key, pin.label or plan.title, note, plan.title)


def _team(roller: Roller[Any]) -> str:
    helpers = listed([each.name for each in roller.helpers])
    return f"{roller.name} with {helpers}" if helpers else roller.name


def _chance(plan: Plan) -> str:
    return (
        plan.forecast().rounded
        if len(plan.rollers) > 1
        else whole_percent(chance_of(plan.rollers[0].attempt))
    )
