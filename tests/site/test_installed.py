"""The package as `pip install` leaves it, in a clean environment far from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from websocket import create_connection

from rollwise.site import files, folder
from rollwise.site.project import Project
from tests.site.shipped import named

ROOT = Project.find().web.parent


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder to work in, with the user's cache in it and no way to import the checkout."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        patch.setenv("XDG_CACHE_HOME", str(home / "cache"))
        yield home


def as_wheel(home):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home, cwd=ROOT)
    [wheel] = home.glob("*.whl")
    assert not any("node_modules" in name for name in files.unpack(wheel.read_bytes()))
    return wheel


def as_git_url(home):
    """A repository of the work tree as it stands, committed or not."""
    clone = home / "clone"
    skipped = shutil.ignore_patterns(".*", "dist", "node_modules", "__pycache__")
    shutil.copytree(ROOT, clone, ignore=skipped)
    author = ("-c", "user.name=Rollwise", "-c", "user.email=tests@rollwise.invalid")
    run("git", "init", "--quiet", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", *author, "commit", "--quiet", "--no-gpg-sign", "--message=Copy", cwd=clone)
    return f"git+{clone.as_uri()}"


@pytest.fixture(scope="module", params=[as_wheel, as_git_url], ids=["wheel", "git"])
def rollwise(request, home):
    """The installed command."""
    environment = home / request.param.__name__
    run(sys.executable, "-m", "venv", environment, cwd=home)
    scripts = environment / ("Scripts" if os.name == "nt" else "bin")
    pins = ("--constraint", ROOT / "tests/requirements.txt")
    run(scripts / "pip", "install", "--quiet", *pins, request.param(home), cwd=home)
    return scripts / "rollwise"


def test_it_resolves_a_check(rollwise, home):
    options = ("--difficulty=50", "--attribute=6", "--aptitude=4", "--face=48", "--json")
    result = json.loads(run(rollwise, "task", *options, cwd=home))
    assert (result["target"], result["success"], result["points"]) == (60, True, 12)


def test_it_writes_the_same_app_as_the_checkout(rollwise, home, site, tmp_path):
    run(rollwise, "site", tmp_path, cwd=home)
    written = files.read(tmp_path)
    assert len(written.keys() - {folder.INVENTORY}) == len(site)
    for part in ("/rules-", "/library-", ".wasm", "notices.txt"):
        assert written[named(written, part)] == site[named(site, part)]
    assert Path(home, "cache/rollwise").is_dir()


def test_it_serves_the_app_and_a_relay(rollwise, home):
    command = [rollwise, "serve", "--port=0"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as serving:
        try:
            connection = HTTPConnection(re.search(r"localhost:\d+", serving.stdout.readline())[0])
            connection.request("GET", "/")
            assert b'<meta name="relay" content="here">' in connection.getresponse().read()
            address = f"ws://{connection.host}:{connection.port}/relay"
            with closing(create_connection(address)) as relay:
                relay.send('["REQ", "all", {}]')
                assert json.loads(relay.recv()) == ["EOSE", "all"]
        finally:
            serving.terminate()
