"""Runs other programs for the build."""

import os
import subprocess
from pathlib import Path

from rollwise.errors import RollwiseError


def run(purpose: str, *command: str | Path, cwd: Path | None = None, **environment: str) -> str:
    """A program's output. If it fails, the error says what could not be done, and why."""
    finished = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if finished.returncode:
        raise RollwiseError(f"Could not {purpose}:\n{finished.stdout}{finished.stderr}".strip())
    return finished.stdout
