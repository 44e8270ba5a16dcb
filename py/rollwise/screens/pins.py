"""The pins on a screen, and what can be done with one besides rolling it."""

from collections.abc import Iterator

from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.check_forms import CheckForm
from rollwise.screens.results import drop_result, show_result
from rollwise.table import pins
from rollwise.widgets import (
    Button,
    Children,
    Dialog,
    Job,
    TextField,
    Widget,
    flat,
    group,
    hint,
    square,
)


def pinned(app: App, game: str) -> Widget | None:
    def each_pin() -> Iterator[Children]:
        for each in pins.pin_notes(app.tx, game):
            more = opens(pin_options, {"name": app.tx.table.pins[each.id].label}, pin=each.id)
            yield group(
                "pin",
                Button(each.name, call(roll_pin, pin=each.id), icon="pin", note=each.note),
                square(f"More for {each.name}", more, "more"),
                key=each.id,
            )

    return app.steady("wrap", "Pinned", each_pin) if pins.in_order(app.tx, game) else None


@dialog()
def pin_options(app: App, pin: str) -> Dialog:
    shown, fields, save = pins.pinned(app.tx, pin), app.fields(), call(name_pin, pin=pin)
    order = pins.in_order(app.tx, app.tx.table.pins[pin].game)

    def move(label: str, by: int) -> Button:
        is_free = order.index(pin) + by in range(len(order))
        return Button(label, call(move_pin, pin=pin, by=by, repeats=True) if is_free else None)

    children = flat(
        hint(f"{shown.title} · {shown.note} · pin {order.index(pin) + 1} of {len(order)}"),
        Button("Open without rolling", call(open_pin, pin=pin), "offer"),
        TextField(fields["name"], "Name", placeholder="Such as Pick a lock"),
        group("row", move("Earlier", -1), move("Later", 1)),
        fields.stray_error(),
        group(
            "row", Button("Unpin", call(unpin, pin=pin), "danger"), Button("Save", save, "primary")
        ),
    )
    return Dialog(shown.name, children, save)


@action
def roll_pin(app: App, pin: str) -> None:
    secret = CheckForm.on_screen(app).secret
    show_result(app, app.run(pins.roll_pin, pin=pin, secret=secret).number)


@action
def open_pin(app: App, pin: str) -> None:
    kept, form = pins.pin_at(app.tx, pin), CheckForm.on_screen(app)
    form.take_up(kept.form)
    drop_result(app)
    app.close()
    app.start(Job("scroll_to_top"))


@action
def name_pin(app: App, pin: str) -> None:
    app.run(pins.name_pin, pin=pin, name=app.dialog.values["name"])
    app.close()


@action
def move_pin(app: App, pin: str, by: int) -> None:
    app.run(pins.move_pin, pin=pin, by=by)


@action
def unpin(app: App, pin: str) -> None:
    app.say(app.run(pins.unpin, pin=pin))
    app.close()
