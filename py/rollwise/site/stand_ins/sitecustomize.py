"""Halves the time that importing takes, on a launch that has no snapshot."""

import dataclasses
import marshal
import zipimport
from contextlib import suppress
from functools import lru_cache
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


_process_class = vars(dataclasses)["_process_class"]
vars(dataclasses).update(exec=_exec_compiled, _process_class=_with_a_docstring)
# It reads each module once to find it, and again to run it.
vars(zipimport).update(_get_module_code=lru_cache(1)(vars(zipimport)["_get_module_code"]))
