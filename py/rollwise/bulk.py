"""Loading the records that a long log has by the hundred thousand.

A frozen dataclass sets its fields one call at a time, and cattrs checks each with another. These
hooks take and refuse just what cattrs's own would, in under half the time.
"""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from typing import Any, get_args, get_origin

from cattrs import Converter

Fields = dict[str, "Fields | None"]
_PLAIN = (str, int, bool, float)
_new, _set = object.__new__, object.__setattr__


def hook_for(kind: Any, converter: Converter) -> Callable[[Any, object], object]:
    """For a dataclass with no slots, no type parameters and no `__init__` of its own."""
    every = fields(kind)
    defaults = {each.name: each.default for each in every}
    factories = [(f.name, f.default_factory) for f in every if f.default_factory is not MISSING]
    required = {f.name for f in every if f.default is MISSING and f.default_factory is MISSING}
    plain_type = {each.name: each.type for each in every if each.type in _PLAIN}.get
    hooks = {each.name: (converter.get_structure_hook(each.type), each.type) for each in every}
    check = getattr(kind, "__post_init__", None)

    def structure(data: Any, _: object) -> object:
        values = defaults | data
        for name in required:
            if name not in data:
                raise KeyError(name)
        for name, value in data.items():
            if type(value) is plain_type(name):
                continue
            if name in hooks or converter.forbid_extra_keys:
                hook, wanted = hooks[name]
                values[name] = hook(value, wanted)
            else:
                del values[name]
        for name, factory in factories:
            if name not in data:
                values[name] = factory()
        made = _new(kind)
        _set(made, "__dict__", values)
        if check:
            check(made)
        return made

    return structure


def fields_of(kind: Any, without: str = "") -> Fields | None:
    """The fields that loading `kind` reads, so that the page need send no others."""
    if get_origin(kind) is tuple:
        return fields_of(get_args(kind)[0], without)
    if not is_dataclass(kind):
        return None
    return {f.name: fields_of(f.type, without) for f in fields(kind) if f.name != without}
