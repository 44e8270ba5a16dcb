"""Moving any track by more than 1, without the keyboard."""

from rollwise.errors import RollwiseError
from rollwise.parsing import read_number
from rollwise.screens.app import App, action, call, dialog
from rollwise.widgets import Button, Call, Dialog, Stepper, flat, group


@dialog()
def amount(app: App, title: str, then: Call) -> Dialog:
    """`then` is given how far to move, as `by`."""
    fields = app.fields()
    children = flat(
        Stepper(fields["by"], "Amount", steps=(1, 5), least=0),
        fields.stray_error(),
        group(
            "row",
            Button("Take away", call(move_by, then=then, sign=-1), "primary"),
            Button("Add", call(move_by, then=then, sign=1)),
        ),
    )
    return Dialog(title, children)


@action
def move_by(app: App, then: Call, sign: int) -> None:
    """A sign that is typed must agree with the button."""
    by = read_number(app.dialog.values["by"], "by", empty=None)
    if not by or (by < 0 < sign):
        raise RollwiseError("Enter an amount of 1 or more.", "by")
    app.perform(then, by=str(sign * abs(by)))
    app.close()
