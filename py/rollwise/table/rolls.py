"""A check from its form to its entry in the log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.game import Checks, Plan, Roller
from rollwise.games import TRAY, game_named
from rollwise.odds import chance_of
from rollwise.outcomes import Forecast
from rollwise.records import dump, dump_lean, load
from rollwise.storage.schema import Entry, Face, Throw
from rollwise.table import log
from rollwise.table.transaction import Transaction
from rollwise.tray import play as tray
from rollwise.wording import counted

NOT_A_CHECK = "That is not a check that this version of Rollwise can read."


@dataclass(frozen=True)
class Asked:
    """A die that the pad asks for."""

    roller: str
    name: str
    die: Die


class MoreDiceError(RollwiseError):
    """Real dice have shown faces that roll again."""

    def __init__(self, dice: list[Asked]) -> None:
        rolls = "rolls" if len(dice) == 1 else "roll"
        again = f"{counted(len(dice), 'die', 'dice')} {rolls} again."
        super().__init__(f"{again} Add what that shows after the other faces.", "faces")
        self.dice = dice


@dataclass(frozen=True)
class Preview:
    title: str
    forecast: Forecast


@dataclass(frozen=True)
class Rolled:
    number: int
    next_form: Any = None
    carried: Sequence[str] = ()
    """The fields of `next_form` that last only as long as it is the same check."""


def checks_for(tx: Transaction, game: str) -> Checks[Any, Any, Any]:
    chosen = game_named(game)
    if tx.table.game not in ("", game):
        raise RollwiseError(
            f"That is for {chosen.title}, and this table plays {tx.game.title}. "
            "Tap the table's name to open another."
        )
    return chosen.checks


def read_plan(tx: Transaction, game: str, form: object) -> Plan:
    if game == TRAY:
        return tray.plan(load(form, tray.TrayForm, NOT_A_CHECK), tx)
    checks = checks_for(tx, game)
    return checks.plan(load(form, checks.form, NOT_A_CHECK), tx)


def preview(tx: Transaction, game: str, form: object) -> Preview:
    plan = read_plan(tx, game, form)
    return Preview(plan.title, plan.forecast())


def dice_for(rollers: Sequence[Roller[Any]]) -> list[Asked]:
    return [Asked(roller.name, die.name, die) for roller in rollers for die in roller.attempt.dice]


def roll(
    tx: Transaction,
    game: str,
    form: object,
    faces: list[str | None] | None = None,
    secret: bool = False,
) -> Rolled:
    """`faces` are what real dice showed. The app rolls any that is None."""
    plan = read_plan(tx, game, form)
    pay(tx, plan)
    entry = replace(log.draft(tx, plan.title), game=game, secret=secret)
    rolled = conclude(tx, entry, throw_dice(tx, plan.rollers, faces))
    carried = [] if game == TRAY else carried_by(checks_for(tx, game))
    return replace(rolled, next_form=dump(plan.next_form or form), carried=carried)


def pay(tx: Transaction, plan: Plan) -> None:
    for character in plan.paid:
        tx.put_character(character)
    if plan.anyone:
        tx.put_table(replace(tx.table, anyone={**tx.anyone, **plan.anyone}))


def carried_by(checks: Checks[Any, Any, Any]) -> list[str]:
    return sorted({path for paths in checks.ends_with.values() for path in paths})


def throw_dice(
    tx: Transaction, rollers: Sequence[Roller[Any]], typed: list[str | None] | None
) -> list[Throw]:
    """`typed` has everyone's first dice, and then, round by round, those that roll again."""
    asked = [(at, die) for at, roller in enumerate(rollers) for die in roller.attempt.dice]
    typed = [None] * len(asked) if typed is None else typed
    if len(typed) < len(asked):
        raise _wrong_count(len(asked))
    entered = [set[bool]() for _ in rollers]
    for (at, _), text in zip(asked, typed, strict=False):
        entered[at].add(text is not None)
    if any(len(each) > 1 for each in entered):
        raise RollwiseError("Enter all of one roll's dice, or let the app roll them.", "faces")
    faces, start = [list[int]() for _ in rollers], 0
    while asked:
        if missing := asked[len(typed) - start :]:
            raise MoreDiceError(
                [Asked(rollers[at].name, f"{die.name} again", die) for at, die in missing]
            )
        for place, (at, die) in enumerate(asked, start):
            faces[at].append(_face(tx, die, typed[place], place))
        start, asked = start + len(asked), []
        for at, roller in enumerate(rollers):
            while (more := _to_come(roller, faces[at])) and True not in entered[at]:
                faces[at] += map(tx.roll, more)
            asked += ((at, die) for die in more)
    if start < len(typed):
        raise _wrong_count(start)
    throws = zip(rollers, faces, entered, strict=True)
    return [replace(judged(roller, own), entered=True in how) for roller, own, how in throws]


