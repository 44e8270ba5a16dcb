"""What the page's worker has Python do before it takes a snapshot, or answers.

All that is loaded by then stays for good. It is frozen, so that no collection in the middle of a
tap need look through it.
"""

import gc
from importlib import import_module


def load() -> None:
    gc.disable()
    for module in ("rollwise.bridge", "rollwise.screens.page"):
        import_module(module)
    gc.freeze()
    gc.enable()


def load_and_play() -> None:
    import_module("rollwise.warmup").warm_up()
    gc.collect()
    gc.freeze()
