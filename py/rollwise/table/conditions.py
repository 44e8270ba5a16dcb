"""The GM's conditions: adding them, clearing them, and counting their rounds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from rollwise.characters import Character
from rollwise.conditions import MOST_CONDITIONS, MOST_ROUNDS, Condition
from rollwise.errors import RollwiseError
from rollwise.modifiers import Modifier, read_modifier
from rollwise.names import folded, read_name
from rollwise.parsing import read_number
from rollwise.table import log
from rollwise.table.transaction import Transaction


@dataclass(frozen=True)
class ConditionForm:
    name: str = ""
    amount: str = ""
    stat: str = ""
    lasts: Literal["rounds", "scene", "until cleared"] = "scene"
    rounds: str = "1"


def add_condition(tx: Transaction, who: str, form: ConditionForm) -> str:
    """One with the name of another takes its place."""
    character, turns = tx.character(who), tx.table.turns
    name, modifier = _read_name_and_modifier(tx, form)
    stats = tx.game.sheets.stats
    if form.stat and not (stats and form.stat in stats(character.sheet)):
        raise RollwiseError("That is no longer on the sheet.", "stat")
    rounds = 0
    if form.lasts == "rounds":
        rounds = read_number(form.rounds, "rounds", least=1, most=MOST_ROUNDS, empty=None)
    condition = Condition(
        name,
        modifier,
        stat=form.stat if modifier else "",
        scene="" if form.lasts == "until cleared" else tx.scene,
        rounds=rounds,
        is_new=bool(rounds and turns and turns.current == who),
    )
    held = character.conditions_in(tx.scene)
    others = {key: each for key, each in held.items() if folded(each.name) != folded(name)}
    if len(others) >= MOST_CONDITIONS:
        raise RollwiseError(f"A character can have up to {MOST_CONDITIONS} conditions.", "name")
    tx.put_character(replace(character, conditions=others | {tx.stamp: condition}))
    return log.summary(log.write(tx, log.draft(tx, "New condition")))


def _read_name_and_modifier(tx: Transaction, form: ConditionForm) -> tuple[str, int]:
    name, sheets = read_name(form.name, "name"), tx.game.sheets
    if not sheets.stats:
        return name, 0
    part = read_modifier(Modifier(name, form.amount), needs_amount=False)
    if part.label != name and not form.amount.strip() and sheets.easier < 0:
        raise RollwiseError("Set the modifier with Easier or Harder, not in the name.", "name")
    return part.label, part.value


def clear_condition(tx: Transaction, who: str, condition: str) -> str:
    character = tx.character(who)
    others = {key: each for key, each in character.conditions.items() if key != condition}
    tx.put_character(replace(character, conditions=others))
    return log.summary(log.write_if_changed(tx, "Condition cleared"))


def count_down(tx: Transaction, ids: Sequence[str]) -> None:
    """Their turns have ended."""

    def after_a_turn(condition: Condition) -> Condition | None:
        rounds = condition.rounds - (not condition.is_new)
        return replace(condition, rounds=rounds, is_new=False) if rounds else None

    for character in tx.present(ids):
        _change_counted(tx, character, after_a_turn)


def end_counted(tx: Transaction, ids: Sequence[str]) -> None:
    for character in tx.present(ids):
        _change_counted(tx, character, lambda _: None)


def _change_counted(
    tx: Transaction, character: Character[Any], change: Callable[[Condition], Condition | None]
) -> None:
    if counted := {k: c for k, c in character.conditions_in(tx.scene).items() if c.rounds}:
        changed = character.conditions | {key: change(each) for key, each in counted.items()}
        left = {key: each for key, each in changed.items() if each}
        tx.put_character(replace(character, conditions=left))


def is_out(tx: Transaction, who: str) -> bool:
    return any(tag.is_out for tag in tx.tags([who])[who])
