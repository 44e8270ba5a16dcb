"""What can still happen to a roll once it is made: amending, re-rolling and revealing it."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rollwise.errors import RollwiseError
from rollwise.game import Checks
from rollwise.games import TRAY
from rollwise.names import shortened
from rollwise.odds import chance_of
from rollwise.outcomes import Offer
from rollwise.parsing import read_number
from rollwise.storage.schema import Entry, Throw
from rollwise.storage.timestamps import GM, phone_of
from rollwise.table import log
from rollwise.table.export import one_line
from rollwise.table.permissions import NOT_YOUR_ROLL
from rollwise.table.rolls import (
    Asked,
    Rolled,
    checks_for,
    conclude,
    dice_for,
    judged,
    roller_of,
    throw_dice,
)
from rollwise.table.transaction import Transaction
from rollwise.table.visibility import EntryView, entry_view
from rollwise.wording import listed, signed, whole_percent


@dataclass(frozen=True)
class Reroll:
    label: str
    worth: str
    """What it costs, and its chance."""
    place: int
    dice: list[Asked]
    """To ask for, if the roll was of real dice."""


@dataclass(frozen=True)
class NextSteps:
    entry: EntryView
    line: str
    """The result as it is shared, which a peek does not change."""
    revealable: bool = False
    remarks: list[str] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    rerolls: list[Reroll] = field(default_factory=list)
    easier: int = 0
    """The amendment that makes it a notch easier, or 0 if it cannot be amended."""


def next_steps(tx: Transaction, number: int, peek: bool = False) -> NextSteps:
    entry, public = tx.entry(number), entry_view(tx, number)
    shown = entry_view(tx, number, peek=True) if peek else public
    steps = NextSteps(shown, one_line(public), revealable=entry.secret and entry.stands)
    if not _is_open_check(entry) or entry.scene.id != tx.scene:
        return steps
    checks, in_play = checks_for(tx, entry.game), _in_play(tx, entry)
    tx.need(("character", who) for who in entry.who if who in tx.party)
    for place, throw in enumerate(entry.throws):
        is_here = tx.readable(throw.who) or not throw.who
        if throw.verdict.success or not (is_here and _is_own(tx, entry, throw)):
            continue
        roller = roller_of(checks, throw)
        whose = f"{shortened(throw.name)}: " if len(entry.throws) > 1 else ""
        if checks.follow_up and (due := checks.follow_up(roller, throw.values, tx)):
            steps.remarks.extend(filter(None, [due.text]))
            steps.offers.extend(replace(each, label=whose + each.label) for each in due.offers)
        if in_play and _can_pay(tx, checks, throw) and (worth := _worth(checks, entry, place)):
            note = f"{checks.reroll_price} · {worth}"
            steps.rerolls.append(
                Reroll(f"{whose}Re-roll", note, place, dice_for([roller] * throw.entered))
            )
    amendable = in_play and bool(own_places(tx, entry))
    easier = checks.easier(roller_of(checks, entry.throws[0]).attempt) if amendable else 0
    return replace(steps, easier=easier)


def _is_own(tx: Transaction, entry: Entry, throw: Throw) -> bool:
    return tx.plays(throw.who) if throw.who else tx.phone in (GM, phone_of(entry.id))


def own_places(tx: Transaction, entry: Entry) -> list[int]:
    """The throws that this phone may amend: all of its own roll, or its own part in another."""
    is_own_roll = phone_of(entry.id) == tx.phone and any(map(tx.plays, entry.who))
    throws = enumerate(entry.throws)
    return [place for place, throw in throws if is_own_roll or _is_own(tx, entry, throw)]


def _is_open_check(entry: Entry) -> bool:
    return bool(entry.throws) and entry.game != TRAY and entry.stands and not entry.secret


def _in_play(tx: Transaction, entry: Entry) -> bool:
    """One side of an opposed call is settled once the call is over."""
    call = tx.table.call
    is_settled = entry.against and not (call and call.id in entry.answers)
    is_present = (entry.rolled_in or entry.scene.id) == tx.scene
    return _is_open_check(entry) and is_present and not is_settled


def _can_pay(tx: Transaction, checks: Checks[Any, Any, Any], throw: Throw) -> bool:
    if not checks.pay_for_reroll:
        return False
    try:
        if throw.who:
            checks.pay_for_reroll(tx.character(throw.who).sheet)
    except RollwiseError:
        return False
    return True


def _worth(checks: Checks[Any, Any, Any], entry: Entry, place: int) -> str:
    """What a re-roll could gain, or nothing for a side that has won already, or never could."""
    throw = entry.throws[place]
    attempt = roller_of(checks, throw).attempt
    if entry.group or len(entry.throws) != 2 or not checks.chance_to_beat:
        chance, alone = chance_of(attempt), " to make it" * bool(entry.against)
        return f"{whole_percent(chance)}{alone}" if chance else ""
    rival = entry.throws[1 - place].verdict.margin
    chance = checks.chance_to_beat(attempt, rival)
    return f"{whole_percent(chance)} to win" if chance and throw.verdict.margin <= rival else ""


def amend(tx: Transaction, number: int, by: str, place: int | None = None) -> Rolled:
    """Keep the dice and move the target, of one throw or of all."""
    entry = tx.entry(number)
    if not _in_play(tx, entry):
        raise RollwiseError("Only an open roll of this scene can be changed.")
    checks, amount = checks_for(tx, entry.game), read_number(by, "by")
    if not amount:
        raise RollwiseError("Enter how much to add or take away.", "by")
    throws = [replace(throw, kept=True) for throw in entry.throws]
    own = own_places(tx, entry)
    places = own if place is None else [_require_place(entry, place)]
    if not (places and {*places} <= {*own}):
        raise RollwiseError(NOT_YOUR_ROLL)
    tail = f", amended {signed(amount)}"
    for each in places:
        throw, roller = throws[each], roller_of(checks, throws[each])
        amended = replace(roller, attempt=checks.amend(roller.attempt, amount))
        rejudged = judged(amended, throw.values)
        throws[each] = replace(rejudged, title=throw.title + tail, entered=throw.entered, kept=True)
    names = listed([throws[each].name for each in places])
    whose = f" for {names}" if len(places) < len(throws) else ""
    successor = _supersede(tx, entry, "amended", f"Amended by {signed(amount)}{whose}")
    return conclude(tx, replace(successor, title=entry.title + tail + whose), throws, places)


def reroll(
    tx: Transaction, number: int, place: int, faces: list[str | None] | None = None
) -> Rolled:
    entry = tx.entry(number)
    failed = entry.throws[_require_place(entry, place)]
    checks = checks_for(tx, entry.game)
    if not (checks.pay_for_reroll and _in_play(tx, entry)) or failed.verdict.success:
        raise RollwiseError("Only a missed roll of this scene can be re-rolled.")
    if not _is_own(tx, entry, failed):
        raise RollwiseError(NOT_YOUR_ROLL)
    if failed.who:
        character = tx.character(failed.who)
        tx.put_character(replace(character, sheet=checks.pay_for_reroll(character.sheet)))
    throws = [replace(throw, kept=True) for throw in entry.throws]
    [fresh] = throw_dice(tx, [roller_of(checks, failed)], faces)
    throws[place] = replace(fresh, title=failed.title)
    was = " ".join(face.shown for face in failed.faces)
    line = f"{failed.name} re-rolled {was} for {checks.reroll_price}"
    return conclude(tx, _supersede(tx, entry, "re-rolled", line), throws, [place])


def reveal(tx: Transaction, number: int) -> Rolled:
    entry = tx.entry(number)
    if not (entry.secret and entry.stands):
        raise RollwiseError("That roll is not a secret.")
    late = entry.scene.id != tx.scene
    line = f"Rolled in secret, in scene {entry.scene.number}" if late else "Rolled in secret"
    successor = replace(
        _supersede(tx, entry, "revealed", line),
        reveals=True,
        rolled_in=entry.scene.id if late else "",
        note=entry.note,
    )
    return conclude(tx, successor, list(entry.throws))


def _require_place(entry: Entry, place: int) -> int:
    if place not in range(len(entry.throws)):
        raise RollwiseError("That roller is not part of this roll.", "place")
    return place


def _supersede(
    tx: Transaction, entry: Entry, how: Literal["amended", "re-rolled", "revealed"], line: str
) -> Entry:
    tx.put_entry(replace(entry, replaced=how))
    successor = replace(log.draft(tx, entry.title), game=entry.game, group=entry.group)
    return replace(
        successor,
        lines=(line,),
        consequences=entry.consequences,
        against=entry.against,
        answers=(*entry.answers, entry.id),
    )
