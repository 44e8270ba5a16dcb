"""Putting a condition on a character."""

from collections.abc import Iterator
from typing import Any

from rollwise.characters import Character
from rollwise.fields import Fields
from rollwise.names import spellings
from rollwise.screens.app import App, action, call, dialog
from rollwise.table import conditions
from rollwise.widgets import (
    Button,
    Children,
    Choice,
    Dialog,
    Option,
    Stepper,
    TextField,
    flat,
)

_LENGTHS = {"rounds": "Rounds", "scene": "This scene", "until cleared": "Until cleared"}


@dialog()
def new_condition(app: App, who: str) -> Dialog:
    fields, character, add = app.fields(), app.tx.character(who), call(add_condition, who=who)
    lengths = [Option(key, name) for key, name in _LENGTHS.items()]
    children = flat(
        TextField(fields["name"], "Name", placeholder="Such as Winded"),
        _in_use(app, fields),
        _modifier(app, character, fields),
        Choice(fields["lasts"], "How long", lengths),
        fields.value("lasts") == "rounds"
        and Stepper(
            fields["rounds"], "Rounds", least=1, hint="It counts down when their turn ends."
        ),
        fields.stray_error(),
        Button("Add the condition", add, "primary"),
    )
    return Dialog(f"A condition for {character.name}", children, add)


def _in_use(app: App, fields: Fields) -> Choice | None:
    """So that the same again needs no keyboard."""
    cast = app.tx.present([each.id for each in app.tx.in_scene])
    known = {each.name: each for character in cast for each in character.conditions.values()}
    options = [
        Option(name, name, changes={"name": name, "amount": str(known[name].modifier or "")})
        for name in spellings(known)
        if not known[name].stat
    ]
    return (
        Choice(fields.quiet("name"), "In use", options, "strip", labelled=False)
        if options
        else None
    )


def _modifier(app: App, character: Character[Any], fields: Fields) -> Iterator[Children]:
    sheets = app.game.sheets
    if not sheets.stats:
        return
    if sheets.easier > 0:
        yield Stepper(fields["amount"], "Modifier", steps=(sheets.easier, 2 * sheets.easier))
    else:
        yield Stepper(fields["amount"], "Modifier", ends=("Easier", "Harder"))
    stats = {"": "All checks", **sheets.stats(character.sheet)}
    yield Choice(fields["stat"], "Applies to", [Option(*each) for each in stats.items()], "menu")


@action
def add_condition(app: App, who: str) -> None:
    app.say(app.run(conditions.add_condition, who=who, form=app.dialog.values))
    app.close()
