"""What the present scene puts on the screens where play happens."""

from collections.abc import Iterator

from rollwise.controls import meter
from rollwise.scenes import PreparedScene
from rollwise.screens.app import App, action, call, opens
from rollwise.screens.dialogs.amounts import amount
from rollwise.table import clocks
from rollwise.table.players_view import players_view
from rollwise.widgets import Bar, Children, Text, Widget, fold, group


def clock_meters(scene: PreparedScene) -> Iterator[Widget]:
    for clock in scene.clocks:
        by = call(move_clock, scene=scene.id, clock=clock.id, repeats=True)
        opened = opens(amount, {"by": "1"}, title=clock.name, then=by)
        yield meter(clock.level, "", by, opened)


def clocks_in_view(app: App) -> Widget | None:
    if app.is_gm:
        shown = list(clock_meters(app.tx.present_scene))
    else:
        levels = (each.level for each in players_view(app.tx).clocks)
        shown = [Bar(each.name, each.reading, each.share) for each in levels]
    return group("clocks", shown, label="Clocks") if shown else None


def gm_notes(app: App) -> Children:
    notes = app.tx.present_scene.gm_notes
    return bool(notes) and group("folds", fold("Your notes on the scene", Text(notes, "note")))


@action
def move_clock(app: App, scene: str, clock: str, by: str) -> None:
    app.run(clocks.move_clock, scene=scene, clock=clock, by=by)
