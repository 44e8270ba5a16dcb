"""What is round every screen: the header, with Undo, and any notices."""

from collections.abc import Iterator
from dataclasses import replace

from rollwise.avatars import avatar_of
from rollwise.characters import ANYONE
from rollwise.screens import answering, status
from rollwise.screens.app import App, action, call, opens
from rollwise.screens.cards import tag_names, who_rolls
from rollwise.screens.dialogs.menu import menu
from rollwise.screens.dialogs.receive import RECEIVE
from rollwise.screens.dialogs.reference import rules_button
from rollwise.screens.dialogs.saved_data import BACKED_UP, open_saved_data
from rollwise.screens.faults import storage_fault
from rollwise.screens.log import only_one
from rollwise.screens.results import follow
from rollwise.screens.state import Dropped
from rollwise.storage.schema import Table
from rollwise.table import history
from rollwise.table.reminders import backup_reminder
from rollwise.widgets import Button, Children, Header, Job, Text, flat, group, square

_OFFLINE = {
    "unavailable": "online only",
    "saving": "saving for offline",
    "ready": "ready offline",
    "failed": "not saved for offline",
}
_UNDO_KEYS = "Control+Z Meta+Z"
_REDO_KEYS = "Control+Shift+Z Meta+Shift+Z Control+Y"
_BACK_UP = Button("Back up", call(open_saved_data))


def header(app: App, table: Table) -> Header:
    scene = app.tx.scene_name or f"scene {table.scene.number}"
    about = [scene] if app.has_party else [app.game.title, scene]
    # "Ready offline" would muddle the mark.
    if not table.sharing or app.device.offline in ("saving", "failed"):
        about.append(_OFFLINE[app.device.offline])
    steps = flat(
        bool(table.redo) and square("Redo", call(redo, repeats=True), "redo", _REDO_KEYS),
        square("Undo", call(undo, repeats=True) if table.latest else None, "undo", _UNDO_KEYS),
    )
    mark = status.mark(app, table.sharing) if table.sharing else None
    rules = replace(rules_button(app), style="square")
    plain = Header(table.name, " · ".join(about), opens(menu), steps, [rules], mark)
    if app.device.wide or not app.has_party:
        return plain
    if app.place.screen == "log":
        return replace(plain, tools=[], faces=only_one(app, "faces"))
    return _with_character(app, plain) if app.place.screen in ("check", "dice") else plain


def _with_character(app: App, plain: Header) -> Header:
    """The sheet in hand is headed by whose it is."""
    due = answering.pending(app) if app.place.screen == "check" else None
    is_called = bool(due and not due.is_put_off)
    who = due.who if due and is_called else app.who
    line = app.tx.roster.line(who)
    if not app.own_roster:
        return plain
    named = replace(
        plain, name=line.name if line else ANYONE, about=f"{plain.name} · {plain.about}"
    )
    named = replace(named, tags=tag_names(app, [who])[who])
    if not is_called and (faces := who_rolls(app, "faces")):
        return replace(named, tools=[], faces=faces)
    return replace(named, avatar=avatar_of(line) if line else None)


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
