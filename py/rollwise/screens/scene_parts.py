"""What the present scene puts on the screens where play happens."""

from collections.abc import Iterator

from rollwise.controls import meter
from rollwise.scenes import PreparedScene
from rollwise.screens.app import App, action, call, opens
from rollwise.screens.dialogs.amounts import amount
from rollwise.screens.dialogs.find import search
from rollwise.screens.dialogs.sheet import open_sheet
from rollwise.screens.results import drop_result
from rollwise.table import clocks, scenes
from rollwise.table.players_view import players_view
from rollwise.widgets import Bar, Button, Children, Text, Widget, fold, group


def _clock_meters(scene: PreparedScene) -> Iterator[Widget]:
    for clock in scene.clocks:
        by = call(move_clock, scene=scene.id, clock=clock.id, repeats=True)
        opened = opens(amount, {"by": "1"}, title=clock.name, then=by)
        yield meter(scene.level(clock), "", by, opened)


def clocks_in_view(app: App) -> Widget | None:
    if app.is_gm:
        shown = list(_clock_meters(app.tx.present_scene))
    else:
        levels = players_view(app.tx).clocks
        shown = [Bar(each.name, each.reading, each.share) for each in levels]
    return group("clocks", shown, label="Clocks") if shown else None


def gm_notes(app: App) -> Children:
    notes = app.tx.present_scene.gm_notes
    own = fold("Your notes on the scene", Text(notes, "note"), in_use=app.device.wide)
    return bool(notes) and group("folds", own)


@action
def move_clock(app: App, scene: str, clock: str, by: str) -> None:
    app.run(clocks.move_clock, scene=scene, clock=clock, by=by)


@action
def start_scene(app: App, scene: str = "") -> None:
    ended = ". The turns are over." * bool(app.tx.table.turns)
    app.say(app.run(scenes.new_scene, scene=scene) + ended)
    app.go(app.place.screen)
    drop_result(app)
    if scene and app.gm_tab == "scenes":
        app.remember("gm tab", "checks")


NEW_SCENE = Button("New scene", call(start_scene))


def next_scene(app: App) -> Children:
    """Offered while the present one is bare."""
    if app.tx.record(("scene", app.tx.table.scene.key)):
        return None
    to_come = [each for each in scenes.scene_lines(app.tx) if not each.played][:1]
    return (
        group(
            "turn",
            Text(each.name or scenes.UNNAMED, lead="Ready:"),
            Button("Start the scene", call(start_scene, scene=each.id)),
        )
        for each in to_come
    )


def add_npcs(app: App, scene: str) -> Iterator[Children]:
    here = scenes.contents(app.tx, scene).npcs
    yield Button("New NPC", call(open_sheet, who="", npc=True, scene=scene))
    if others := [each.id for each in app.tx.roster if each.npc and each.id not in here]:
        then = call(place_npc, scene=scene, present=True)
        yield Button(
            "Find an NPC", opens(search, {"name": ""}, title="Add an NPC", then=then, among=others)
        )


@action
def place_npc(app: App, scene: str, who: str, present: bool) -> None:
    app.say(app.run(scenes.place_npc, scene=scene, who=who, present=present))
