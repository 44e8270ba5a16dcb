"""What players know of the scene. The GM's device works it out again with each commit."""

from collections.abc import Iterator
from dataclasses import replace

from rollwise.storage.timestamps import GM
from rollwise.storage.turns import PlayersView, SeenCombatant, Turns
from rollwise.table.transaction import Transaction
from rollwise.table.turns import acts, is_hidden


def update_players_view(tx: Transaction) -> None:
    if tx.table.sharing and tx.phone == GM and (view := _view(tx)) != tx.table.players_view:
        tx.put_table(replace(tx.table, players_view=view))


def _view(tx: Transaction) -> PlayersView:
    scene, turns = tx.present_scene, tx.table.turns
    clocks = tuple(replace(scene.level(each), key="") for each in scene.clocks if each.shown)
    order = tuple(_order(tx, turns)) if turns else ()
    if not (scene.name or clocks or order):
        return PlayersView()
    is_seen = turns and not is_hidden(tx, turns.current)
    round_seen = (turns.round if is_seen else turns.seen_round) if turns and order else 0
    return PlayersView(tx.scene, scene.name, clocks, order, round_seen)


def _order(tx: Transaction, turns: Turns) -> Iterator[SeenCombatant]:
    tags = tx.tags(turns.ids)
    seen = [each for each in turns.order if not is_hidden(tx, each.who)]
    current = turns.seen if is_hidden(tx, turns.current) else turns.current
    if current not in (each.who for each in seen):  # They have left, or been hidden, since.
        to_come = turns.ids[turns.ids.index(turns.current) :]
        current = next((e.who for e in (*(s for s in seen if s.who in to_come), *seen)), "")
    for each in seen:
        character, own = tx.character(each.who), tags[each.who]
        row = SeenCombatant(each.score, each.who == current, is_out=not acts(tx, each))
        if character.npc:
            yield replace(row, name=character.name, conditions=tuple(tag.name for tag in own))
        else:
            yield replace(row, who=each.who)


def players_view(tx: Transaction) -> PlayersView:
    view = tx.table.players_view
    return view if view.scene == tx.scene else PlayersView()
