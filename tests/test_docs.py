"""The examples in the docs are true, and their links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from rollwise.cli import main

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_python_examples(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_command_lines():
    text = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    lines = re.findall(r"^rollwise (.*)", text, re.MULTILINE)
    assert [main(shlex.split(line)) for line in lines] == [0] * 5


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")], ids=lambda p: p.name
)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
