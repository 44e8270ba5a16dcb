"""Brings a saved record up to today's format as it is read, and marks those that are written.

Every record says which versions it was written in, so nothing is ever rewritten in bulk: there is
no long job to interrupt or to run out of space, and old and new records sit side by side.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from types import ModuleType
from typing import Any, Literal, TypeVar

from rollwise.errors import NewerError, RollwiseError
from rollwise.games import GAMES
from rollwise.records import load, load_part
from rollwise.storage import format_1
from rollwise.upgrades import Json, Rewrite, Upgrade, rewritten

Value = TypeVar("Value")
Kind = Literal["table", "character", "scene", "entry", "parcel"]
Step = Callable[[Kind], Rewrite]
"""Gives what one change of format does to each kind of record."""

_OLD_FORMATS = (format_1,)
FORMAT = len(_OLD_FORMATS) + 1
_OURS = "rollwise"
_FOR_MERGING = ("cells", "position", "deleted")
_DAMAGED = "This record is damaged."


@cache
def versions_at(game: str) -> dict[str, int]:
    """The table that is there from the start has no game of its own, and so may hold any."""
    games = {key: each.version for key, each in GAMES.items() if game in ("", key)}
    return {_OURS: FORMAT, **games}


def age_of(versions: dict[str, int], game: str) -> Literal["", "older", "newer"]:
    """Of another phone's app, beside this one."""
    ours = versions_at(game)
    if any(versions.get(key, 1) > version for key, version in ours.items()):
        return "newer"
    return "" if versions == ours else "older"


def is_deleted(record: object) -> bool:
    """A deleted character is kept, so that it stays deleted when copies of its table merge."""
    return isinstance(record, dict) and record.get("deleted") is True


def marked(record: object, game: str, was: object = None) -> Any:
    """A record as it is saved. One that could not be read keeps its own mark.

    So does any part of what it `was` that belongs to a game that this copy does not have.
    """
    if not isinstance(record, dict):
        return record
    old = was.get("versions") if isinstance(was, dict) else None
    return {"versions": (old if isinstance(old, dict) else {}) | versions_at(game), **record}


def as_old_as(holder: object, record: object) -> object:
    """A record inside a code has no mark of its own, to save room."""
    if isinstance(holder, dict) and isinstance(record, dict):
        return record | {"versions": holder.get("versions", {})}
    return record


def upgraded(kind: Kind, record: object, game: str = "") -> object:
    """A saved record in today's shape, less what is saved beside it. `game` is its table's."""
    if not isinstance(record, dict):
        return record
    if kind in ("table", "parcel"):
        game = record.get("game", "")
    try:
        return _upgraded(kind, dict(record), game)
    except (TypeError, KeyError, AttributeError) as error:
        raise RollwiseError(_DAMAGED) from error


def _upgraded(kind: Kind, record: Json, game: str) -> Json:
    was, now = record.pop("versions", {}), versions_at(game)
    for name in _FOR_MERGING:
        record.pop(name, None)
    if was == now:
        return record
    steps, rewrites = _way_up(kind, game, **was)
    if record.get("changes") is None:
        for rewrite in rewrites:
            record = rewrite(record)
        return record
    for step in steps:  # An entry's undo patches are of its own age, so they take each step too.
        record = step(kind)(record)
        record = record | {"changes": [_change_after(step, each) for each in record["changes"]]}
    return record


@lru_cache(maxsize=64, typed=True)
def _way_up(kind: Kind, game: str, /, **versions: int) -> tuple[list[Step], list[Rewrite]]:
    """The steps from some versions to today's, and what they do to `kind`."""
    now = versions_at(game)
    was = {key: versions.get(key, 1) for key in now}
    if any(was[key] > version for key, version in now.items()):
        raise NewerError
    old_formats = _OLD_FORMATS[max(was.pop(_OURS), 1) - 1 :]
    steps: list[Step] = [partial(_format_step, old) for old in old_formats]
    for key, version in was.items():
        steps += [_GameStep(key, each) for each in GAMES[key].upgrades[max(version, 1) - 1 :]]
    return steps, [rewrite for step in steps if (rewrite := step(kind)) is not dict]


def _change_after(step: Step, change: Json) -> Json:
    return change | {
        side: step(change["record"])(change[side])
        for side in ("before", "after")
        if isinstance(change[side], dict)
    }


def _format_step(old: ModuleType, kind: Kind) -> Rewrite:
    return getattr(old, kind, dict)  # A format may be from before there were any of a kind.


class _GameStep:
    """Finds the parts of a record that belong to one game, and upgrades them."""

    def __init__(self, game: str, upgrade: Upgrade) -> None:
        self.game, self.upgrade = game, upgrade

    def __call__(self, kind: Kind) -> Rewrite:
        upgrade = self.upgrade
        match kind:
            case "table":
                return partial(rewritten, rules=upgrade.rules, pins=self._pins, call=self._call)
            case "character":
                return partial(rewritten, sheet=upgrade.sheet)
            case "scene":
                return partial(rewritten, checks=self._checks)
            case "parcel":
                return partial(rewritten, rules=upgrade.rules, check=upgrade.form)
        return dict if upgrade.attempt is dict else self._entry

    def _entry(self, entry: Json) -> Json:
        return rewritten(entry, throws=self._throws) if entry.get("game") == self.game else entry

    def _pins(self, pins: Json) -> Json:
        return pins | {
            key: rewritten(pin, form=self.upgrade.form)
            for key, pin in pins.items()
            if pin and pin["game"] == self.game
        }

    def _call(self, call: Json) -> Json:
        side = partial(rewritten, form=self.upgrade.form)
        return rewritten(call, side=side, opponent=side)

    def _checks(self, checks: list[Json]) -> list[Json]:
        return [rewritten(check, form=self.upgrade.form) for check in checks]

    def _throws(self, throws: list[Json]) -> list[Json]:
        return [rewritten(throw, attempt=self.upgrade.attempt) for throw in throws]


def read(kind: Kind, record: object, shape: type[Value], game: str = "") -> Value:
    """A saved record as a value. It is refused as damaged, or with a `NewerError`."""
    return loaded(upgraded(kind, record, game), shape)


def loaded(record: object, shape: type[Value]) -> Value:
    """A field that is not known, in a record that is otherwise sound, is not damage."""
    try:
        return load(record, shape, _DAMAGED)
    except RollwiseError as error:
        if load_part(record, shape) is not None:
            raise NewerError from error
        raise


def readable(kind: Kind, record: object, shape: type[Value], game: str = "") -> Value | None:
    try:
        return read(kind, record, shape, game)
    except RollwiseError:
        return None
