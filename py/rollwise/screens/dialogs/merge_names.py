"""Making two spellings of one thing the same on every sheet."""

from rollwise.screens.app import App, action, call, dialog
from rollwise.table import open_list
from rollwise.widgets import Button, Choice, Dialog, Option, flat, hint


@dialog()
def names_to_merge(app: App, plural: str) -> Dialog:
    fields = app.fields()
    names = [Option("", "Pick one"), *(Option(n, n) for n in open_list.names_in_use(app.tx))]
    children = flat(
        Choice(fields["old"], "Change", names, "menu"),
        Choice(fields["new"], "To", names, "menu"),
        hint("Every sheet changes. One that has both keeps the better. Undo takes it back."),
        fields.stray_error(),
        Button("Merge", call(merge_names), "primary"),
    )
    return Dialog(f"Merge two {plural}", children)


@action
def merge_names(app: App) -> None:
    app.say(app.run(open_list.merge_names, **app.dialog.values))
    app.go(app.place.screen)
