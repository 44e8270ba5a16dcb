"""Laying edits to a form over whatever has been saved since it was opened."""

from dataclasses import dataclass
from typing import Any, TypeVar

from rollwise.errors import RollwiseError
from rollwise.records import dump, load

Form = TypeVar("Form")


@dataclass(frozen=True)
class Draft:
    """Edits that are not saved yet: a form as it was opened, and as it is now."""

    opened: Any
    form: Any


class EditConflictError(RollwiseError):
    def __init__(self, field: str, theirs: object) -> None:
        now = f" It now reads “{theirs[:200]}”." if isinstance(theirs, str) else ""
        super().__init__(f"This has changed since you began.{now} Save again to keep yours.", field)
        self.theirs = theirs


def merged_form(opened: Form, mine: Form, theirs: Form) -> Form:
    clashes: list[EditConflictError] = []
    merged = _merged(dump(opened), dump(mine), dump(theirs), "", clashes)
    if clashes:
        raise clashes[0]
    return load(merged.form, type(mine), "That form cannot be read.")


def resumed(draft: Draft | None, saved: object) -> Draft:
    """A draft takes in what has been saved since. Where the two clash, saving will say so."""
    now = dump(saved)
    return _merged(draft.opened, draft.form, now, "", []) if draft else Draft(now, now)


def _merged(
    opened: object, mine: object, theirs: object, path: str, clashes: list[EditConflictError]
) -> Draft:
    if theirs in (opened, mine):
        return Draft(theirs, mine)
    if mine == opened:
        return Draft(theirs, theirs)
    match opened, mine, theirs:
        case dict(was), dict(ours), dict(now):
            fields = {
                key: _merged(was.get(key), ours.get(key), now.get(key), f"{path}{key}.", clashes)
                for key in now
            }
            return Draft(
                {key: each.opened for key, each in fields.items()},
                {key: each.form for key, each in fields.items()},
            )
        case list(was), list(ours), list(now) if _ids(was) == _ids(ours) == _ids(now):
            rows = [
                _merged(was[place], ours[place], row, f"{path}{place}.", clashes)
                for place, row in enumerate(now)
            ]
            return Draft([row.opened for row in rows], [row.form for row in rows])
    clashes.append(EditConflictError(path.removesuffix("."), theirs))
    return Draft(opened, mine)


def _ids(rows: list[object]) -> list[object]:
    return [row.get("id") if isinstance(row, dict) else None for row in rows]
