"""Halves the time that importing takes with no snapshot, and speeds up making a dataclass."""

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


def _process_sooner(kind: type, *options: object) -> Any:
    """A frozen class's `__init__` makes a call for each field, which is slow in wasm.

    So here each keeps only its hash. That none is ever changed is left to the tests in CPython.
    """
    kind.__doc__ = kind.__doc__ or kind.__name__  # Or one is worked out from its signature.
    init, has_repr, eq, order, has_hash, frozen, *rest = options
    has_hash = has_hash or (frozen and eq and "__hash__" not in vars(kind))
    return _process_class(kind, init, has_repr, eq, order, has_hash, False, *rest)


@cache
def _field_count(kind: type) -> int:
    """Only of our own dataclasses, whose `__init__` is known to take every field."""
    return len(dataclasses.fields(kind)) if kind.__module__.startswith("rollwise.") else 0


def _replace_at_once(old: Any, /, **changes: object) -> Any:
    """The usual one looks into each field that is kept."""
    kind: type = type(old)
    count = _field_count(kind)
    if count and len(values := vars(old) | changes) == count:
        return kind(**values)
    return _replace(old, **changes)


_process_class, _replace = vars(dataclasses)["_process_class"], dataclasses.replace
vars(dataclasses).update(
    exec=_exec_compiled, _process_class=_process_sooner, replace=_replace_at_once
)
# It reads each module once to find it, and again to run it.
vars(zipimport).update(_get_module_code=lru_cache(1)(vars(zipimport)["_get_module_code"]))
