"""Load all that the page can reach, and report the modules that it took and its manifest."""

import json
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from rollwise.errors import RollwiseError

LIBRARY = next(path for path in sys.path if path.startswith("/lib/") and path.endswith(".zip"))
OUT = Path("/job/out")


def main() -> None:
    try:
        from rollwise.games import GAMES  # Importing this loads them, which may fail.
        from rollwise.manifest import manifest
        from rollwise.trial import try_out
        from rollwise.worker import load_and_play

        for key in GAMES:
            try_out(key)
        load_and_play()
        (OUT / "manifest.json").write_text(manifest(), "utf-8")
    except RollwiseError as error:
        (OUT / "error.txt").write_text(error.message, "utf-8")
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    used = {path.removeprefix(f"{LIBRARY}/") for path in origins if path.startswith(LIBRARY)}
    (OUT / "used.json").write_text(json.dumps(sorted(used)), "utf-8")
    (OUT / "methods.pyc").write_bytes(methods_module())


def methods_module() -> bytes:
    """For stand_ins/sitecustomize.py. Importing py_compile here would ship it."""
    marshalled = marshal.dumps(sys.modules["sitecustomize"].COMPILED)
    code = compile(f"MARSHALLED = {marshalled!r}", "dataclass_methods.py", "exec")
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
