"""What the GM has ticked and typed for initiative, as it was left."""

from rollwise.calls import UNREADABLE
from rollwise.fields import with_values
from rollwise.records import load
from rollwise.screens.app import App
from rollwise.table.initiative import InitiativeForm
from rollwise.widgets import Changes

INITIATIVE = "initiative"


def initiative_form(app: App) -> InitiativeForm:
    return app.recall(INITIATIVE, InitiativeForm) or InitiativeForm()


def _said(app: App) -> dict[str, bool]:
    return app.recall("in turns", dict[str, bool]) or {}


def taking_part(app: App) -> list[str]:
    """Everyone in the scene who is not out, until the GM says otherwise."""
    said, tags = _said(app), app.tx.tags([each.id for each in app.tx.in_scene])
    able = {who: not any(tag.is_out for tag in own) for who, own in tags.items()}
    return [who for who in able if app.tx.readable(who) and said.get(who, able[who])]


def change_initiative(app: App, changes: Changes) -> None:
    before = {**vars(initiative_form(app)), "in": _said(app)}
    values = with_values(before, changes.items())
    app.remember("in turns", load(values.pop("in"), dict[str, bool], UNREADABLE))
    app.remember(INITIATIVE, load(values, InitiativeForm, UNREADABLE))
