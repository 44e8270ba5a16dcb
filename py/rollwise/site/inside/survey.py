"""Load all that the page can reach, and report the modules that it took and its manifest."""

import json
import sys
from pathlib import Path

from rollwise.errors import RollwiseError

LIBRARY = next(path for path in sys.path if path.startswith("/lib/") and path.endswith(".zip"))
OUT = Path("/job/out")


async def main() -> None:
    try:
        from rollwise.games import GAMES  # Importing this loads them, which may fail.
        from rollwise.manifest import manifest
        from rollwise.trial import try_out
        from rollwise.warmup import warm_up

        for key in GAMES:
            try_out(key)
        warm_up()
        (OUT / "manifest.json").write_text(manifest(), "utf-8")
    except RollwiseError as error:
        (OUT / "error.txt").write_text(error.message, "utf-8")
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    used = {path.removeprefix(f"{LIBRARY}/") for path in origins if path.startswith(LIBRARY)}
    (OUT / "used.json").write_text(json.dumps(sorted(used)), "utf-8")
