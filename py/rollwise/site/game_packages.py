"""The wheels of the games that a build adds, each from a folder or a wheel."""

import re
import sys
import zipfile
from collections.abc import Sequence
from importlib.metadata import Distribution, PathDistribution
from pathlib import Path
from tempfile import TemporaryDirectory

from rollwise.entry_points import BUILT_IN, GROUP
from rollwise.errors import RollwiseError
from rollwise.site import programs, wheels
from rollwise.site.files import Files
from rollwise.site.project import Project

_PROVIDED = re.compile(r"(rollwise|attrs|cattrs|typing.extensions)(?![\w.-])", re.IGNORECASE)


def gather(project: Project, paths: Sequence[Path]) -> Files:
    """Each game's wheel, and those of its dependencies."""
    gathered: Files = {}
    keys = set(BUILT_IN)
    for path in paths:
        with TemporaryDirectory() as folder:
            wheel = _wheel(path, Path(folder))
            package = _package(wheel, path)
            own = {point.name for point in package.entry_points.select(group=GROUP)}
            if not own:
                raise RollwiseError(f"{path} has no entry point in the group {GROUP}.")
            if taken := sorted(own & keys):
                raise RollwiseError(
                    f"{path} has a game called “{taken[0]}”, and so has this build."
                )
            keys |= own
            gathered |= _dependencies(project, package) | {wheel.name: wheel.read_bytes()}
    return gathered


def _wheel(path: Path, folder: Path) -> Path:
    if (path / "pyproject.toml").is_file():
        pip = (sys.executable, "-m", "pip", "wheel", "--no-deps", f"--wheel-dir={folder}")
        programs.run(f"make a wheel of {path}", *pip, path.resolve())
        wheel = next(folder.glob("*.whl"))
    elif path.is_file() and path.suffix == ".whl":
        wheel = path
    else:
        raise RollwiseError(f"{path} is neither a folder with a pyproject.toml nor a wheel.")
    if not wheel.name.endswith("-none-any.whl"):
        raise RollwiseError(f"{path} has compiled code, and a game must be pure Python.")
    return wheel


def _package(wheel: Path, path: Path) -> Distribution:
    try:
        [info] = (
            each for each in zipfile.Path(wheel).iterdir() if each.name.endswith(".dist-info")
        )
    except (zipfile.BadZipFile, ValueError) as error:
        raise RollwiseError(f"{path} is not a whole wheel.") from error
    return PathDistribution(info)


def _dependencies(project: Project, package: Distribution) -> Files:
    wanted = [each for each in package.requires or () if not _PROVIDED.match(each)]
    found = wheels.download(project, *wanted, with_dependencies=True) if wanted else {}
    return {name: wheel for name, wheel in found.items() if not _PROVIDED.match(name.split("-")[0])}
