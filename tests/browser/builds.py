"""Real builds of altered copies of the project."""

import dataclasses
import functools
import json
import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rollwise import __version__
from rollwise.site import builder
from rollwise.site.project import Project

NEXT = "99.0.0"


@contextmanager
def _copy(version):
    original = Project.find()
    skipped = shutil.ignore_patterns("node_modules", "__pycache__")
    with TemporaryDirectory() as folder:
        package = shutil.copytree(original.package, Path(folder, "rollwise"), ignore=skipped)
        web = shutil.copytree(original.web, Path(folder, "web"), ignore=skipped)
        init = package / "__init__.py"
        init.write_text(init.read_text("utf-8").replace(__version__, version), "utf-8")
        yield dataclasses.replace(original, package=package, web=web)


@functools.cache
def next_release():
    """The app with a change to its Python, its scripts and its styles."""
    with _copy(NEXT) as project:
        with (project.web / "styles/app.css").open("a") as styles:
            styles.write(":root { --release: next; }")
        with (project.web / "runtime/python.js").open("a") as script:
            script.write("document.documentElement.dataset.release = 'next';")
        return builder.build(project)


_ONLY_THE_VERSION = """import json, rollwise
version = {"value": rollwise.__version__}
lambda request, _: json.dumps(version if '"version"' in request else {"error": "No such call"})"""


def _rewrite(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), "utf-8")


@functools.cache
def probe(version=__version__, *, rules=False, warm_up=""):
    """The platform under probe.js, which has a chunk that is loaded late and names its version.

    Without `rules`, Python imports only enough to say its version, and no snapshot is made.
    `warm_up` is Python to run before a snapshot is taken.
    """
    with _copy(version) as project:
        shutil.copy(Path(__file__).with_name("probe.js"), project.web / "main.js")
        (project.web / "chunk.js").write_text(f"export const version = '{version}';")
        worker = project.web / "runtime/python-worker"
        if warm_up:
            _rewrite(worker / "worker.js", "load_and_play()", f"load_and_play(); {warm_up}")
        if not rules:
            answer = f"runPython({json.dumps(_ONLY_THE_VERSION)})"
            _rewrite(worker / "worker.js", 'pyimport("rollwise.worker").answer', answer)
            _rewrite(worker / "worker.js", "import rollwise.worker; rollwise.worker.load()", "")
            _rewrite(worker / "worker.js", "&& self.caches", "&& false")
            _rewrite(project.web / "runtime/python.js", "makeSnapshot();", "Promise.resolve();")
        return builder.build(project)
