"""The site as the release built it, from the project's own history."""

import io
import os
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from rollwise.site import cache, files
from rollwise.site.project import Project

FORMAT_1 = "c4af574"
ROOT = Path(__file__).parents[2]


@contextmanager
def checked_out(commit):
    archive = subprocess.run(
        ["git", "archive", "--format=zip", commit], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        pytest.skip(f"This checkout's history lacks the release, {commit}.")
    with TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
        yield Path(folder)


def python_in(folder, *arguments):
    """What Python prints, with that folder's package in place of ours."""
    environment = os.environ | {"PYTHONPATH": "py"}
    return subprocess.check_output([sys.executable, *arguments], cwd=folder, env=environment)


def site(commit):
    def build():
        with checked_out(commit) as folder:
            python_in(folder, "-m", "rollwise.site", "site", "dist")
            return files.read(folder / "dist")

    return cache.cached(Project.find(), "release", commit, build)
