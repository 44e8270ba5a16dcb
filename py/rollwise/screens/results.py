"""Which result each screen is showing."""

from dataclasses import dataclass, replace
from datetime import timedelta

from rollwise.screens.app import App
from rollwise.screens.check_forms import SCREENS_WITH_FORMS
from rollwise.storage.schema import Entry
from rollwise.times import age

SHOWN_FOR = timedelta(hours=12)
"""A result outlasts a reload, but is not there to greet the next evening."""


@dataclass(frozen=True)
class Showing:
    number: int
    stamp: str
    """Tells the entry from one of that number in a log that has since been replaced."""
    since: str
    repeats: int = 0
    """How many rolls running have fallen just as the one before."""


def showing(app: App) -> Showing | None:
    shown = app.recall(f"result {app.place.screen}", Showing)
    if not shown or (age(shown.since, app.tx.now) or timedelta()) > SHOWN_FOR:
        return None
    entry = app.tx.readable_entry(shown.number) if shown.number <= app.tx.table.entries else None
    return shown if entry and entry.stamp == shown.stamp else None


def show_result(app: App, number: int) -> None:
    shown, entry, repeats = showing(app), app.tx.entry(number), 0
    if shown and not any(throw.kept for throw in entry.throws) and not entry.reveals:
        last = app.tx.entry(shown.number)
        faces = [[throw.values for throw in each.throws] for each in (last, entry)]
        repeats = (shown.repeats + 1) * (faces[0] == faces[1] and not last.secret)
    app.place.peeking = False
    app.remember(f"result {app.place.screen}", Showing(number, entry.stamp, app.tx.now, repeats))


def drop_result(app: App) -> None:
    """Something has changed, so the odds come back."""
    app.place.peeking = False
    app.remember(f"result {app.place.screen}", None)


def follow(app: App, turned: Entry) -> None:
    """After undoing or redoing an amendment or a re-roll, show the version that now stands."""
    app.place.peeking = False
    for change in turned.changes:
        if change.record != "entry" or turned.replaced:
            continue
        corrected = app.tx.entry(int(change.id))
        was, now = (turned, corrected) if turned.undone else (corrected, turned)
        for screen in SCREENS_WITH_FORMS:
            shown = app.recall(f"result {screen}", Showing)
            if shown and shown.number == was.number:
                app.remember(f"result {screen}", replace(shown, number=now.number, stamp=now.stamp))
