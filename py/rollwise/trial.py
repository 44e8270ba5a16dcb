"""The build's trial of each game, so that a broken one is caught before anyone opens it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.fields import with_values
from rollwise.games import GAMES
from rollwise.memory_page import MemoryPage
from rollwise.records import load
from rollwise.screens.app import CHOICES
from rollwise.screens.page import SCREENS


def try_out(key: str) -> None:
    game, page = GAMES[key], MemoryPage()
    with _step(key, "start its example table"):
        page.table.call("start_example", game=key)
    for who in [who for who, each in page.table.characters.items() if not each["npc"]]:
        with _step(key, f"roll for {page.table.characters[who]['name']} on its blank form"):
            page.change(CHOICES, {"who": who})
            _require_fields(page.page, "check", game.checks.form)
            form = with_values(game.checks.form(), [(game.checks.who_path, who)])
            page.table.call("preview", game=key, form=form)
            number = page.table.call("roll", game=key, form=form)["number"]
        with _step(key, "amend a roll, which takes `Checks.amend` or a `modifier` on the attempt"):
            page.table.call("amend", number=number, by="1")
        with _step(key, "draw a sheet"):
            page.call("open_sheet", who=who)
            _require_fields(page.page, "dialog", game.sheets.form, "sheet.")
            page.change(CHOICES, {"screen": "check"})
            page.call("open_character", who=who)
            _require_fields(page.page, "dialog", game.checks.form, "form.")
            page.change(CHOICES, {"screen": "check"})
    for scene in list(page.table.scenes):
        with _step(key, "start its example scene"):
            page.table.call("new_scene", scene=scene)
    for screen in SCREENS:
        with _step(key, f"draw the screen “{screen}”"):
            page.change(CHOICES, {"screen": screen})
            _require_fields(page.page, "gm", game.checks.form)


@contextmanager
def _step(key: str, what: str) -> Iterator[None]:
    try:
        yield
    except (RollwiseError, RuntimeError) as error:
        raise RollwiseError(f"The game “{key}” could not {what}. {error}") from error


def _require_fields(node: Any, form: str, kind: type, prefix: str = "") -> None:
    """Each field that is drawn must be one that the form has."""
    match node:
        case {"form": str(name), "path": str(path), "value": value}:
            if name.startswith(f"{form} ") and path.startswith(prefix):
                path = path.removeprefix(prefix)
                missing = f"{kind.__name__} has no field “{path}” that can hold {value!r}."
                if not _is_a_row(path):
                    load(with_values(kind(), [(path, value)]), kind, missing)
        case dict() | list():
            for each in node.values() if isinstance(node, dict) else node:
                _require_fields(each, form, kind, prefix)


def _is_a_row(path: str) -> bool:
    """A blank form may have fewer rows than the one that was drawn."""
    return any(map(str.isdigit, path.split(".")))
