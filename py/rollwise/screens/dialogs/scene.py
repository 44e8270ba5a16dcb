"""One scene, with all that the GM has put in it."""

from collections.abc import Iterator
from functools import partial

from rollwise.avatars import avatar_of
from rollwise.errors import RollwiseError
from rollwise.scenes import PreparedScene
from rollwise.screens.app import App, action, call, dialog
from rollwise.screens.cards import tag_names
from rollwise.screens.dialogs.character import open_character
from rollwise.screens.dialogs.clock import open_clock
from rollwise.screens.dialogs.confirm import confirm
from rollwise.screens.dialogs.prepared_check import open_check_form
from rollwise.screens.drafts import (
    discard,
    discard_draft,
    draft_notice,
    keep_draft,
    resume,
    save_edits,
)
from rollwise.screens.scene_parts import add_npcs, place_npc, start_scene
from rollwise.table import scenes
from rollwise.table.prepared_checks import what_it_rolls
from rollwise.widgets import Button, Children, Dialog, Row, Text, TextField, flat, group, square


@action
def open_scene(app: App, scene: str) -> None:
    try:
        scenes.contents(app.tx, scene)
    except RollwiseError as error:
        then = call(delete_scene, scene=scene)
        app.open(
            confirm, title="Delete this scene?", lines=[error.message], verb="Delete", then=then
        )
    else:
        app.open(scene_in_full, scene=scene)


@dialog()
def scene_in_full(app: App, scene: str) -> Dialog:
    held, now = scenes.contents(app.tx, scene), app.tx.table.scene
    is_saved = bool(app.tx.record(("scene", scene)))
    start = Button(
        "Play it again" if held.played else "Start", call(start_scene, scene=scene), "primary"
    )
    children = flat(
        bool(held.gm_notes) and Text(held.gm_notes, "note"),
        Button("Name and notes", call(open_scene_form, scene=scene)),
        _npcs(app, held),
        _clocks(held),
        _checks(app, held),
        app.fields().stray_error(),
        is_saved
        and (
            Text("The scene", "heading"),
            group(
                "wrap",
                not held.played and _moves(app, scene),
                Button("Duplicate", call(duplicate_scene, scene=scene)),
                Button("Delete", call(delete_scene, scene=scene), "danger"),
            ),
        ),
        scene != now.key and group("footer", start),
    )
    return Dialog(
        held.name or (f"Scene {now.number}" if scene == now.key else scenes.UNNAMED), children
    )


def _moves(app: App, scene: str) -> Iterator[Button]:
    order = [each.id for each in scenes.scene_lines(app.tx) if not each.played]
    for label, by in (("Earlier", -1), ("Later", 1)):
        is_free = order.index(scene) + by in range(len(order))
        yield Button(label, call(move_scene, scene=scene, by=by, repeats=True) if is_free else None)


def _npcs(app: App, scene: PreparedScene) -> Iterator[Children]:
    npcs = [each for each in app.tx.roster.among(scene.npcs) if each.npc]
    tags = tag_names(app, [each.id for each in npcs])
    yield Text("NPCs", "heading")
    for each in npcs:
        leaves = call(place_npc, scene=scene.id, who=each.id, present=False)
        yield group(
            "line",
            Row(
                each.name,
                call(open_character, who=each.id),
                avatar=avatar_of(each),
                tags=tags[each.id],
            ),
            square(f"Take {each.name} out of the scene", leaves, "close"),
            key=each.id,
        )
    yield group("wrap", add_npcs(app, scene.id))


def _clocks(scene: PreparedScene) -> Iterator[Children]:
    yield Text("Clocks", "heading")
    for each in scene.clocks:
        about = (
            f"{scene.level(each).reading} · {'shown to players' if each.shown else 'only for you'}"
        )
        yield Row(
            each.name, call(open_clock, scene=scene.id, clock=each.id), icon="edit", about=about
        )
    yield group("wrap", Button("Add a clock", call(open_clock, scene=scene.id, clock="")))


def _checks(app: App, scene: PreparedScene) -> Iterator[Children]:
    yield Text("Prepared checks", "heading")
    for each in scene.checks:
        edit = call(open_check_form, scene=scene.id, check=each.id)
        yield Row(
            each.name,
            edit,
            icon="edit",
            marks=["secret"] * each.secret,
            about=what_it_rolls(app.tx, each),
        )
    yield group("wrap", Button("Add a check", call(open_check_form, scene=scene.id, check="")))


@action
def open_scene_form(app: App, scene: str) -> None:
    """`scene` is empty for a new one."""
    resume(
        app, scene_form, f"scene {scene}", partial(scenes.scene_draft, app.tx, scene), scene=scene
    )


@dialog(changed=keep_draft)
def scene_form(app: App, scene: str) -> Dialog:
    fields, save = app.fields(), call(save_scene, scene=scene)
    children = flat(
        TextField(fields["name"], "Name", placeholder="Players see it once it starts"),
        TextField(fields["gm_notes"], "The GM's notes", size="lines"),
        fields.stray_error(),
        group(
            "footer",
            draft_notice(app),
            Button("Discard", call(discard)),
            Button("Save", save, "primary"),
        ),
    )
    return Dialog("Name and notes" if scene else "Prepare a scene", children, save)


@action
def save_scene(app: App, scene: str) -> None:
    if scene:
        save_edits(app, scenes.edit_scene, scene=scene)
        discard_draft(app)
    else:
        made = app.run(scenes.prepare_scene, form=app.dialog.values)
        discard_draft(app)
        app.open(scene_in_full, scene=made)


@action
def move_scene(app: App, scene: str, by: int) -> None:
    app.say(app.run(scenes.move_scene, scene=scene, by=by))


@action
def duplicate_scene(app: App, scene: str) -> None:
    copy = app.run(scenes.duplicate_scene, scene=scene)
    app.close()
    app.open(scene_in_full, scene=copy)


@action
def delete_scene(app: App, scene: str) -> None:
    app.say(f"{app.run(scenes.delete_scene, scene=scene)}. Undo brings it back.")
    app.close()
