"""The dice tray."""

from dataclasses import replace

from rollwise.games import TRAY
from rollwise.screens.app import App, action, call
from rollwise.screens.cards import named_rolls, who_rolls
from rollwise.screens.changes import change
from rollwise.screens.check_forms import CheckForm
from rollwise.screens.dock import check_dock, no_odds, previewed
from rollwise.screens.pins import pinned
from rollwise.tray.play import TAPPABLE, add_dice
from rollwise.widgets import (
    Button,
    Chart,
    Choice,
    Column,
    NoOdds,
    Option,
    Screen,
    Stepper,
    TextField,
    flat,
    group,
    hint,
)

_CHART = "The chance of each total. Tap the odds below for the figures."


def view(app: App) -> Screen:
    app.keep_who()
    form = CheckForm.on_screen(app)
    preview, fields = previewed(app, form.name, TRAY, form.values)
    if empty := not fields.value("notation").strip():
        fields = replace(fields, refusal=None)
    keys = [Option(None, each, call=call(tap_dice, more=each, repeats=True)) for each in TAPPABLE]
    slices = preview.forecast.odds if preview else []
    notation = TextField(fields["notation"], "Dice", size="large", placeholder="Such as 4d6kh3+2")
    main = flat(
        app.device.wide and who_rolls(app, "wrap"),
        group("row", notation, Button("Clear", call(tap_dice, more=""))),
        Choice(fields.quiet("notation"), "Tap to add", keys, "keys", labelled=False),
        bool(rolls := list(named_rolls(app, app.who)))
        and group("wrap", rolls, label="Named rolls"),
        pinned(app, TRAY),
        bool(slices)
        and Chart(_CHART, [Column(each.label, each.share, each.tone) for each in slices]),
        group(
            "pair",
            Choice(
                fields["at_most"], "Chance of", [Option(False, "At least"), Option(True, "At most")]
            ),
            Stepper(fields["goal"], "Total", compact=True, placeholder="?"),
        ),
        hint("Type 2d6+3, d%, or 4d6kh3 and 2d20kl1 to keep the highest or lowest."),
    )
    waiting = NoOdds("Tap some dice, or type them.") if empty else no_odds(app, fields)
    return Screen(main, check_dock(app, form, preview or waiting))


@action
def tap_dice(app: App, more: str) -> None:
    """With nothing more, it clears the tray."""
    form = CheckForm(app, "dice")
    change(app, form.name, {"notation": more and add_dice(form.values["notation"], more)})
