"""The promises that docs/architecture.md makes about what knows what."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

from rollwise.chaos.resist import RESISTS
from rollwise.chaos.stats import STATS
from rollwise.games import GAMES

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT / "py").with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "py").rglob("*.py")
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module in MODULES:
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in inner)


def test_imports_run_one_way():
    graph = {name: set(imports(path)) - {name} for name, path in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_only_the_command_line_and_the_librarys_front_page_import_a_game():
    games = tuple(f"rollwise.{key}" for key in GAMES)
    importers = {
        name.split(".")[-2 if name.count(".") > 1 else -1]
        for name, path in MODULES.items()
        if any(
            each.startswith(games) and not name.startswith(".".join(each.split(".")[:2]))
            for each in imports(path)
        )
    }
    assert importers == {"rollwise", "cli"}


def test_the_page_names_nothing_from_a_game():
    words = [*GAMES, *STATS, *RESISTS, "aptitude", "shaping", "energy", "resist", "ki", "stats?"]
    pattern = re.compile(rf"\b({'|'.join(words)})s?\b", re.IGNORECASE)
    sources = [
        path
        for path in (ROOT / "web").rglob("*")
        if path.suffix in (".js", ".css", ".html", ".webmanifest")
        and "node_modules" not in path.parts
    ]
    found = {path.name: pattern.findall(path.read_text("utf-8")) for path in sources}
    assert (len(found) > 30, {name: hits for name, hits in found.items() if hits}) == (True, {})
