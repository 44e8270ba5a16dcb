"""Making a change to whichever form a field belongs to."""

from typing import Any

from rollwise.calls import UNREADABLE
from rollwise.errors import RollwiseError
from rollwise.fields import value_at, with_values
from rollwise.names import LONGEST_NAME
from rollwise.screens.answering import ANSWER, change_answer
from rollwise.screens.app import CHOICES, DIALOGS, App, action
from rollwise.screens.check_forms import SCREENS_WITH_FORMS, CheckForm, tick
from rollwise.screens.initiative_form import INITIATIVE, change_initiative
from rollwise.screens.results import drop_result
from rollwise.screens.state import OpenDialog
from rollwise.table.forms import revise
from rollwise.widgets import Changes, Job


def change(app: App, form: str, changes: Changes) -> None:
    kind, _, name = form.partition(" ")
    if kind == CHOICES:
        for path, value in changes.items():
            _choose(app, path, value)
    elif kind == ANSWER:
        change_answer(app, changes)
    elif kind == INITIATIVE:
        change_initiative(app, changes)
    elif kind in SCREENS_WITH_FORMS:
        CheckForm(app, kind, name).change(changes)
        drop_result(app)
    elif opened := _dialog(app, name):
        opened.refusal = None
        opened.values = with_values(opened.values, _revised(app, opened, changes).items())
        if changed := DIALOGS[opened.kind].changed:
            app.source = opened
            changed(app, opened)


def _revised(app: App, opened: OpenDialog, changes: Changes) -> Changes:
    path = DIALOGS[opened.kind].check_at
    start = f"{path}."
    if not (inner := {k.removeprefix(start): v for k, v in changes.items() if k.startswith(start)}):
        return changes
    return {path: revise(app.tx, app.game_key, opened.values[path], [inner], []).form}


def _dialog(app: App, key: str) -> OpenDialog | None:
    return next((each for each in app.place.dialogs if str(each.key) == key), None)


def _choose(app: App, path: str, value: object) -> None:
    match path.split("."), value:
        case ["screen"], str(screen):
            app.go(screen)
        case ["game"], str(game):
            app.keep("game", game)
            drop_result(app)
        case ["who"], str(who):
            app.choose(who)
            app.place.dialogs.clear()
            drop_result(app)
        case ["log_who"], str(who):
            app.place.log_who, app.place.pages = who, 1
        case ["log_search"], str(text):
            app.place.log_search, app.place.pages = text[:LONGEST_NAME], 1
        case ["shortcuts"], bool(on):
            app.keep("no shortcuts", "" if on else "yes")
        case ["awake"], bool(awake):
            app.keep("awake", "yes" if awake else "")
            app.start(Job("renew_wake_lock"))
        case _:
            _choose_as_gm(app, path, value)


def _choose_as_gm(app: App, path: str, value: object) -> None:
    match path.split("."), value:
        case ["gm_tab"], str(tab):
            app.remember("gm tab", tab)
            app.place.pages = 1
        case ["ticked", who], bool(ticked):
            tick(app, who, on=ticked)
            drop_result(app)
        case ["secret"], bool(secret):
            app.remember("secret", secret)
            if not secret:
                for screen in {"check", app.place.screen} & {*SCREENS_WITH_FORMS}:
                    CheckForm(app, screen).set_secret(False)
        case ["secret_check"], bool(secret):
            CheckForm.on_screen(app).set_secret(secret)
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
    rows = value_in(app, form, path)
    change(app, form, {path: [*rows, row]})
    app.start(Job("focus", {"name": f"{path}.{len(rows)}.name"}))


@action
def remove_row(app: App, form: str, path: str, place: int) -> None:
    rows = value_in(app, form, path)
    change(app, form, {path: [*rows[:place], *rows[place + 1 :]]})


@action
def show_more(app: App) -> None:
    app.place.pages += 1
