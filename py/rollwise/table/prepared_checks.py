"""Checks that the GM has made ready for a scene."""

from dataclasses import dataclass, replace
from typing import Any

from rollwise.errors import RollwiseError, within
from rollwise.names import read_name
from rollwise.records import dump, dump_lean, load
from rollwise.scenes import MOST_CHECKS, Consequences, PreparedCheck, PreparedScene
from rollwise.table import log
from rollwise.table.edits import merged_form
from rollwise.table.group import as_called
from rollwise.table.rolls import NOT_A_CHECK
from rollwise.table.scenes import to_change
from rollwise.table.transaction import Transaction


@dataclass(frozen=True)
class PreparedForm:
    name: str = ""
    form: Any = None
    secret: bool = False
    success: str = ""
    failure: str = ""


def check_in(scene: PreparedScene, check: str) -> PreparedCheck:
    if not (found := next((each for each in scene.checks if each.id == check), None)):
        raise RollwiseError("That check has been removed.")
    return found


def refreshed(tx: Transaction, form: object) -> Any:
    """Tied to the rows that it reads on the party's sheets, so that it follows a rename."""
    npcs = {each.id for each in tx.roster if each.npc}
    checks, party = tx.game.checks, [who for who in tx.party if who not in npcs]
    return checks.refresh(load(form, checks.form, NOT_A_CHECK), tx, party)


def what_it_rolls(tx: Transaction, check: PreparedCheck) -> str:
    try:
        return as_called(tx.game.checks, refreshed(tx, check.form), tx, ())[1]
    except RollwiseError as error:
        return error.message


def prepared_form(tx: Transaction, scene: str, check: str) -> PreparedForm:
    """`check` is empty for a new one."""
    if not check:
        return PreparedForm(form=dump(tx.game.checks.form()))
    held = check_in(tx.prepared(scene), check)
    return PreparedForm(
        held.name, dump(refreshed(tx, held.form)), held.secret, **vars(held.consequences)
    )


def save_check(
    tx: Transaction, scene: str, check: str, opened: PreparedForm, form: PreparedForm
) -> None:
    prepared, checks = to_change(tx, scene), tx.game.checks
    form = merged_form(opened, form, prepared_form(tx, scene, check))
    if not check and len(prepared.checks) >= MOST_CHECKS:
        raise RollwiseError(f"A scene can have up to {MOST_CHECKS} prepared checks.", "name")
    name = read_name(form.name, "name")
    with within("form"):
        asked = refreshed(tx, form.form)
        as_called(checks, asked, tx, ())
    consequences = Consequences(form.success.strip(), form.failure.strip())
    saved = PreparedCheck(check or tx.stamp, name, dump_lean(asked), form.secret, consequences)
    by_id = {each.id: each for each in prepared.checks} | {saved.id: saved}
    tx.put_scene(replace(prepared, checks=tuple(by_id.values())))
    log.write_if_changed(tx, f"Prepared: {name}")


def remove_check(tx: Transaction, scene: str, check: str) -> str:
    gone = check_in(prepared := tx.prepared(scene), check)
    tx.put_scene(replace(prepared, checks=tuple(e for e in prepared.checks if e is not gone)))
    return log.write(tx, log.draft(tx, f"Removed: {gone.name}")).title
