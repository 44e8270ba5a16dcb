"""Searching a party that is too large for a row of chips."""

from rollwise.names import folded
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.changes import change, value_in
from rollwise.widgets import Button, Dialog, TextField, group


@action
def find(app: App, form: str, path: str, title: str) -> None:
    app.open(search, {"name": ""}, form=form, path=path, title=title)


@dialog()
def search(app: App, form: str, path: str, title: str) -> Dialog:
    name = app.fields()["name"]
    found = (
        Button(each.name, call(pick, form=form, path=path, who=each.id))
        for each in app.tx.roster
        if folded(name.value) in folded(each.name)
    )
    return Dialog(title, [TextField(name, "Find by name"), group("wrap", found)])


@action
def pick(app: App, form: str, path: str, who: str) -> None:
    app.close()
    now = value_in(app, form, path)
    change(app, form, {path: list(dict.fromkeys([*now, who])) if isinstance(now, list) else who})
