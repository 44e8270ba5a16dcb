"""Node, and the pinned npm packages."""

import shutil
import sys

from rollwise.errors import RollwiseError
from rollwise.site import files, programs
from rollwise.site.cache import locked
from rollwise.site.project import Project

OLDEST = 20


def install(project: Project) -> None:
    """Bring node_modules up to the lock file."""
    npm = _find_npm()
    pins = files.read(project.web, "package*.json")
    stamp = project.node_modules / f".installed-{files.digest(*pins.values())}"
    with locked(project, "npm"):
        if stamp.exists():
            return
        print("Installing npm packages", file=sys.stderr)
        # nostr-tools names TypeScript as a peer, which would otherwise install it for everyone.
        command = [npm, "ci", "--ignore-scripts", "--legacy-peer-deps"]
        if (project.npm_home / "tsconfig.json").exists():
            command.append("--include=dev")
        else:  # An installed package builds away from its sources, and needs no linters.
            files.write(pins, project.npm_home)
            command.append("--omit=dev")
        programs.run("install the npm packages", *command, cwd=project.npm_home)
        stamp.touch()


def _find_npm() -> str:
    npm = shutil.which("npm")
    if npm and shutil.which("node"):
        version = programs.run("start Node", "node", "--version")
        if int(version.lstrip("v").partition(".")[0]) >= OLDEST:
            return npm
    raise RollwiseError(f"Install Node {OLDEST} or later, with npm, from https://nodejs.org first.")