def _wrong_count(count: int) -> RollwiseError:
    return RollwiseError(f"This roll takes {counted(count, 'die', 'dice')}.", "faces")


def _dice_thrown(roller: Roller[Any], faces: Sequence[int]) -> Sequence[Die]:
    attempt = roller.attempt
    dice: Sequence[Die] = attempt.dice_for(faces) if hasattr(attempt, "dice_for") else attempt.dice
    return dice


def _to_come(roller: Roller[Any], faces: Sequence[int]) -> Sequence[Die]:
    return _dice_thrown(roller, faces)[len(faces) :]


def _face(tx: Transaction, die: Die, typed: str | None, place: int) -> int:
    return tx.roll(die) if typed is None else die.read(typed, f"faces.{place}")


def judged(roller: Roller[Any], faces: Sequence[int]) -> Throw:
    attempt, dice = roller.attempt, _dice_thrown(roller, faces)
    verdict = attempt.judge(faces)
    shown = (Face(die, face, die.show(face)) for die, face in zip(dice, faces, strict=True))
    throw = Throw(
        roller.name, attempt.title, tuple(shown), verdict, roller.who, helpers=roller.helpers
    )
    if verdict.success is None:
        return throw
    return replace(throw, chance=float(chance_of(attempt)), attempt=dump_lean(attempt))


def roller_of(checks: Checks[Any, Any, Any], throw: Throw) -> Roller[Any]:
    return Roller(
        throw.who, throw.name, load(throw.attempt, checks.attempt, NOT_A_CHECK), throw.helpers
    )


def conclude(
    tx: Transaction, entry: Entry, throws: list[Throw], changed: Sequence[int] | None = None
) -> Rolled:
    """Sum the throws up, apply what follows from them (or from the `changed`), and log it."""
    if entry.game != TRAY:
        checks = checks_for(tx, entry.game)
        entry = replace(entry, headline=_headline(checks, entry, throws))
        # Energy gained or a Resist owed would give a secret result away, so they wait.
        if not entry.secret:
            due = throws if changed is None else [throws[place] for place in changed]
            _settle(tx, checks, [throw for throw in due if throw.who in tx.party], entry.reveals)
    if entry.group and not entry.secret:
        throws = sorted(
            throws, key=lambda throw: (not throw.verdict.success, -throw.verdict.margin)
        )
    return Rolled(log.write(tx, replace(entry, throws=tuple(throws))).number)


def _headline(checks: Checks[Any, Any, Any], entry: Entry, throws: list[Throw]) -> str:
    if entry.group and entry.against:
        return f"{len(throws)} rolled against {entry.against}"
    if entry.group:
        return f"{sum(bool(each.verdict.success) for each in throws)} of {len(throws)} made it"
    if len(throws) > 1 and checks.compare:
        faces = [throw.values for throw in throws]
        return checks.compare([roller_of(checks, throw) for throw in throws], faces).text
    return ""


def _settle(
    tx: Transaction, checks: Checks[Any, Any, Any], throws: list[Throw], late: bool
) -> None:
    settle = checks.settle_late if late and checks.settle_late else checks.settle
    for throw, character in zip(throws, tx.cast([each.who for each in throws]), strict=True):
        attempt = roller_of(checks, throw).attempt
        sheet = settle(character.sheet, attempt, throw.values, throw.kept)
        tx.put_character(replace(character, sheet=sheet))
