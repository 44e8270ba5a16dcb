"""The turn order, once initiative has been rolled."""

from collections.abc import Sequence
from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.storage.turns import Combatant, Turns
from rollwise.table import log
from rollwise.table.conditions import count_down, end_counted, is_out
from rollwise.table.transaction import Transaction


def under_way(tx: Transaction) -> Turns:
    if not tx.table.turns:
        raise RollwiseError("Nobody is taking turns.")
    return tx.table.turns


def put_turns(tx: Transaction, turns: Turns | None) -> None:
    if turns and not is_hidden(tx, turns.current):
        turns = replace(turns, seen=turns.current, seen_round=turns.round)
    tx.put_table(replace(tx.table, turns=turns))


def is_hidden(tx: Transaction, who: str) -> bool:
    """So is a sheet that cannot be read, which may be."""
    character = tx.readable(who)
    return not character or character.hidden


def acts(tx: Transaction, combatant: Combatant) -> bool:
    return combatant.who in tx.party and (combatant.included or not is_out(tx, combatant.who))


def name_of(tx: Transaction, who: str) -> str:
    return line.name if (line := tx.roster.line(who)) else "Someone who has gone"


def next_turn(tx: Transaction) -> str:
    """Gives whose it is. The log shows only a new round, or a condition that has ended."""
    before = under_way(tx)
    if not any(acts(tx, each) for each in _with_sheets(tx, before)):
        raise RollwiseError("Everyone is out. End the turns, or include someone.")
    put_turns(tx, _advanced(tx, before))
    _log(tx, before, f"{name_of(tx, under_way(tx).current)}'s turn")
    return under_way(tx).current


def _with_sheets(tx: Transaction, turns: Turns) -> tuple[Combatant, ...]:
    tx.need(("character", who) for who in turns.ids)
    return turns.order


def _advanced(tx: Transaction, turns: Turns, without: str = "") -> Turns:
    """The turns of any who are passed over end too, and with the round those of any onlookers."""
    order, done = _with_sheets(tx, turns), (*turns.done, turns.current)

    def up_to_the_next(queue: Sequence[Combatant]) -> tuple[list[str], str]:
        able = (n for n, each in enumerate(queue) if each.who != without and acts(tx, each))
        place = next(able, len(queue))
        return [each.who for each in queue[:place]], queue[place].who if queue[place:] else ""

    passed, current = up_to_the_next([each for each in order if each.who not in done])
    count_down(tx, [turns.current, *passed])
    if current:
        return replace(turns, current=current, done=(*done, *passed))
    count_down(tx, sorted({each.id for each in tx.in_scene} - {*turns.ids}))
    passed, current = up_to_the_next(order)
    if not current:  # Everyone who is left is out.
        passed, current = [], next(who for who in turns.ids if who != without)
    count_down(tx, passed)
    return replace(turns, current=current, round=turns.round + 1, done=tuple(passed))


def _log(tx: Transaction, before: Turns, title: str) -> None:
    """`title` may name a hidden NPC, and so is only for a step that stays on this phone."""
    now = under_way(tx)
    told = {audience for audience, _ in log.describe_sheets(tx, tx.changes())}
    if now.seen_round != before.seen_round:
        log.write(tx, log.draft(tx, f"Round {now.seen_round}"), "table")
    elif told:
        log.write(tx, log.draft(tx, "A condition ends"), "table" if "table" in told else "gm")
    else:
        log.write(tx, replace(log.draft(tx, title), quiet=True), "phone")


def _combatant(turns: Turns, who: str) -> Combatant:
    if who not in turns.ids:
        raise RollwiseError("They are no longer in the turn order.")
    return turns.order[turns.ids.index(who)]


def drop(tx: Transaction, who: str) -> None:
    """Take someone out of the order, if they are in it. Their turn goes to the next."""
    if not (turns := tx.table.turns) or who not in turns.ids:
        return None
    if len(turns.order) == 1:
        return put_turns(tx, None)
    turns = _advanced(tx, turns, without=who) if turns.current == who else turns
    return put_turns(tx, replace(turns, order=tuple(e for e in turns.order if e.who != who)))


def leave_turns(tx: Transaction, who: str) -> str:
    _combatant(under_way(tx), who)
    title = f"{name_of(tx, who)} leaves the turn order"
    drop(tx, who)
    return log.write(tx, log.draft(tx, title), "gm" if is_hidden(tx, who) else "table").title


def move_in_turns(tx: Transaction, who: str, by: int) -> None:
    """It stays the same character's turn."""
    turns = under_way(tx)
    order, combatant = list(turns.order), _combatant(turns, who)
    place = max(order.index(combatant) + by, 0)
    order.remove(combatant)
    order.insert(place, combatant)
    put_turns(tx, replace(turns, order=tuple(order)))
    if tx.has_changed:
        _log(tx, turns, f"{name_of(tx, who)} goes {'earlier' if by < 0 else 'later'}")


def include_in_turns(tx: Transaction, who: str, on: bool) -> None:
    turns = under_way(tx)
    changed = replace(_combatant(turns, who), included=on)
    order = tuple(changed if each.who == who else each for each in turns.order)
    put_turns(tx, replace(turns, order=order))
    _log(tx, turns, f"{name_of(tx, who)} is {'included' if on else 'passed over'}")


def end_turns(tx: Transaction) -> str:
    """Conditions that are counted in rounds end with them."""
    turns = under_way(tx)
    end_counted(tx, list(dict.fromkeys([*turns.ids, *(each.id for each in tx.in_scene)])))
    put_turns(tx, None)
    return log.write(tx, log.draft(tx, f"Turns end in round {turns.seen_round}"), "table").title


def hide(tx: Transaction, who: str, hidden: bool) -> str:
    character = tx.character(who)
    if not character.npc:
        raise RollwiseError("Only an NPC can be hidden.")
    tx.put_character(replace(character, hidden=hidden))
    put_turns(tx, tx.table.turns)
    log.write_if_changed(tx, title := f"{character.name} is {'hidden' if hidden else 'in sight'}")
    return title
