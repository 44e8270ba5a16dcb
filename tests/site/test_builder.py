"""What the build makes."""

import dataclasses
import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from rollwise import RollwiseError, __version__
from rollwise.site import builder, cache, files, node, pyodide, wheels
from rollwise.site.project import Project
from tests.site.shipped import answers, named, zip_in


@pytest.fixture
def project(tmp_path):
    return dataclasses.replace(Project.find(), cache=tmp_path, npm_home=tmp_path)


def test_equal_sources_give_an_equal_site(site):
    assert builder.build() == site


def test_the_page_names_only_files_of_the_site_and_by_relative_addresses(site):
    addresses = re.findall(r'(?:src|href)="(.*?)"', site["index.html"].decode())
    icons = [icon["src"] for icon in json.loads(site["app.webmanifest"])["icons"]]
    assert len(addresses) >= 5
    assert {*addresses, *icons} <= site.keys()


def test_only_used_bytecode_is_shipped(site):
    library = files.unpack(zip_in(site, "library"))
    rules = files.unpack(zip_in(site, "rules"))
    assert all(name.endswith(".pyc") for name in library | rules)
    assert {"fractions.pyc", "cattrs/__init__.pyc"} <= library.keys()
    unused = ("micropip", "unittest", "email", "asyncio/events", "ssl", "logging", "zipfile")
    assert not any(name.startswith(unused) for name in library)
    assert "rollwise/bridge.pyc" in rules
    assert not any(name.startswith(("rollwise/site", "rollwise/cli")) for name in rules)


def test_the_shipped_bundle_answers(site):
    version, refusal = map(json.loads, answers(site, [('{"call": "version"}', b""), ("{", b"")]))
    assert version == {"value": __version__}
    assert list(refusal) == ["error"]


def test_the_page_runs_the_same_libraries_as_the_tests():
    tested = (Project.find().web.parent / "tests/requirements.txt").read_text("utf-8").splitlines()
    assert [pin for pin in wheels.PINS if pin not in tested] == ["micropip==0.11.1"]


@pytest.mark.parametrize(
    "name",
    [
        "Rollwise",
        "Pyodide",
        "Expat",
        "libffi",
        "libmpdec",
        "Zstandard",
        "HACL",
        "zlib",
        "bzip2",
        "mimalloc",
        "LLVM",
        "MiniLZ4",
        "error-stack-parser",
        "stackframe",
        "CPython",
        "Emscripten",
        "cattrs",
        "attrs",
        "lit-html",
        "idb",
        "qr",
        "fzstd",
        "workbox-core",
    ],
)
def test_the_notices_have_a_licence_for(site, name):
    sections = re.split(r"\n={79}\n(.+)\n={79}\n", site["notices.txt"].decode())
    licences = dict(zip(sections[1::2], sections[2::2], strict=True))
    [text] = [text for title, text in licences.items() if title.split()[0] == name]
    assert "copyright" in text.lower()
    assert "warrant" in text.lower()


@pytest.mark.parametrize("name", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_a_pyodide_without_the_ios_check_fails_the_build(project, name):
    folder = shutil.copytree(
        Project.find().node_modules / "pyodide", project.node_modules / "pyodide"
    )
    (folder / name).write_bytes((folder / name).read_bytes().replace(b"iPad|iPhone|iPod", b""))
    with pytest.raises(RollwiseError, match="would crash on iOS"):
        pyodide.runtime(project)


@pytest.mark.parametrize("name", pyodide.STOCK)
def test_a_pyodide_that_the_trimming_was_not_written_for_fails_the_build(project, name):
    folder = shutil.copytree(
        Project.find().node_modules / "pyodide", project.node_modules / "pyodide"
    )
    (folder / name).write_bytes((folder / name).read_bytes() + b" ")
    with pytest.raises(RollwiseError, match=r"not the one that site/trim\.mjs"):
        pyodide.runtime(project)


def test_the_trimmed_glue_takes_every_export_that_it_uses(site):
    stock = (Project.find().node_modules / "pyodide/pyodide.asm.mjs").read_text("utf-8")
    glue = site[named(site, "pyodide.asm.mjs")].decode()
    exports = set(re.findall(r'Module\["(\w+)"\]=wasmExports', stock))
    used = exports.intersection(re.findall(r"\.(_\w+)", glue))
    assert "__hiwire_get" in used
    assert [name for name in used if f'["{name}"]=' not in glue] == []


def test_a_missing_node_gets_one_line(project, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RollwiseError, match=r"\AInstall Node 20 or later.*\Z"):
        node.install(project)


def test_builds_that_run_at_once_do_a_step_once(project):
    made = []

    def make():
        made.append(True)
        return {"a": b"b"}

    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: cache.cached(project, "step", "key", make), range(6)))
    assert results == [{"a": b"b"}] * 6
    assert len(made) == 1


def test_the_cache_does_not_grow_for_ever(project):
    for key in range(2 * cache.KEPT):
        cache.cached(project, "step", str(key), dict)
    assert len(list(project.cache.glob("*.zip"))) == cache.KEPT


def test_the_commands_do_not_import_the_builder_until_they_run():
    code = "import sys, rollwise.site.commands; print('rollwise.site.builder' in sys.modules)"
    here = Project.find().package.parent
    assert subprocess.check_output([sys.executable, "-c", code], cwd=here).strip() == b"False"
