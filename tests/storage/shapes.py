"""Every saved field and its default, by its path in a record, whatever the classes are called."""

from dataclasses import MISSING, fields, is_dataclass
from typing import get_args, get_origin, get_type_hints

from rollwise.games import GAMES
from rollwise.records import dump
from rollwise.scenes import PreparedScene
from rollwise.storage.backup import Opening
from rollwise.storage.parcel import Parcel
from rollwise.storage.schema import Entry
from rollwise.tray.play import TrayForm

REQUIRED = "(required)"


def saved_shapes():
    roots = {"backup": Opening, "entry": Entry, "parcel": Parcel, "dice.form": TrayForm}
    roots["scene"] = PreparedScene
    for key, game in GAMES.items():
        roots[f"{key}.character"] = game.sheets.kind
        [roots[f"{key}.character.sheet"]] = get_args(game.sheets.kind)
        roots[f"{key}.form"] = game.checks.form
        roots[f"{key}.attempt"] = game.checks.attempt
    return dict(pair for path, kind in roots.items() for pair in defaults(path, kind))


def defaults(path, kind):
    if not is_dataclass(record := get_origin(kind) or kind):
        for inner in get_args(kind):
            yield from defaults(path, inner)
        return
    hints = get_type_hints(record)
    for field in fields(record):
        if not is_dataclass(hints[field.name]):
            yield f"{path}.{field.name}", json_default(field)
        yield from defaults(f"{path}.{field.name}", hints[field.name])


def json_default(field):
    if field.default_factory is not MISSING:
        return dump(field.default_factory())
    return REQUIRED if field.default is MISSING else dump(field.default)
