"""Where the builder finds its sources and keeps its work."""

import os
from dataclasses import dataclass
from pathlib import Path

from rollwise.site.files import digest

HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Project:
    package: Path
    web: Path
    licence: Path
    cache: Path
    npm_home: Path

    @property
    def node_modules(self) -> Path:
        return self.npm_home / "node_modules"

    @staticmethod
    def find() -> "Project":
        """An installed package works in the user's cache; a checkout works in place."""
        package, carried = HERE.parent, HERE / "web"
        if carried.is_dir():
            cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rollwise"
            pins = digest((carried / "package-lock.json").read_bytes())
            return Project(package, carried, HERE / "LICENSE", cache, cache / f"npm-{pins}")
        root = package.parents[1]
        return Project(package, root / "web", root / "LICENSE", root / ".cache", root / "web")
