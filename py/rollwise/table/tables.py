"""Starting a table, and its rules."""

from dataclasses import dataclass, field, replace

from rollwise.game import Game, TableRule
from rollwise.games import GAMES, game_named
from rollwise.names import read_name, unused_name
from rollwise.parsing import read_number
from rollwise.storage.schema import Table
from rollwise.table import log
from rollwise.table.edits import merged_form
from rollwise.table.party import admit
from rollwise.table.transaction import Transaction


@dataclass(frozen=True)
class TableForm:
    name: str = ""
    rules: dict[str, str] = field(default_factory=dict)


def start_table(tx: Transaction, name: str, game: str) -> None:
    game_named(game)
    tx.begin(Table(tx.stamp, read_name(name, "name"), game))
    log.write(tx, log.draft(tx, "Table started"))
    make_permanent(tx)


def keep_characters(tx: Transaction, ids: list[str], taken: tuple[str, ...] = ()) -> None:
    """Start a table of this phone's own, with characters from the one that it has left."""
    old, kept = tx.table, tx.present(ids)
    name = unused_name(old.name, taken, "my copy")
    tx.begin(Table(tx.stamp, name, old.game, old.rules, old.scene, pins=old.pins))
    for character in kept:
        admit(tx, character)
    log.write(tx, log.draft(tx, f"Table started, on leaving {old.name}"))
    make_permanent(tx)


def make_permanent(tx: Transaction) -> None:
    """Undo stops short of the steps so far, such as the table's own beginning."""
    tx.put_table(replace(tx.table, latest=0, redo=()))


def games_at(table: Table) -> list[Game]:
    return [game for key, game in GAMES.items() if table.game in ("", key)]


def rules_at(table: Table) -> list[TableRule]:
    return [rule for game in games_at(table) for rule in game.table_rules]


def table_form(tx: Transaction) -> TableForm:
    table = tx.table
    rules = {rule.key: str(table.rules.get(rule.key, rule.default)) for rule in rules_at(table)}
    return TableForm(table.name, rules)


def edit_table(tx: Transaction, opened: TableForm, form: TableForm) -> None:
    form, before = merged_form(opened, form, table_form(tx)), tx.table
    defaults = {rule.key: rule.default for rule in rules_at(before)}
    rules = before.rules | {key: _read_rule(form, key) for key in defaults}
    rules = {key: value for key, value in rules.items() if value != defaults.get(key)}
    tx.put_table(replace(before, name=read_name(form.name, "name"), rules=rules))
    log.write_if_changed(tx, "Table changed", *differences(before, tx.table))


def _read_rule(form: TableForm, key: str) -> int:
    return read_number(form.rules.get(key, ""), f"rules.{key}", empty=None)


def differences(before: Table, after: Table) -> list[str]:
    was, now = facts(before), facts(after)
    return [f"{name}: {was[name]} → {now[name]}" for name in now if was[name] != now[name]]


def facts(table: Table) -> dict[str, str]:
    facts = {"Name": table.name, "Scene": str(table.scene.number)}
    for rule in rules_at(table):
        value = table.rules.get(rule.key, rule.default)
        facts[rule.name] = dict(rule.choices).get(value, str(value))
    return facts
