"""The TypeScript types of what Python sends, written from its dataclasses."""

import json
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from rollwise.manifest import Manifest
from rollwise.screens.page import Shown
from rollwise.screens.state import Device, Event
from rollwise.storage.contents import Contents
from rollwise.storage.restore import Step
from rollwise.storage.schema import Entry, Table
from rollwise.sync.incoming import Merged
from rollwise.sync.outgoing import Composed
from rollwise.table.commits import Commit
from rollwise.table.inputs import Needs
from rollwise.widgets import Widget

_ROOTS = (
    Manifest,
    Shown,
    Device,
    Event,
    Commit,
    Needs,
    Table,
    Entry,
    Step,
    Contents,
    Composed,
    Merged,
)
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def declarations() -> str:
    kinds = Widget.__subclasses__()
    lines = [f"type Widget = {' | '.join(kind.__name__ for kind in kinds)};"]
    found: list[type] = [*_ROOTS, *kinds]
    lines += [f"type {each.__name__} = {{ {' '.join(_members(each, found))} }};" for each in found]
    return "\n".join(["declare namespace Py {", *lines, "}", ""])


def _members(record: type, found: list[type]) -> Iterator[str]:
    if issubclass(record, Widget):
        yield f'kind: "{record.__name__}";'
    hints = get_type_hints(record)
    yield from (f"{each.name}: {_name(hints[each.name], found)};" for each in fields(record))


def _name(kind: Any, found: list[type]) -> str:
    """Adds any dataclass that it meets to `found`, which is being walked."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Literal:
        return f"({' | '.join(map(json.dumps, inner))})"
    names = [_name(each, found) for each in inner if each is not ...]
    if origin in (Union, UnionType):
        return f"({' | '.join(names)})"
    if origin is dict:
        return f"Record<string, {names[1]}>"
    if origin:
        return f"[{', '.join(names)}]" if len(names) > 1 else f"{names[0]}[]"
    if isinstance(kind, type) and is_dataclass(kind) and kind not in found:
        found.append(kind)
    return "any" if kind is Any else _PLAIN.get(kind, kind.__name__)
