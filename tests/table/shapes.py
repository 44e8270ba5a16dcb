"""The fields and defaults of every dataclass that is saved or shared."""

from dataclasses import MISSING, fields, is_dataclass
from typing import get_args, get_origin

from rollwise.games import GAMES
from rollwise.records import dump
from rollwise.table.backup import Opening
from rollwise.table.handover import Parcel
from rollwise.table.saved import Entry
from rollwise.tray.play import TrayForm


def saved_shapes():
    shapes, waiting = {}, [Opening, Entry, Parcel, TrayForm]
    for game in GAMES.values():
        waiting += [game.sheets.kind, game.checks.form, game.checks.attempt]
    while waiting:
        kind = waiting.pop()
        waiting += get_args(kind)
        kind = get_origin(kind) or kind
        if is_dataclass(kind):
            name = f"{kind.__module__}.{kind.__name__}"
            shapes[name] = {field.name: default(field) for field in fields(kind)}
            waiting += [field.type for field in fields(kind)]
    return shapes


def default(field):
    if field.default_factory is not MISSING:
        return dump(field.default_factory())
    return "(required)" if field.default is MISSING else dump(field.default)
