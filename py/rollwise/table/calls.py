"""A check that the GM has called, and its answers from each phone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError, within
from rollwise.outcomes import Contest
from rollwise.records import dump, dump_lean, load
from rollwise.scenes import PreparedCheck
from rollwise.storage.schema import CalledCheck, Entry, Ruling, Side, Throw
from rollwise.table import log
from rollwise.table.answers import answers_to, call_id, counts
from rollwise.table.group import Called, as_called, call_on_some, handed_to, put_to, titled
from rollwise.table.rolls import NOT_A_CHECK, Rolled, conclude, pay, roller_of, throw_dice
from rollwise.table.transaction import Transaction
from rollwise.table.visibility import what_follows
from rollwise.wording import listed


@dataclass(frozen=True)
class Opposition:
    who: str
    form: Any
    defends: bool = True
    """Otherwise it is the party that does."""


@dataclass(frozen=True)
class Answer:
    entry: Entry
    throw: Throw


def call_check(
    tx: Transaction,
    form: object,
    ids: list[str],
    against: Opposition | None = None,
    prepared: PreparedCheck | None = None,
) -> str:
    """NPCs are left out, unless one opposes: a call names everyone in it to the players."""
    players = [
        each.id
        for each in tx.cast(ids)
        if not each.npc and not (against and each.id == against.who)
    ]
    if not players:
        raise RollwiseError("Tick at least one of the players' characters.")
    call_on_some(tx, form, players)
    side, opponent = _side(tx, form, players, (not against.defends) if against else None), None
    side = replace(side, title=titled(side.title, prepared))
    if against:
        if (rival := tx.character(against.who)).hidden:
            raise RollwiseError(f"{rival.name} is hidden, and a call would name them.", "who")
        with within("form"):
            call_on_some(tx, against.form, [against.who])
            opponent = _side(tx, against.form, [against.who], against.defends)
    ending, followed = outcomes(tx), consequences(tx)
    _settle_contests(tx)
    call = CalledCheck(call_id(tx.stamp), side, opponent)
    kept = {call.id: prepared.consequences} if prepared else {}
    tx.put_table(replace(tx.table, call=call, call_consequences=kept))
    lines = (*ending, f"For {listed(list(side.names.values()))}")
    return log.write(
        tx,
        replace(log.draft(tx, f"The GM calls: {title_of(call)}"), lines=lines, gm_lines=followed),
    ).title


def _side(tx: Transaction, form: object, ids: list[str], defends: bool | None) -> Side:
    checks = tx.game.checks
    called, title = as_called(checks, load(form, checks.form, NOT_A_CHECK), tx, ids)
    if defends is not None:
        if not checks.oppose:
            raise RollwiseError(f"{tx.game.title} has no opposed rolls.")
        called = checks.oppose(called, defends)
    called = checks.refresh(called, tx, ids)  # So that it follows a rename.
    return Side(title, dump_lean(called), {each.id: each.name for each in tx.cast(ids)})


def title_of(call: CalledCheck) -> str:
    if not call.opponent:
        return call.side.title
    return f"{call.side.title}, against {listed(list(call.opponent.names.values()))}"


def answers(tx: Transaction, call: CalledCheck) -> dict[str, Answer]:
    """By character."""
    found: dict[str, Answer] = {}
    for entry in answers_to(tx, call.id):
        for throw in entry.throws if counts(tx, entry) else ():
            found.setdefault(throw.who, Answer(entry, throw))
    return found


def waiting(tx: Transaction, call: CalledCheck) -> list[str]:
    """Those still to roll whom this phone may roll for."""
    own = [who for side in call.sides for who in side.names if who in tx.party and tx.plays(who)]
    answered = answers(tx, call) if own else {}
    return [who for who in own if who not in answered]


def side_of(call: CalledCheck, who: str) -> Side:
    return call.opponent if call.opponent and who in call.opponent.names else call.side


def name_in(tx: Transaction, call: CalledCheck, who: str) -> str:
    """As they are called now, if this phone has their sheet."""
    return line.name if (line := tx.roster.line(who)) else side_of(call, who).names[who]


def form_for(tx: Transaction, call: CalledCheck, who: str) -> Any:
    checks = tx.game.checks
    return dump(handed_to(checks, load(side_of(call, who).form, checks.form, NOT_A_CHECK), who))


def asked_of(tx: Transaction, call: CalledCheck, ids: Sequence[str], form: object = None) -> Called:
    """`form` is the call with a player's own choices, such as what they spend."""
    side = side_of(call, ids[0]) if ids else call.side
    called = load(form or side.form, tx.game.checks.form, NOT_A_CHECK)
    return put_to(tx, side.title, called, [who for who in ids if who in side.names])


