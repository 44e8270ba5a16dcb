from rollwise.screens.app import App, call, close, dialog
from rollwise.widgets import Button, Call, Dialog, Text, flat, group


@dialog()
def confirm(
    app: App, title: str, lines: list[str], verb: str, then: Call, danger: bool = True
) -> Dialog:
    agree = Button(verb, then, "danger" if danger else "primary")
    buttons = group("row", Button("Cancel", call(close)), agree)
    return Dialog(title, flat(map(Text, lines), app.fields().stray_error(), buttons))
