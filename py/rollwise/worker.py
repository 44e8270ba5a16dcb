"""What the page's worker has Python do.

All that is loaded before the first answer stays for good. It is frozen, so that no collection in
the middle of a tap need look through it.
"""

import gc
from importlib import import_module
from typing import Any

_MORE_THAN_A_CALL_MAKES = 30_000
"""In objects. Nearly all go as the call ends, so a collection before then would be wasted."""


def load() -> None:
    gc.disable()
    for module in ("rollwise.bridge", "rollwise.screens.page"):
        import_module(module)
    _settle()


def load_and_play() -> None:
    import_module("rollwise.warmup").warm_up()
    gc.collect()
    _settle()


def answer(request: str, attached: Any) -> str:
    """`attached` is a JavaScript array of bytes, if there is one."""
    data = attached.to_bytes() if attached else b""
    reply: str = import_module("rollwise.bridge").answer(request, data, from_page=True)
    return reply


def _settle() -> None:
    gc.freeze()
    gc.set_threshold(_MORE_THAN_A_CALL_MAKES)
    gc.enable()
