"""The scene's prepared checks, as the GM opens them."""

from rollwise.records import dump
from rollwise.scenes import PreparedCheck
from rollwise.screens.app import App, action, call
from rollwise.screens.check_forms import CheckForm
from rollwise.screens.results import drop_result
from rollwise.table.prepared_checks import check_in, refreshed, what_it_rolls
from rollwise.widgets import Button, Choice, Option, Widget


def in_hand(app: App, form: CheckForm) -> PreparedCheck | None:
    return next((each for each in app.tx.present_scene.checks if each.id == form.prepared), None)


def chips(app: App, form: CheckForm) -> Widget | None:
    options = [
        Option(
            each.id,
            each.name,
            note=what_it_rolls(app.tx, each) + " · secret" * each.secret,
            icon="secret" if each.secret else "",
            call=call(open_prepared, check=each.id),
        )
        for each in app.tx.present_scene.checks
    ]
    field = app.choice("prepared", form.prepared)
    return Choice(field, "Prepared", options, "strip", labelled=False) if options else None


@action
def open_prepared(app: App, check: str) -> None:
    prepared = check_in(app.tx.present_scene, check)
    CheckForm(app, "gm").fill(dump(refreshed(app.tx, prepared.form)), prepared)
    drop_result(app)


@action
def put_away(app: App) -> None:
    CheckForm(app, "gm").fill(dump(app.game.checks.form()))
    drop_result(app)


PUT_AWAY = Button("Put it away", call(put_away))
