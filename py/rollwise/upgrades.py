"""How a game says that the shape of its saved records has changed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rollwise.names import tidy_name

Json = dict[str, Any]
Rewrite = Callable[[Json], Json]


@dataclass(frozen=True)
class Upgrade:
    """From one version of a game's records to the next.

    Each function may be given only part of a record: the log keeps just the fields that a step
    changed, with None for a key that it removed, and fields at their defaults are left out.
    """

    sheet: Rewrite = dict
    form: Rewrite = dict
    attempt: Rewrite = dict
    rules: Rewrite = dict


def rewritten(record: Json, **rewrites: Callable[[Any], Any]) -> Json:
    """A copy in which each named field, if it is there, has gone through its function."""
    return record | {
        key: rewrite(record[key])
        for key, rewrite in rewrites.items()
        if record.get(key) is not None
    }


def visible_name(name: str) -> str:
    """The first release took names that are now refused, and their records must still open."""
    return tidy_name(name) or "Unnamed"
