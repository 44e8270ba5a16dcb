"""Quicker cattrs hooks for plain dataclasses, which every tap loads and a long log is made of.

A frozen dataclass sets its fields one call at a time, and cattrs checks each with another. These
take and refuse just what cattrs's own would, in a quarter of the time. Like those, each is written
out as source, since a loop over the fields would cost more than checking them.
"""

from collections.abc import Callable
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from cattrs import Converter

_PLAIN = (str, int, bool, float, NoneType)
_HOOK = """
def structure(data, _):
    values = defaults | data
    if len(values) > {count}:
        values = only_known(values)
    {checks}
    made = new(kind)
    set_fields(made, values)
    {finish}
    return made
"""


def is_plain(kind: Any) -> bool:
    """Our own dataclasses leave `__init__` alone and name real types. Another game's may not."""
    is_ours = getattr(kind, "__module__", "").startswith("rollwise.")
    return is_ours and is_dataclass(kind) and getattr(kind, "__bases__", ()) == (object,)


@cache  # cattrs forgets its hooks each time that it meets a new kind of collection.
def hook_for(kind: Any, converter: Converter) -> Callable[[Any, object], object]:
    defaults = {each.name: each.default for each in fields(kind)}

    def only_known(values: dict[str, object]) -> dict[str, object]:
        if converter.forbid_extra_keys:
            raise KeyError(values.keys() - defaults)
        return {name: values[name] for name in defaults}

    scope = {"kind": kind, "defaults": defaults, "only_known": only_known, "new": object.__new__}
    scope["set_fields"] = vars(kind)["__dict__"].__set__
    checks = [line for each in fields(kind) for line in _checks(each, converter, scope)]
    finish = "made.__post_init__()" if hasattr(kind, "__post_init__") else ""
    exec(_HOOK.format(count=len(defaults), checks="\n    ".join(checks), finish=finish), scope)
    hook: Callable[[Any, object], object] = scope["structure"]
    return hook


def _checks(field: Field[Any], converter: Converter, scope: dict[str, Any]) -> list[str]:
    """The lines that load one field. What they refer to is added to `scope`."""
    name, kind = field.name, field.type
    is_sequence = get_origin(kind) is tuple and get_args(kind)[-1] is ...
    part: Any = get_args(kind)[0] if is_sequence else kind
    choices = get_args(part) if isinstance(part, UnionType) else (part,)
    plain = {each for each in choices if each in _PLAIN}
    scope |= {
        f"{name}_kind": part,
        f"{name}_plain": plain,
        f"{name}_hook": converter.get_structure_hook(part),
        f"{name}_factory": field.default_factory,
    }
    given, put = f"data[{name!r}]", f"values[{name!r}] ="
    value = "each" if is_sequence else given
    hooked = value if part is Any else f"{name}_hook({value}, {name}_kind)"
    test = f"is not {name}_kind" if part in plain else f"not in {name}_plain"
    needs_hook = f"type({value}) {test}" if plain else "True"
    line = (
        f"{put} tuple([{hooked} if {needs_hook} else each for each in {given}])"
        if is_sequence
        else f"if {needs_hook}: {put} {hooked}"
    )
    if field.default_factory is not MISSING:
        return [f"if {name!r} in data:", f"    {line}", f"else: {put} {name}_factory()"]
    return [line] if field.default is MISSING else [f"if {name!r} in data:", f"    {line}"]
