"""The dice tray."""

from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.games import TRAY
from rollwise.screens.app import App, action, call
from rollwise.screens.cards import named_rolls, who_rolls
from rollwise.screens.changes import change
from rollwise.screens.check_forms import CheckForm
from rollwise.screens.dock import check_dock, no_odds, previewed, roll
from rollwise.screens.pins import pinned
from rollwise.tray.play import TAPPABLE, add_dice
from rollwise.tray.source import UnclearError
from rollwise.widgets import (
    Button,
    Chart,
    Choice,
    NoOdds,
    Option,
    Screen,
    Stepper,
    Text,
    TextField,
    flat,
    fold,
    group,
)

_CHART = "The chance of each total. Tap the odds below for the figures."
_HELP = "Type dice, or tap them together."
_NOTATION = {
    "2d6+3, d%, 2W6": "add up",
    "(d6+2)*3, 3d6/2": "multiply, and divide rounding down",
    "2d20kh, 2d20kl, 4d6k3": "keep the highest or the lowest",
    "4d6d1, 4d6dh": "drop the lowest or the highest",
    "d6!": "rolls again on its highest face, and adds",
    "2d6ro1, d10rr<=2": "re-roll once, or until it stops matching",
    "5d10cs>=7": "counts the dice that reach 7",
    "d66": "is two d6 as tens and units",
    "d8+1 sword, 2d6 [fire], d20 # bribe": "have labels",
}


def view(app: App) -> Screen:
    app.keep_who()
    form = CheckForm.on_screen(app)
    preview, fields = previewed(app, form.name, TRAY, form.values)
    if empty := not fields.value("notation").strip():
        fields = replace(fields, refusal=None)
    unclear = fields.refusal if isinstance(fields.refusal, UnclearError) else None
    if unclear:  # Its readings are buttons here.
        fields = replace(fields, refusal=RollwiseError(unclear.fault, unclear.field))
    keys = [Option(None, each, call=call(tap_dice, more=each, repeats=True)) for each in TAPPABLE]
    notation = TextField(
        fields["notation"], "Dice", size="large", placeholder="Such as 4d6kh3+2", submit=call(roll)
    )
    columns = preview.forecast.chart if preview else []
    main = flat(
        app.device.wide and who_rolls(app, "wrap"),
        group("row", notation, Button("Clear", call(tap_dice, more=""))),
        _readings(fields, unclear)
        if unclear
        else Text(fields.hint("notation") or _HELP * empty, "hint"),
        Choice(fields.quiet("notation"), "Tap to add", keys, "keys", labelled=False),
        bool(rolls := list(named_rolls(app, app.who)))
        and group("wrap", rolls, label="Named rolls"),
        pinned(app, TRAY),
        bool(columns) and Chart(_CHART, columns),
        group(
            "pair",
            Choice(
                fields["at_most"], "Chance of", [Option(False, "At least"), Option(True, "At most")]
            ),
            Stepper(fields["goal"], "Total", compact=True, placeholder="?"),
        ),
        group(
            "folds",
            fold("What you can type", (Text(text, lead=each) for each, text in _NOTATION.items())),
        ),
    )
    waiting = NoOdds("Tap some dice, or type them.") if empty else no_odds(app, fields)
    return Screen(main, check_dock(app, form, preview or waiting))


def _readings(fields: Fields, unclear: UnclearError) -> Choice:
    options = [
        Option(
            None,
            each.meaning[0].upper() + each.meaning[1:],
            note=each.notation,
            changes={"notation": each.notation}
            | ({"goal": each.goal, "at_most": each.at_most} if each.goal else {}),
        )
        for each in unclear.readings
    ]
    return Choice(fields.quiet("notation"), "Which do you mean?", options, "list")


@action
def tap_dice(app: App, more: str) -> None:
    """With nothing more, it clears the tray."""
    form = CheckForm(app, "dice")
    change(app, form.name, {"notation": more and add_dice(form.values["notation"], more)})
