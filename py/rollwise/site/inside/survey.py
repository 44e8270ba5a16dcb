"""Load all that the page can reach, and report the modules that it took and the games' terms."""

import json
import sys
from pathlib import Path

from rollwise.bridge import warm_up
from rollwise.manifest import manifest

LIBRARY = next(path for path in sys.path if path.startswith("/lib/") and path.endswith(".zip"))


async def main() -> None:
    warm_up()
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    used = {path.removeprefix(f"{LIBRARY}/") for path in origins if path.startswith(LIBRARY)}
    Path("/job/out/used.json").write_text(json.dumps(sorted(used)), "utf-8")
    Path("/job/out/terms.json").write_text(json.dumps(manifest()), "utf-8")
