"""A game's example table."""

from dataclasses import replace

from rollwise.games import game_named
from rollwise.names import unused_name
from rollwise.records import dump, dump_lean
from rollwise.scenes import ExampleScene
from rollwise.storage.schema import Table
from rollwise.table import log
from rollwise.table.character_forms import CharacterForm, RollRow
from rollwise.table.party import enrol
from rollwise.table.prepared_checks import refreshed
from rollwise.table.tables import make_permanent
from rollwise.table.transaction import Transaction


def start_example(
    tx: Transaction, game: str, taken: tuple[str, ...] = (), with_scene: bool = True
) -> None:
    """`taken` is the names of this phone's tables."""
    chosen = game_named(game)
    example = chosen.example_scene if with_scene else None
    tx.begin(Table(tx.stamp, unused_name(chosen.example_table, taken), game))
    for name, sheet in chosen.sheets.examples.items():
        enrol(tx, _form(name, sheet, example))
    if example:
        _prepare(tx, example)
    log.write(tx, log.draft(tx, "Table started, with an example party"))
    make_permanent(tx)


def _form(name: str, sheet: object, example: ExampleScene | None) -> CharacterForm:
    rolls = (RollRow(example.rolls[name]),) if example and name in example.rolls else ()
    return CharacterForm(name, sheet=dump(sheet), rolls=rolls)


def _prepare(tx: Transaction, example: ExampleScene) -> None:
    forms = (
        replace(_form(name, sheet, example), npc=True, hidden=name in example.hidden)
        for name, sheet in example.npcs.items()
    )
    npcs = {who: True for form in forms for who in enrol(tx, form)}
    checks = tuple(
        replace(each, form=dump_lean(refreshed(tx, dump(each.form))))
        for each in example.scene.checks
    )
    tx.put_scene(replace(example.scene, npcs=npcs, checks=checks))
