"""The odds and the Roll button, which stay in view under the thumb, and the pins that roll too."""

from collections.abc import Iterator

from rollwise.errors import MissingNumbersError, RollwiseError
from rollwise.fields import Fields
from rollwise.games import TRAY
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.check_forms import CheckForm, can_keep_secrets
from rollwise.screens.dialogs.missing_numbers import asking
from rollwise.screens.dialogs.pad import one_die_each, open_pad
from rollwise.screens.outcome import result
from rollwise.screens.results import show_result
from rollwise.table import pins, rolls
from rollwise.table.rolls import Preview
from rollwise.widgets import (
    Button,
    Children,
    Dialog,
    Dock,
    Job,
    NoOdds,
    Odds,
    OddsTable,
    Toggle,
    Widget,
    flat,
    group,
    hint,
)


def previewed(app: App, name: str, game: str, values: object) -> tuple[Preview | None, Fields]:
    """A form's odds, and its fields with their hints or their error."""
    try:
        preview = rolls.preview(app.tx, game, values)
    except RollwiseError as error:
        return None, Fields(name, values, error)
    return preview, Fields(name, values, hints=preview.forecast.hints)


def no_odds(app: App, fields: Fields) -> NoOdds:
    """Ask for it after the fields are drawn, so that it knows whether one has shown the error."""
    app.error_in_view = bool(fields.claimed)
    remedy = Button("Tap here to go to the field.", Job("show_error")) if fields.claimed else None
    if isinstance(fields.refusal, MissingNumbersError):
        remedy = Button("Tap here to enter it.", asking(fields.refusal))
    return NoOdds(fields.refusal.message if fields.refusal else "", True, remedy)


def secrecy(app: App, form: CheckForm) -> Toggle | None:
    is_hidden = any(each.hidden for each in app.tx.present([app.who]))
    note = "A hidden NPC's are never sent." if is_hidden else "Otherwise every phone sees them."
    toggle = Toggle(app.choice("secret", form.secret), "Keep rolls secret", note=note)
    return toggle if can_keep_secrets(app) else None


def check_dock(app: App, form: CheckForm, odds: Preview | NoOdds) -> Dock:
    choice = "secret" if can_keep_secrets(app) else "secret_check"
    secret = Toggle(app.choice(choice, True), "In secret", style="chip")
    buttons: list[Widget] = [
        secret if form.secret else Button("Pin this", call(pin), icon="pin"),
        Button("My dice", call(my_dice)),
        Button("Roll", call(roll), "roll"),
    ]
    return Dock(result(app), odds if isinstance(odds, NoOdds) else odds_of(odds), buttons)


def odds_of(preview: Preview) -> Odds:
    forecast, details = (
        preview.forecast,
        Button("Show the odds of each outcome.", opens(odds_in_full)),
    )
    return Odds(
        forecast.target, forecast.chance, forecast.bar, forecast.sums, forecast.advice, details
    )


@dialog()
def odds_in_full(app: App) -> Dialog:
    form = CheckForm.on_screen(app)
    preview = rolls.preview(app.tx, form.game, form.values)
    forecast = preview.forecast
    children = flat(
        Odds(forecast.target, forecast.chance),
        map(hint, (*forecast.sums, *forecast.advice)),
        OddsTable(("Outcome", "Chance"), forecast.odds),
    )
    return Dialog(preview.title, children)


@action
def roll(app: App, faces: list[str | None] | None = None) -> None:
    form = CheckForm.on_screen(app)
    rolled = app.run(rolls.roll, game=form.game, form=form.values, faces=faces, secret=form.secret)
    form.after(rolled)
    show_result(app, rolled.number)


@action
def my_dice(app: App) -> None:
    form = CheckForm.on_screen(app)
    rollers = rolls.read_plan(app.tx, form.game, form.values).rollers
    open_pad(app, rolls.dice_for(rollers), call(roll), form.game != TRAY and one_die_each(rollers))


@action
def pin(app: App) -> None:
    form = CheckForm.on_screen(app)
    app.say(app.run(pins.pin, game=form.game, form=form.values))


def pinned(app: App, game: str) -> Widget | None:
    def each_pin() -> Iterator[Children]:
        for each in pins.pin_notes(app.tx, game):
            yield group(
                "pin",
                Button(each.name, call(roll_pin, pin=each.id), note=each.note),
                Button(f"Unpin {each.name}", call(unpin, pin=each.id), icon="close"),
                key=each.id,
            )

    any_pins = any(each.game == game for each in app.tx.table.pins.values())
    return app.steady("strip", "Pinned", each_pin) if any_pins else None


@action
def roll_pin(app: App, pin: str) -> None:
    secret = CheckForm.on_screen(app).secret
    show_result(app, app.run(pins.roll_pin, pin=pin, secret=secret).number)


@action
def unpin(app: App, pin: str) -> None:
    app.say(app.run(pins.unpin, pin=pin))
