"""Making a change to whichever form a field belongs to."""

from typing import Any

from rollwise.calls import UNREADABLE
from rollwise.errors import RollwiseError
from rollwise.fields import value_at, with_values
from rollwise.screens.answering import ANSWER, change_answer
from rollwise.screens.app import CHOICES, DIALOGS, App, action
from rollwise.screens.check_forms import SCREENS_WITH_FORMS, CheckForm, ticks
from rollwise.screens.results import fold_result
from rollwise.screens.state import OpenDialog
from rollwise.widgets import Changes, Job


def change(app: App, form: str, changes: Changes) -> None:
    kind, _, name = form.partition(" ")
    if kind == CHOICES:
        for path, value in changes.items():
            _choose(app, path, value)
    elif kind == ANSWER:
        change_answer(app, changes)
    elif kind in SCREENS_WITH_FORMS:
        CheckForm(app, kind, name).change(changes)
        fold_result(app)
    elif opened := _dialog(app, name):
        opened.values = with_values(opened.values, changes.items())
        if changed := DIALOGS[opened.kind].changed:
            app.source = opened
            changed(app, opened)


def _dialog(app: App, key: str) -> OpenDialog | None:
    return next((each for each in app.place.dialogs if str(each.key) == key), None)


def _choose(app: App, path: str, value: object) -> None:
    match path.split("."), value:
        case ["screen"], str(screen):
            app.go(screen)
        case ["game"], str(game):
            app.keep("game", game)
            fold_result(app)
        case ["who"], str(who):
            app.choose(who)
            fold_result(app)
        case ["ticked", who], bool(ticked):
            app.remember("ticks", ticks(app) | {who: ticked})
            fold_result(app)
        case ["log_who"], str(who):
            app.place.log_who, app.place.pages = who, 1
        case ["secret"], bool(secret):
            app.remember("secret", secret)
            if not secret:
                CheckForm(app, "check").set_secret(False)
        case ["secret_check"], bool(secret):
            CheckForm(app, "check").set_secret(secret)
        case ["awake"], bool(awake):
            app.keep("awake", "yes" if awake else "")
            app.start(Job("renew_wake_lock"))
        case _:
            raise RollwiseError(UNREADABLE)


def value_in(app: App, form: str, path: str) -> Any:
    kind, _, name = form.partition(" ")
    if kind in SCREENS_WITH_FORMS:
        return value_at(CheckForm(app, kind, name).change().values, path)
    opened = _dialog(app, name)
    return value_at(opened.values, path) if opened else ""


@action
def add_row(app: App, form: str, path: str, row: object) -> None:
    change(app, form, {path: [*value_in(app, form, path), row]})


@action
def remove_row(app: App, form: str, path: str, place: int) -> None:
    rows = value_in(app, form, path)
    change(app, form, {path: [*rows[:place], *rows[place + 1 :]]})


@action
def show_more(app: App) -> None:
    app.place.pages += 1
