"""What Windows does differently, as far as any system can show it."""

import ast
import shutil
import socket
import subprocess
import sys

import pytest

from rollwise.site import files, server
from rollwise.site.project import HERE, Project

ROOT = Project.find().web.parent


def test_a_checkout_has_the_same_bytes_where_git_prefers_crlf(tmp_path):
    content = {"web/a.js": b"a\nb\n", "tests/samples/a.txt": b"a\n", "tests/samples/b": b"b\r\n"}
    files.write(content, tmp_path)
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for command in ("init --quiet", "add .", "checkout-index --all --prefix=out/"):
        git = ["git", "-c", "core.autocrlf=true", *command.split()]
        subprocess.run(git, cwd=tmp_path, check=True)
    assert files.read(tmp_path / "out", "*/**/*") == content


@pytest.mark.parametrize(("platform", "reused"), [("win32", False), ("linux", True)])
def test_an_address_is_reused_only_where_that_cannot_take_a_port_in_use(
    monkeypatch, platform, reused
):
    monkeypatch.setattr(sys, "platform", platform)
    with server.listen(0) as listener:
        assert bool(listener.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) is reused


def test_the_builder_names_the_encoding_of_every_text_file():
    place_of_encoding = {"read_text": 0, "write_text": 1}
    unnamed = [
        f"{path.name}:{call.lineno}"
        for path in (ROOT / "build.py", *HERE.rglob("*.py"))
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call)
        and len(call.args) == place_of_encoding.get(getattr(call.func, "attr", ""))
        and "encoding" not in {keyword.arg for keyword in call.keywords}
    ]
    assert unnamed == []
