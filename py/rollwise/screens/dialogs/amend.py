from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.results import show_result
from rollwise.table import corrections
from rollwise.widgets import Button, Choice, Dialog, Option, Stepper, flat, hint


@dialog()
def amend_form(app: App, number: int, easier: int) -> Dialog:
    """`easier` is the change that makes this roll a notch easier."""
    fields, entry, apply = app.fields(), app.tx.entry(number), call(amend, number=number)
    places = corrections.own_places(app.tx, entry)
    rollers = [Option(None, "All"), *(Option(each, entry.throws[each].name) for each in places)]
    label = app.game.checks.amends
    children = flat(
        hint("The dice stay as they fell. The result and what follows are worked out again."),
        len(places) > 1 and Choice(fields["place"], "For", rollers, "wrap"),
        Stepper(fields["by"], label, steps=(easier, 2 * easier))
        if easier > 0
        else Stepper(fields["by"], label, ends=("Easier", "Harder")),
        fields.stray_error(),
        Button("Apply", apply, "primary"),
    )
    return Dialog("Change a modifier", children, apply)


@action
def amend(app: App, number: int) -> None:
    show_result(app, app.run(corrections.amend, number=number, **app.dialog.values).number)
    app.go(app.place.screen)
