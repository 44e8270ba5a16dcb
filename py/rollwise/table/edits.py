"""Laying one tab's edits to a form over what another has saved since it was opened."""

from typing import TypeVar

from rollwise.errors import RollwiseError
from rollwise.records import dump, load

Form = TypeVar("Form")


def merged_form(opened: Form, mine: Form, theirs: Form) -> Form:
    merged = _merged(dump(opened), dump(mine), dump(theirs))
    return load(merged, type(mine), "That form cannot be read.")


def _merged(opened: object, mine: object, theirs: object, path: str = "") -> object:
    if theirs in (opened, mine):
        return mine
    if mine == opened:
        return theirs
    match opened, mine, theirs:
        case dict(was), dict(ours), dict(now):
            return {
                key: _merged(was.get(key), ours.get(key), now.get(key), f"{path}{key}.")
                for key in ours | now
            }
        case list(was), list(ours), list(now) if len(was) == len(ours) == len(now):
            rows = enumerate(zip(was, ours, now, strict=True))
            return [_merged(*row, f"{path}{place}.") for place, row in rows]
    raise EditConflictError(path.removesuffix("."), theirs)


class EditConflictError(RollwiseError):
    def __init__(self, field: str, theirs: object) -> None:
        now = f" It now reads “{theirs[:200]}”." if isinstance(theirs, str) else ""
        super().__init__(f"This was changed in another tab.{now} Save again to keep yours.", field)
        self.theirs = theirs
