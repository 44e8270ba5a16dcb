"""Searching the characters who have no chip."""

from rollwise.avatars import avatar_of
from rollwise.names import bare
from rollwise.screens.app import CHOICES, App, action, call, dialog
from rollwise.screens.cards import CHARACTERS_A_PAGE, tag_names
from rollwise.screens.changes import change, value_in
from rollwise.widgets import Button, Call, Dialog, TextField, flat, group, hint


@action
def find(app: App, form: str, path: str, title: str, but: list[str]) -> None:
    roster = app.own_roster if (form, path) == (CHOICES, "who") else app.tx.roster
    among = [each.id for each in roster if each.id not in but]
    app.open(search, {"name": ""}, title=title, then=call(pick, form=form, path=path), among=among)


@dialog()
def search(app: App, title: str, then: Call, among: list[str]) -> Dialog:
    """`then` is given `who`."""
    name = app.fields()["name"]
    found = [each for each in app.tx.roster.among(among) if bare(name.value) in bare(each.name)]
    shown = found[:CHARACTERS_A_PAGE]
    tags = tag_names(app, [each.id for each in shown])
    buttons = (
        Button(
            each.name,
            call(take_found, then=then, who=each.id),
            "chip",
            avatar=avatar_of(each),
            tag=", ".join(tags[each.id]),
        )
        for each in shown
    )
    more = f"{len(found) - len(shown)} more. Type some of the name." * (len(found) > len(shown))
    children = flat(
        TextField(name, "Find by name"),
        group("wrap", buttons),
        hint(more if found else "Nobody has that name."),
        app.fields().stray_error(),
    )
    return Dialog(title, children)


@action
def take_found(app: App, then: Call, who: str) -> None:
    app.close()
    app.perform(then, who=who)


@action
def pick(app: App, form: str, path: str, who: str) -> None:
    now = value_in(app, form, path)
    change(app, form, {path: list(dict.fromkeys([*now, who])) if isinstance(now, list) else who})
