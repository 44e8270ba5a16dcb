"""The site as the release built it, from the project's own history."""

import io
import os
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from rollwise.site import cache, files
from rollwise.site.project import Project

FORMAT_1 = "c4af574"
ROOT = Path(__file__).parents[2]


def site(commit):
    archive = subprocess.run(
        ["git", "archive", "--format=zip", commit], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        pytest.skip(f"This checkout's history lacks the release, {commit}.")

    def build():
        with TemporaryDirectory() as folder:
            zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
            command = [sys.executable, "-m", "rollwise.site", "site", "dist"]
            subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": "py"}, check=True)
            return files.read(Path(folder, "dist"))

    return cache.cached(Project.find(), "release", commit, build)
