"""Asking for the numbers that a sheet turns out to need."""

from rollwise.errors import MissingNumbersError, RollwiseError
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.drafts import save_edits
from rollwise.table import party
from rollwise.table.character_forms import character_form
from rollwise.widgets import Button, Call, Dialog, Job, Stepper, flat, hint


def asking(missing: MissingNumbersError, then: Call | None = None, dialog: int = 0) -> Call:
    """`then` is what they were needed for, and `dialog` where that came from."""
    return call(ask_for_numbers, who=missing.who, numbers=missing.numbers, then=then, at=dialog)


@action
def ask_for_numbers(
    app: App, who: str, numbers: dict[str, str], then: Call | None, at: int
) -> None:
    save = call(save_numbers, who=who, paths=list(numbers), then=then, at=at)
    form = character_form(app.tx, who)
    opened = app.open(missing_numbers, form, who=who, numbers=numbers, save=save)
    opened.opened = opened.values


@dialog()
def missing_numbers(app: App, who: str, numbers: dict[str, str], save: Call) -> Dialog:
    fields, character = app.fields().below("sheet"), app.tx.character(who)
    children = flat(
        (
            Stepper(fields[path], name, steps=(1, 5), least=0, placeholder="?")
            for path, name in numbers.items()
        ),
        hint(f"This goes on the {'group' if character.group else 'character'}'s sheet."),
        fields.stray_error(),
        Button("Save", save, "primary"),
    )
    return Dialog(f"Missing from {character.name}'s sheet", children, save)


@action
def save_numbers(app: App, who: str, paths: list[str], then: Call | None, at: int) -> None:
    fields = app.fields().below("sheet")
    for path in paths:
        if not fields.value(path).strip():
            raise RollwiseError("Enter a number here.", f"sheet.{path}")
    save_edits(app, party.edit_character, who=who)
    app.close()
    app.source = next((each for each in app.place.dialogs if each.key == at), None)
    if then:
        app.start(Job("wait_a_turn", after=then))
