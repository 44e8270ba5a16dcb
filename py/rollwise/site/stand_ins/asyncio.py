"""Pyodide's core imports asyncio at once. It is filled in only if an added game looks inside."""

from importlib.util import find_spec
from typing import Any


def __getattr__(name: str) -> Any:
    del globals()["__getattr__"]
    original: Any = find_spec("asyncio._original")
    exec(original.loader.get_code(original.name), globals())
    return getattr(__import__(__name__), name)
