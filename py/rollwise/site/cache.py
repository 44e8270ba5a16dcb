"""Keeps the results of slow steps, by the content that went into them."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from rollwise.site import files
from rollwise.site.files import Files
from rollwise.site.project import Project

KEPT = 6


@contextmanager
def locked(project: Project, name: str) -> Iterator[None]:
    """Make other builds wait. SQLite has the standard library's one portable file lock."""
    project.cache.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(project.cache / f"{name}.lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def cached(project: Project, step: str, key: str, make: Callable[[], Files]) -> Files:
    """What `make` gave for this key, calling it only if the answer is not on disk."""
    path = project.cache / f"{step}-{key}.zip"
    with locked(project, step):
        if not path.exists():
            draft = path.with_suffix(".draft")
            draft.write_bytes(files.pack(make()))
            draft.replace(path)
        path.touch()
        result = files.unpack(path.read_bytes())
        by_age = sorted(project.cache.glob(f"{step}-*.zip"), key=lambda p: p.stat().st_mtime)
        for stale in by_age[:-KEPT]:
            stale.unlink()
    return result
