"""Halves the time that importing takes with no snapshot, and speeds up copying a dataclass."""

import dataclasses
import marshal
import zipimport
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import source_hash
from types import CodeType
from typing import Any

COMPILED: dict[bytes, CodeType] = {}
"""The methods that `dataclass` writes, by their source. The build's survey saves them."""
with suppress(ModuleNotFoundError):  # This is that survey.
    COMPILED |= marshal.loads(vars(import_module("dataclass_methods")).pop("MARSHALLED"))


def _exec_compiled(source: str, *scopes: dict[str, Any]) -> None:
    key = source_hash(source.encode())
    if key not in COMPILED:
        COMPILED[key] = compile(source, "<string>", "exec")
    exec(COMPILED[key], *scopes)


def _with_a_docstring(kind: type, *options: object) -> Any:
    """For a class that has none, `dataclass` would work one out from its signature."""
    kind.__doc__ = kind.__doc__ or kind.__name__
    return _process_class(kind, *options)


@cache
def _field_count(kind: type) -> int:
    """Only of our own dataclasses, whose `__init__` is known to do no more than set the fields."""
    return len(dataclasses.fields(kind)) if kind.__module__.startswith("rollwise.") else 0


def _replace_at_once(old: Any, /, **changes: object) -> Any:
    """A frozen dataclass's `__init__` makes a call for each field, which is slow in wasm."""
    kind: type = type(old)
    count = _field_count(kind)
    if not count or len(values := vars(old) | changes) != count:
        return _replace(old, **changes)
    new: Any = object.__new__(kind)
    object.__setattr__(new, "__dict__", values)
    if hasattr(kind, "__post_init__"):
        new.__post_init__()
    return new


_process_class, _replace = vars(dataclasses)["_process_class"], dataclasses.replace
vars(dataclasses).update(
    exec=_exec_compiled, _process_class=_with_a_docstring, replace=_replace_at_once
)
# It reads each module once to find it, and again to run it.
vars(zipimport).update(_get_module_code=lru_cache(1)(vars(zipimport)["_get_module_code"]))
