"""A scene's own tracks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rollwise.errors import RollwiseError
from rollwise.names import read_name
from rollwise.parsing import LARGEST, read_number
from rollwise.scenes import MOST_CLOCKS, Clock, PreparedScene
from rollwise.storage.layouts import own_count
from rollwise.table import log
from rollwise.table.edits import merged_form
from rollwise.table.scenes import to_change
from rollwise.table.transaction import Transaction


@dataclass(frozen=True)
class ClockForm:
    name: str = ""
    most: str = "6"
    at: str = "0"
    shown: bool = False


def clock_in(scene: PreparedScene, clock: str) -> Clock:
    if not (found := next((each for each in scene.clocks if each.id == clock), None)):
        raise RollwiseError("That clock has been removed.")
    return found


def clock_form(tx: Transaction, scene: str, clock: str) -> ClockForm:
    """`clock` is empty for a new one."""
    if not clock:
        return ClockForm()
    held = clock_in(prepared := tx.prepared(scene), clock)
    return ClockForm(held.name, str(held.most or ""), str(prepared.level(held).left), held.shown)


def save_clock(tx: Transaction, scene: str, clock: str, opened: ClockForm, form: ClockForm) -> None:
    prepared, form = to_change(tx, scene), merged_form(opened, form, clock_form(tx, scene, clock))
    if not clock and len(prepared.clocks) >= MOST_CLOCKS:
        raise RollwiseError(f"A scene can have up to {MOST_CLOCKS} clocks.", "name")
    name, most = read_name(form.name, "name"), read_number(form.most, "most", least=0)
    at = read_number(form.at, "at", least=0, most=most or LARGEST)
    sets = [own_count(clock)] if clock and at != prepared.counts.get(clock, 0) else []
    _put(tx, prepared, Clock(clock or tx.stamp, name, most, form.shown), at, sets)


def move_clock(tx: Transaction, scene: str, clock: str, by: str) -> None:
    held = clock_in(prepared := tx.prepared(scene), clock)
    _put(tx, prepared, held, prepared.level(held).after(read_number(by, "by")))


def _put(
    tx: Transaction, scene: PreparedScene, clock: Clock, at: int, sets: Sequence[str] = ()
) -> None:
    clocks = {each.id: each for each in scene.clocks} | {clock.id: clock}
    counts = {key: count for key, count in (scene.counts | {clock.id: at}).items() if count}
    tx.put_scene(replace(scene, clocks=tuple(clocks.values()), counts=counts), sets)
    if tx.has_changed:
        is_seen = clock.shown and scene.id == tx.table.scene.key
        entry = log.draft(tx, f"{clock.name}: {clock.level(at).reading}")
        log.write(tx, entry, "table" if is_seen else "gm")


def remove_clock(tx: Transaction, scene: str, clock: str) -> str:
    gone = clock_in(prepared := tx.prepared(scene), clock)
    tx.put_scene(replace(prepared, clocks=tuple(e for e in prepared.clocks if e is not gone)))
    return log.write(tx, log.draft(tx, f"Removed: {gone.name}")).title
