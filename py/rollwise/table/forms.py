"""A check's form between one tap and the next: what a choice keeps, and what it clears."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.game import Checks
from rollwise.records import dump, load
from rollwise.storage.schema import TRAY
from rollwise.table.group import PartyOdds, party_odds
from rollwise.table.rolls import NOT_A_CHECK, Preview, checks_for, preview
from rollwise.table.transaction import Transaction

Change = dict[str, Any]
"""What one tap sets, by paths such as `first.modifiers.0.amount`."""


@dataclass(frozen=True)
class Revised:
    form: Any
    carried: list[str]
    odds: Preview | PartyOdds | None = None
    error: RollwiseError | None = None
    """Why there are no odds. The form comes back all the same."""


def revise(
    tx: Transaction,
    game: str,
    form: object,
    changes: list[Change],
    carried: list[str],
    party: list[str] | None = None,
) -> Revised:
    """Make some changes in order, and give the odds: for the GM's `party`, if there is one.

    `carried` is the fields that are as the last roll left them. They serve for the same check
    again, but not for another.
    """
    if game == TRAY:
        for change in changes:
            form = _with(form, change.items())
    else:
        checks = checks_for(tx, game)
        values = checks.refresh(load(form, checks.form, NOT_A_CHECK), tx, party or ())
        for change in changes:
            values, carried = _changed(checks, values, change, carried)
        form = dump(checks.refresh(values, tx, party or ()) if changes else values)
    try:
        odds = preview(tx, game, form) if party is None else party_odds(tx, form, party)
    except RollwiseError as error:
        return Revised(form, carried, error=error)
    return Revised(form, carried, odds)


def _changed(
    checks: Checks[Any, Any, Any], before: object, change: Change, carried: list[str]
) -> tuple[object, list[str]]:
    was = dump(before)
    after = load(_with(was, change.items()), checks.form, NOT_A_CHECK)
    now = _with(checks.revise(before, after), change.items())
    untouched = [path for path in carried if not any(_overlap(path, each) for each in change)]
    ended = {
        path
        for subject, paths in checks.ends_with.items()
        if _at(was, subject) != _at(now, subject)
        for path in paths
        if path in untouched
    }
    if ended:
        blank = dump(checks.form())
        now = _with(now, ((path, _at(blank, path)) for path in ended))
    return load(now, checks.form, NOT_A_CHECK), [path for path in untouched if path not in ended]


def _overlap(path: str, other: str) -> bool:
    return f"{path}.".startswith(f"{other}.") or other.startswith(f"{path}.")


def _at(values: Any, path: str) -> Any:
    return _walk(values, path.split("."))


def _walk(values: Any, steps: Sequence[str]) -> Any:
    for step in steps:
        values = values[int(step) if isinstance(values, list) else step]
    return values


def _with(form: object, settings: Iterable[tuple[str, object]]) -> Any:
    values = dump(form)
    for path, value in settings:
        *steps, last = path.split(".")
        try:
            holder = _walk(values, steps)
            holder[int(last) if isinstance(holder, list) else last] = value
        except (LookupError, TypeError, ValueError) as error:
            raise RollwiseError(NOT_A_CHECK) from error
    return values