def consequences(tx: Transaction) -> tuple[str, ...]:
    """The GM's prepared lines, for those who have answered."""
    call = tx.table.call
    if not call or call.id not in tx.table.call_consequences:
        return ()
    answered = answers(tx, call)
    ruled = rulings(tx, call, answered)
    went = [
        (
            each.throw.name,
            ruled.get(who, Ruling("")).won if call.opponent else each.throw.verdict.success,
        )
        for who, each in answered.items()
        if who in call.side.names
    ]
    return what_follows(tx.table.call_consequences[call.id], went)


def _current(tx: Transaction, call: str) -> CalledCheck:
    if not tx.table.call or tx.table.call.id != call:
        raise RollwiseError("The GM has moved on from that call.")
    return tx.table.call


def to_roll(tx: Transaction, call: str, ids: Sequence[str], form: object = None) -> Called:
    current = _current(tx, call)
    left = waiting(tx, current)
    called = asked_of(tx, current, [who for who in ids if who in left], form)
    return called.require_someone("That has been rolled already.")


def answer_call(
    tx: Transaction,
    call: str,
    ids: list[str],
    form: object = None,
    faces: list[str | None] | None = None,
) -> Rolled:
    called = to_roll(tx, call, ids, form)
    for plan in called.plans.values():
        pay(tx, plan)
    entry = replace(
        log.draft(tx, called.title),
        game=tx.table.game,
        group=len(called.plans) > 1,
        answers=(call,),
        against=_other_side(_current(tx, call), ids[0]),
    )
    return conclude(tx, entry, throw_dice(tx, called.rollers, faces))


def _other_side(call: CalledCheck, who: str) -> str:
    others = [side for side in call.sides if who not in side.names]
    return listed([name for side in others for name in side.names.values()])


def contests(tx: Transaction, call: CalledCheck, answered: dict[str, Answer]) -> dict[str, Contest]:
    """By character, how it went against the opponent, once both have rolled."""
    checks = tx.game.checks
    rivals = [
        answered[who] for who in (call.opponent.names if call.opponent else ()) if who in answered
    ]
    pairs = {
        who: (answered[who].throw, rival.throw)
        for rival in rivals
        for who in call.side.names
        if who in answered
    }
    return {
        who: checks.compare([roller_of(checks, t) for t in pair], [t.values for t in pair])
        for who, pair in pairs.items()
        if checks.compare
    }


def rulings(tx: Transaction, call: CalledCheck, answered: dict[str, Answer]) -> dict[str, Ruling]:
    """The same as each side sees it. An opponent who has won only some has neither won nor lost."""
    found: dict[str, Ruling] = {}
    so_far = contests(tx, call, answered)
    for rival in call.opponent.names if call.opponent and so_far else ():
        theirs = []
        for who, contest in so_far.items():
            found[who] = _ruling(contest, 0, answered[rival].throw.name)
            theirs.append(_ruling(contest, 1, answered[who].throw.name))
        won = [each.won for each in theirs]
        of_all = Ruling(
            f"Beats {won.count(True)} of {len(won)}", won[0] if len(set(won)) == 1 else None
        )
        found[rival] = theirs[0] if len(theirs) == 1 else of_all
    return found


def _ruling(contest: Contest, side: int, other: str) -> Ruling:
    if contest.winner is None:
        return Ruling(f"Draws with {other}")
    won = contest.winner == side
    return Ruling(f"{'Beats' if won else 'Loses to'} {other} {contest.margin}".strip(), won)


def _settle_contests(tx: Transaction) -> None:
    """The two sides are entries of their own, so each is told how it went."""
    if not (call := tx.table.call) or not call.opponent:
        return
    answered = answers(tx, call)
    ruled = rulings(tx, call, answered)
    for entry in {each.entry.number: each.entry for each in answered.values()}.values():
        own = {throw.who: ruled[throw.who] for throw in entry.throws if throw.who in ruled}
        tx.put_entry(replace(entry, contests=own))


def outcomes(tx: Transaction) -> list[str]:
    """For the log."""
    call = tx.table.call
    if not (call and call.opponent):
        return []
    rival = listed(list(call.opponent.names.values()))
    won = contests(tx, call, answers(tx, call))
    return [f"{call.side.names[who]} against {rival}: {each.text}" for who, each in won.items()]


def end_call(tx: Transaction, call: str) -> None:
    entry = log.draft(tx, f"Done: {title_of(_current(tx, call))}")
    entry = replace(entry, lines=tuple(outcomes(tx)), gm_lines=consequences(tx))
    _settle_contests(tx)
    tx.put_table(replace(tx.table, call=None, call_consequences={}))
    log.write(tx, entry)
