"""The odds and the Roll button, which stay in view under the thumb."""

from rollwise.errors import MissingNumbersError, RollwiseError
from rollwise.fields import Fields
from rollwise.games import TRAY
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.check_forms import CheckForm, can_keep_secrets
from rollwise.screens.dialogs.missing_numbers import asking
from rollwise.screens.dialogs.pad import one_die_each, open_pad
from rollwise.screens.dialogs.reference import rules_button
from rollwise.screens.outcome import result
from rollwise.screens.results import show_result
from rollwise.table import pins, rolls
from rollwise.table.rolls import Preview
from rollwise.widgets import (
    Button,
    Call,
    Dialog,
    Dock,
    Job,
    NoOdds,
    Odds,
    OddsTable,
    Toggle,
    flat,
    hint,
    square,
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


def secret_toggle(app: App, form: CheckForm) -> Toggle:
    is_for_all = form.screen == "gm" or can_keep_secrets(app)
    field = app.choice("secret" if is_for_all else "secret_check", form.secret)
    return Toggle(field, "In secret", style="square", icon="secret")


def main_button(label: str, does: Call, chance: str = "") -> Button:
    """It shows the chance while a result is in the odds' place."""
    return Button(label, does, "roll", tag=chance, shortcut="R")


def check_dock(app: App, form: CheckForm, odds: Preview | NoOdds) -> Dock:
    last = result(app)
    chance = odds.forecast.rounded if last and isinstance(odds, Preview) else ""
    buttons = flat(
        square("Pin this", call(pin), "pin"),
        app.is_gm and (app.has_party or form.secret) and secret_toggle(app, form),
        Button("My dice", call(my_dice), shortcut="D"),
        main_button("Roll", call(roll), chance),
    )
    return Dock(last, odds if isinstance(odds, NoOdds) else odds_of(odds), buttons)


def odds_of(preview: Preview) -> Odds:
    forecast = preview.forecast
    details = Button("Show the odds:", opens(odds_in_full))
    target, sums = forecast.headline or forecast.target, forecast.sums[:1]
    return Odds(target, forecast.rounded, forecast.bar, sums, forecast.advice, details)


@dialog()
def odds_in_full(app: App) -> Dialog:
    form = CheckForm.on_screen(app)
    preview = rolls.preview(app.tx, form.game, form.values)
    forecast = preview.forecast
    children = flat(
        Odds(forecast.headline or forecast.target, forecast.chance),
        map(hint, (*forecast.sums, *forecast.advice)),
        OddsTable(("Outcome", "Chance"), forecast.odds),
        form.game != TRAY and rules_button(app, app.game.checks.topic(form.typed)),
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
