"""What the GM has ticked and typed for initiative, as it was left."""

from rollwise.calls import UNREADABLE
from rollwise.fields import with_values
from rollwise.records import load
from rollwise.screens.app import App
from rollwise.table.conditions import is_out
from rollwise.table.initiative import InitiativeForm
from rollwise.widgets import Changes

INITIATIVE = "initiative"


def initiative_form(app: App) -> InitiativeForm:
    return app.recall(INITIATIVE, InitiativeForm) or InitiativeForm()


def _said(app: App) -> dict[str, bool]:
    return app.recall("in turns", dict[str, bool]) or {}


def taking_part(app: App) -> list[str]:
    """Everyone in the scene who is not out, until the GM says otherwise."""
    said, cast = _said(app), app.tx.present([each.id for each in app.tx.in_scene])
    return [each.id for each in cast if said.get(each.id, not is_out(app.tx, each.id))]


def change_initiative(app: App, changes: Changes) -> None:
    before = {**vars(initiative_form(app)), "in": _said(app)}
    values = with_values(before, changes.items())
    app.remember("in turns", load(values.pop("in"), dict[str, bool], UNREADABLE))
    app.remember(INITIATIVE, load(values, InitiativeForm, UNREADABLE))
