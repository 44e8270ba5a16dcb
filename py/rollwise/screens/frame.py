"""What is round every screen: the header, with Undo, and any notices."""

from collections.abc import Iterator

from rollwise.screens import answering, status
from rollwise.screens.app import App, action, call, opens
from rollwise.screens.dialogs.menu import menu
from rollwise.screens.dialogs.receive import RECEIVE
from rollwise.screens.dialogs.reference import reference
from rollwise.screens.dialogs.saved_data import BACKED_UP, open_saved_data
from rollwise.screens.faults import storage_fault
from rollwise.screens.results import follow
from rollwise.screens.state import Dropped
from rollwise.storage.schema import Table
from rollwise.table import history
from rollwise.table.reminders import backup_reminder
from rollwise.widgets import Button, Children, Header, Job, Text, flat, group

_OFFLINE = {
    "unavailable": "online only",
    "saving": "saving for offline",
    "ready": "ready offline",
    "failed": "not saved for offline",
}
_LONGEST_SCENE_NAME = 24
_BACK_UP = Button("Back up", call(open_saved_data))


def header(app: App, table: Table) -> Header:
    name = app.tx.scene_name
    about = name if len(name) <= _LONGEST_SCENE_NAME else f"{name[: _LONGEST_SCENE_NAME - 1]}…"
    about = about or f"scene {table.scene.number}"
    if not table.sharing:
        about = f"{app.game.title} · " * (not name) + f"{about} · {_OFFLINE[app.device.offline]}"
    elif app.device.offline in ("saving", "failed"):  # "Ready offline" would muddle the mark.
        about = f"{about} · {_OFFLINE[app.device.offline]}"
    steps = flat(
        bool(table.redo) and Button("Redo", call(redo, repeats=True), icon="redo"),
        Button("Undo", call(undo, repeats=True) if table.latest else None, icon="undo"),
    )
    mark = status.mark(app, table.sharing) if table.sharing else None
    rules = Button("Rules", opens(reference, first=app.topic), icon="rules")
    return Header(
        table.name,
        about,
        opens(menu),
        steps,
        [rules],
        mark,
    )


def bare_header(app: App, name: str) -> Header:
    """For a table that cannot be played here."""
    return Header(name, _OFFLINE[app.device.offline], opens(menu), [], [])


@action
def undo(app: App) -> None:
    number = app.tx.table.latest
    app.say(app.run(history.undo, number=number))
    follow(app, app.tx.entry(number))


@action
def redo(app: App) -> None:
    number = (0, *app.tx.table.redo)[-1]
    app.say(app.run(history.redo, number=number))
    follow(app, app.tx.entry(number))


def warnings(app: App) -> Iterator[Children]:
    device = app.device
    if device.storage_fault:
        cause = storage_fault(device.storage_fault)
        text = f"{cause} You can still roll, but new steps are not saved yet."
        again = Button("Try again", Job("retry_storage"))
        yield group("warning", Text(text, announced="at once"), again, _BACK_UP)
    if device.dropped:
        text = " ".join(map(_dropped, device.dropped))
        yield group("warning", Text(text, announced="at once"), Button("OK", Job("forget_dropped")))


def _dropped(step: Dropped) -> str:
    what = f"“{step.title}”" if step.title else "A change"
    cause = step.cause or "Its table was deleted."
    return f"{what} clashed with another tab, and was not saved. {cause}"


def sharing_notices(app: App) -> Iterator[Children]:
    if sharing := app.tx.table.sharing:
        for text in status.notices(app, sharing):
            yield group("banner", Text(text, announced="politely"), bool(sharing.ended) and RECEIVE)
        yield answering.banner(app)


def reminder(app: App) -> Iterator[Children]:
    if not app.place.reminded and (text := backup_reminder(app.tx, app.kept(BACKED_UP))):
        yield group("banner", Text(text), _BACK_UP, Button("Later", call(remind_later)))


@action
def remind_later(app: App) -> None:
    app.place.reminded = True
