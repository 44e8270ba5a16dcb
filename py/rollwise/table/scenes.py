"""Scenes: preparing them, putting them in order, and starting them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError
from rollwise.names import read_name, read_note, unused_name
from rollwise.records import load
from rollwise.scenes import MOST_SCENES, PreparedScene
from rollwise.storage.schema import Scene, Table
from rollwise.table import log, turns
from rollwise.table.edits import Draft, merged_form, resumed
from rollwise.table.transaction import Transaction

UNNAMED = "Unnamed scene"


@dataclass(frozen=True)
class SceneLine:
    id: str
    name: str
    place: int
    played: bool


@dataclass(frozen=True)
class SceneForm:
    name: str = ""
    gm_notes: str = ""


def scene_lines(tx: Transaction) -> list[SceneLine]:
    """In order, without reading any. A damaged one still has a place, so that it can be seen to."""
    rows = load(tx.query("scenes"), list[tuple[str, Any, Any, Any]], "The scenes cannot be read.")
    lines = [
        SceneLine(key, str(name or ""), place if isinstance(place, int) else 0, played is True)
        for key, name, place, played in rows
    ]
    return sorted(lines, key=lambda line: (line.place, line.id))


def contents(tx: Transaction, key: str) -> PreparedScene:
    is_bare = key == tx.table.scene.key and tx.record(("scene", key)) is None
    return PreparedScene(key, played=True) if is_bare else tx.prepared(key)


def to_change(tx: Transaction, key: str) -> PreparedScene:
    """The present scene has no record until something is put in it."""
    scene = contents(tx, key)
    return scene if tx.record(("scene", key)) else replace(scene, place=_at_the_end(tx))


def _at_the_end(tx: Transaction, *, is_new: bool = True) -> int:
    lines = scene_lines(tx)
    if is_new and len(lines) >= MOST_SCENES:
        raise RollwiseError(f"A table holds up to {MOST_SCENES} scenes. Delete one first.")
    return lines[-1].place + 1 if lines else 0


def scene_draft(tx: Transaction, scene: str, draft: Draft | None = None) -> Draft:
    """`scene` is empty for a new one."""
    return resumed(draft, _form(contents(tx, scene)) if scene else SceneForm())


def _form(scene: PreparedScene) -> SceneForm:
    return SceneForm(scene.name, scene.gm_notes)


def prepare_scene(tx: Transaction, form: SceneForm) -> str:
    name, notes = read_name(form.name, "name"), read_note(form.gm_notes, "gm_notes")
    tx.put_scene(PreparedScene(tx.stamp, name, _at_the_end(tx), gm_notes=notes))
    log.write(tx, log.draft(tx, f"Prepared: {name}"))
    return tx.stamp


def edit_scene(tx: Transaction, scene: str, opened: SceneForm, form: SceneForm) -> None:
    before = to_change(tx, scene)
    form = merged_form(opened, form, _form(before))
    name = read_name(form.name, "name", required=False)
    tx.put_scene(replace(before, name=name, gm_notes=read_note(form.gm_notes, "gm_notes")))
    log.write_if_changed(tx, f"Scene changed: {name or UNNAMED}")


def duplicate_scene(tx: Transaction, scene: str) -> str:
    """The copy has the same NPCs, not copies of them."""
    original = to_change(tx, scene)
    name = unused_name(original.name or UNNAMED, (each.name for each in scene_lines(tx)), "copy")
    tx.put_scene(replace(original, id=tx.stamp, name=name, place=_at_the_end(tx), played=False))
    log.write(tx, log.draft(tx, f"Prepared: {name}"))
    return tx.stamp


def move_scene(tx: Transaction, scene: str, by: int) -> str:
    """Among those still to come."""
    lines = [each for each in scene_lines(tx) if not each.played]
    order, moved = [each.id for each in lines], tx.prepared(scene)
    if scene not in order:
        raise RollwiseError("That scene has been played.")
    place = max(order.index(scene) + by, 0)
    order.remove(scene)
    order.insert(place, scene)
    last = -1
    for key, line in zip(order, lines, strict=True):
        last = max(line.place, last + 1)  # Two devices may have given out the same place.
        if (key, last) != (line.id, line.place):
            tx.put_scene(replace(tx.prepared(key), place=last))
    title = f"{moved.name or UNNAMED} is now {order.index(scene) + 1} of {len(order)}"
    if tx.has_changed:
        log.write(tx, replace(log.draft(tx, title), quiet=True), "phone")
    return title


def delete_scene(tx: Transaction, scene: str) -> str:
    """Its NPCs stay at the table."""
    if not (line := next((each for each in scene_lines(tx) if each.id == scene), None)):
        raise RollwiseError("That scene has been deleted already.")
    tx.remove(("scene", scene))
    return log.write(tx, log.draft(tx, f"Deleted: {line.name or UNNAMED}")).title


def in_scene(table: Table, scene: Scene) -> Table:
    return table if scene == table.scene else replace(table, scene=scene, anyone={}, turns=None)


def new_scene(tx: Transaction, scene: str = "") -> str:
    """With no prepared `scene`, it has no name."""
    name = ""
    if scene:
        prepared = replace(tx.prepared(scene), played=True, place=_at_the_end(tx, is_new=False))
        tx.put_scene(prepared)
        name = prepared.name
    begun = Scene(tx.table.scene.number + 1, tx.stamp, scene)
    tx.put_table(in_scene(tx.table, begun))
    return log.write(
        tx, log.draft(tx, f"Scene {begun.number} begins{f': {name}' * bool(name)}")
    ).title


def bring_in(tx: Transaction, scene: str, npcs: Sequence[str]) -> None:
    before = to_change(tx, scene)
    still_here = {who: True for who in before.npcs if who in tx.party}
    tx.put_scene(replace(before, npcs=still_here | dict.fromkeys(npcs, True)))


def place_npc(tx: Transaction, scene: str, who: str, present: bool) -> str:
    name, before = tx.character(who).name, to_change(tx, scene)
    if present:
        bring_in(tx, scene, [who])
    else:
        tx.put_scene(replace(before, npcs={each: True for each in before.npcs if each != who}))
        if scene == tx.table.scene.key:
            turns.drop(tx, who)
    title = f"{name} {'joins' if present else 'leaves'} {before.name or 'the scene'}"
    if tx.has_changed:
        log.write(tx, log.draft(tx, title), "gm")
    return title
