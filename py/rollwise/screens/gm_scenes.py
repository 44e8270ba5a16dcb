"""The GM's list of scenes."""

from rollwise.errors import RollwiseError
from rollwise.screens.app import App, call
from rollwise.screens.cards import paged
from rollwise.screens.dialogs.scene import open_scene, open_scene_form
from rollwise.screens.drafts import has_draft
from rollwise.screens.scene_parts import NEW_SCENE, start_scene
from rollwise.table.scenes import UNNAMED, SceneLine, scene_lines
from rollwise.widgets import Button, Children, Row, Screen, Text, Widget, flat, group, hint
from rollwise.wording import counted


def view(app: App) -> Screen:
    present, others = present_and_others(app)
    to_come = [each for each in others if not each.played]
    shown, more = paged(app, [*to_come, *reversed([each for each in others if each.played])])
    app.tx.need(("scene", each.id) for each in shown)

    def section(heading: str, *, played: bool) -> Children:
        rows = [scene_row(app, each) for each in shown if each.played == played]
        return bool(rows) and (Text(heading, "label"), group("roster", rows, label=heading))

    draft = "Draft" * has_draft(app, "scene ")
    prepare = Button("Prepare a scene", call(open_scene_form, scene=""), "primary", tag=draft)
    main = flat(
        group("row", prepare, NEW_SCENE),
        group("roster", scene_row(app, present), label="Now"),
        section("To come", played=False),
        not to_come and hint("A prepared scene holds your notes, NPCs, clocks and checks."),
        section("Played", played=True),
        more,
    )
    return Screen(main)


def present_and_others(app: App) -> tuple[SceneLine, list[SceneLine]]:
    now = app.tx.table.scene
    present = SceneLine(now.key, app.tx.scene_name or f"Scene {now.number}", 0, played=True)
    return present, [each for each in scene_lines(app.tx) if each.id != now.key]


def scene_row(app: App, line: SceneLine) -> Widget:
    name, is_now = line.name or UNNAMED, line.id == app.tx.table.scene.key
    title = Row(
        name,
        call(open_scene, scene=line.id),
        marks=["now"] * is_now,
        about=_holds(app, line.id),
        standing="current" if is_now else "",
    )
    start = not line.played and Button("Start", call(start_scene, scene=line.id))
    return group("line", title, start, label=name, key=line.id)


def _holds(app: App, key: str) -> str:
    try:
        scene = app.tx.present_scene if key == app.tx.table.scene.key else app.tx.prepared(key)
    except RollwiseError as error:
        return error.message
    counts = {
        "NPC": sum(who in app.tx.party for who in scene.npcs),
        "clock": len(scene.clocks),
        "check": len(scene.checks),
    }
    holds = [counted(count, name) for name, count in counts.items() if count]
    return " · ".join(["notes"] * bool(scene.gm_notes) + holds) or "Nothing in it yet"
