"""What the build puts in the page's scripts, so that it draws and speaks before Python starts."""

from dataclasses import dataclass, replace
from typing import Any

from rollwise.bridge import as_answer
from rollwise.games import GAMES
from rollwise.memory_page import MemoryPage
from rollwise.screens.app import CHOICES
from rollwise.screens.page import SCREENS, launch_page
from rollwise.screens.state import Device
from rollwise.storage.migrations import FORMAT, versions_at
from rollwise.table.inputs import Inputs, blank_table
from rollwise.table.search import SEARCHED
from rollwise.table.transaction import Transaction
from rollwise.widgets import Button, Job, NoOdds, Page, Screen, Text, Widget, group
from rollwise.wording import listed


@dataclass(frozen=True)
class Blank:
    """A page of the table that is there from the start, for these choices."""

    screen: str
    game: str
    page: Page


@dataclass(frozen=True)
class Words:
    """All that the page says for itself: when Python cannot, and on its own few controls."""

    downloading: str = "Fetching the rules, just this once"
    starting: str = "Working out the odds…"
    failed: str = "No odds yet"
    download: str = "The rules could not be downloaded. Check your connection, then retry."
    python: str = "The rules could not start. Retry, and if that fails, update your browser."
    call: str = "That was too much for this device to work out. Try something smaller."
    retry: str = "Retry"
    close: str = "Close"
    change_sign: str = "change the sign"
    notices: str = "Notices"
    dock: str = "Odds and result"
    result: str = "Result"
    contents: str = "Contents"
    left: str = "Scenes and party"
    right: str = "The story so far"
    message: str = "Message"


@dataclass(frozen=True)
class Usual:
    """What the screens read at any table. The page has it ready for the first visit to each."""

    entries: list[str]
    queries: dict[str, list[str]]
    """By screen."""


@dataclass(frozen=True)
class Manifest:
    format: int
    versions: dict[str, str]
    """By game. Phones read each other's messages only if theirs are the same."""
    description: str
    quick_table: Any
    blanks: list[Blank]
    waiting: Page
    """For a table that only Python can draw."""
    update: Widget
    words: Words
    usual: Usual
    searched: tuple[str, ...] = SEARCHED


def _usual(game: str) -> Usual:
    page, entries, queries = MemoryPage(), set(), {}
    page.call("start_example", game=game)
    page.call("roll")
    for screen in SCREENS:
        page.change(CHOICES, {"screen": screen})
        entries.update(page.table.used["entries"])
        queries[screen] = page.table.used["queries"]
    return Usual(sorted(entries - {str(page.table.table["latest"])}), queries)


def manifest() -> str:
    def blank(screen: str, game: str) -> Blank:
        tx = Transaction(Inputs())
        return Blank(screen, game, launch_page(tx, Device(kept={"game": game}), screen))

    first, *others = GAMES
    blanks = [blank(screen, first) for screen in SCREENS if screen != "log"]
    blanks += [blank("check", game) for game in others]
    page = blanks[0].page
    header = replace(page.header, name="Rollwise", about="", steps=[], tools=[])
    update = group("banner", Text("A new version is ready."), Button("Update", Job("reload")))
    titles = listed([game.title for game in GAMES.values()])
    whole = Manifest(
        format=FORMAT,
        versions={key: ".".join(map(str, versions_at(key).values())) for key in GAMES},
        description=f"Checks and exact odds for {titles}, offline.",
        quick_table=blank_table(),
        blanks=blanks,
        waiting=replace(page, key="", header=header, screen=Screen([NoOdds()])),
        update=update,
        words=Words(),
        usual=_usual(first),
    )
    return as_answer(whole)
