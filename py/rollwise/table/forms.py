"""A check's form between one tap and the next: what a choice keeps, and what it clears."""

from dataclasses import dataclass
from typing import Any

from rollwise.fields import value_at, with_values
from rollwise.game import Checks
from rollwise.games import TRAY
from rollwise.records import dump, load
from rollwise.table.rolls import NOT_A_CHECK, checks_for
from rollwise.table.transaction import Transaction
from rollwise.widgets import Changes


@dataclass(frozen=True)
class Revised:
    form: Any
    carried: list[str]
    cleared: bool = False
    """Whether something from the last roll has just been taken off the form."""
    is_another: bool = False
    """Whether the changes make it a check of something else."""


def revise(
    tx: Transaction,
    game: str,
    form: object,
    changes: list[Changes],
    carried: list[str],
    party: list[str] | None = None,
) -> Revised:
    """Make some changes in order. `party` is whom the GM is putting the check to, if anyone.

    `carried` is the fields that are as the last roll left them. They serve for the same check
    again, but not for another.
    """
    cleared = is_another = False
    if game == TRAY:
        for change in changes:
            form = with_values(form, change.items())
    else:
        checks = checks_for(tx, game)
        values = checks.refresh(load(form, checks.form, NOT_A_CHECK), tx, party or ())
        for change in changes:
            was = dump(values)
            values, carried, ended = _changed(checks, values, change, carried)
            is_another |= any(
                value_at(was, p) != change.get(p, value_at(was, p)) for p in checks.ends_with
            )
            cleared |= ended
        form = dump(checks.refresh(values, tx, party or ()) if changes else values)
    return Revised(form, carried, cleared, is_another)


def _changed(
    checks: Checks[Any, Any, Any], before: object, change: Changes, carried: list[str]
) -> tuple[object, list[str], bool]:
    was = dump(before)
    after = load(with_values(was, change.items()), checks.form, NOT_A_CHECK)
    now = with_values(checks.revise(before, after), change.items())
    untouched = [path for path in carried if not any(_overlap(path, each) for each in change)]
    ended = {
        path
        for subject, paths in checks.ends_with.items()
        if value_at(was, subject) != value_at(now, subject)
        for path in paths
        if path in untouched
    }
    blank = dump(checks.form()) if ended else {}
    fresh = with_values(now, ((path, value_at(blank, path)) for path in ended)) if ended else now
    left = [path for path in untouched if path not in ended]
    return load(fresh, checks.form, NOT_A_CHECK), left, fresh != now


def _overlap(path: str, other: str) -> bool:
    return f"{path}.".startswith(f"{other}.") or other.startswith(f"{path}.")
