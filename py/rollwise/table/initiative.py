"""Rolling for places in the turn order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from rollwise.characters import Character
from rollwise.errors import RollwiseError
from rollwise.game import Roller
from rollwise.parsing import read_number
from rollwise.parts import Part, total, written
from rollwise.storage.turns import MOST_COMBATANTS, Combatant, Turns
from rollwise.table import log
from rollwise.table.conditions import is_out
from rollwise.table.rolls import throw_dice
from rollwise.table.scenes import bring_in
from rollwise.table.transaction import Transaction
from rollwise.table.turns import is_hidden, put_turns, under_way
from rollwise.tray.play import Attempt
from rollwise.tray.pool import parse
from rollwise.wording import number

Faces = list[str | None] | None


@dataclass(frozen=True)
class InitiativeForm:
    dice: str = "d10"
    """Where the game leaves them to the GM."""
    scores: dict[str, str] = field(default_factory=dict)
    """By character. Anyone with none rolls."""


@dataclass(frozen=True)
class _Score:
    character: Character[Any]
    value: int
    working: str = ""

    @property
    def line(self) -> str:
        working = f" ({self.working})" * bool(self.working)
        return f"{self.character.name} {number(self.value)}{working}"


def typed_scores(form: InitiativeForm, ids: Sequence[str]) -> dict[str, int]:
    typed = {who: form.scores.get(who, "") for who in ids}
    return {who: read_number(text, f"scores.{who}") for who, text in typed.items() if text.strip()}


def attempt_for(tx: Transaction, form: InitiativeForm) -> Attempt:
    try:
        return Attempt(parse(tx.game.initiative.dice or form.dice))
    except RollwiseError as error:
        raise RollwiseError(error.message, "dice") from error


def rollers_for(tx: Transaction, form: InitiativeForm, ids: Sequence[str]) -> list[Roller[Attempt]]:
    if not ids:
        raise RollwiseError("Pick at least one character.", "who")
    typed = typed_scores(form, ids)
    cast = [each for each in tx.cast(ids) if each.id not in typed]
    for character in cast:
        tx.game.initiative.adds(character)  # A missing number is asked for before any die is.
    return [Roller(each.id, each.name, attempt_for(tx, form)) for each in cast]


def _scores(
    tx: Transaction, form: InitiativeForm, ids: Sequence[str], faces: Faces
) -> list[_Score]:
    scores = {who: _Score(tx.character(who), n) for who, n in typed_scores(form, ids).items()}
    rollers = rollers_for(tx, form, ids)
    for throw in throw_dice(tx, rollers, faces):
        character = tx.character(throw.who)
        parts = (Part(f"{throw.title}:", throw.verdict.margin), *tx.game.initiative.adds(character))
        scores[throw.who] = _Score(character, total(parts), written(parts))
    return [scores[who] for who in ids]


def _rolled_off(tx: Transaction, tied: list[Character[Any]], lines: list[str]) -> Iterator[str]:
    """Their ids, in order. Each roll is added to `lines`."""
    if len(tied) < 2 or not (die := tx.game.initiative.tie_break):
        yield from (each.id for each in tied)
        return
    rolls = [(tx.roll(die), each) for each in tied]
    lines.append(
        f"Tied, and rolled off: {', '.join(f'{each.name} {face}' for face, each in rolls)}"
    )
    for _, still in groupby(sorted(rolls, key=lambda roll: -roll[0]), lambda roll: roll[0]):
        yield from _rolled_off(tx, [each for _, each in still], lines)


def _require_room(count: int) -> None:
    if count > MOST_COMBATANTS:
        raise RollwiseError(f"Up to {MOST_COMBATANTS} can take turns.", "who")


def roll_initiative(
    tx: Transaction, form: InitiativeForm, ids: list[str], faces: Faces = None
) -> str:
    """Gives whose turn it is. Anyone in `ids` who is out takes turns all the same."""
    _require_room(len(ids := list(dict.fromkeys(ids))))
    scores = sorted(_scores(tx, form, ids, faces), key=lambda each: -each.value)
    ties: list[str] = []
    order = tuple(
        Combatant(who, value, included=is_out(tx, who))
        for value, tied in groupby(scores, lambda each: each.value)
        for who in _rolled_off(tx, [each.character for each in tied], ties)
    )
    seen = next((each.who for each in order if not is_hidden(tx, each.who)), "")
    put_turns(tx, Turns(order, order[0].who, seen=seen, dice=form.dice))
    places = {each.who: place for place, each in enumerate(order)}
    _log(tx, "Initiative", sorted(scores, key=lambda each: places[each.character.id]), ties)
    return order[0].who


def join_turns(tx: Transaction, who: str, score: str = "", faces: Faces = None) -> str:
    """It stays the same character's turn, and nothing is counted down."""
    turns = under_way(tx)
    if who in turns.ids:
        raise RollwiseError("They are in the turn order already.", "who")
    _require_room(len(turns.order) + 1)
    read_number(score, "score")
    [own] = _scores(tx, InitiativeForm(turns.dice, {who: score}), [who] * bool(who), faces)
    ties: list[str] = []

    def goes_before(other: Combatant) -> bool:
        if other.score != own.value or not (rival := tx.readable(other.who)):
            return own.value > other.score
        return next(_rolled_off(tx, [rival, own.character], ties)) == who

    place = next((n for n, each in enumerate(turns.order) if goes_before(each)), len(turns.order))
    joiner = Combatant(who, own.value, included=is_out(tx, who))
    # One whose place has gone by waits for the next round.
    done = (*turns.done, who) if place <= turns.ids.index(turns.current) else turns.done
    order = (*turns.order[:place], joiner, *turns.order[place:])
    put_turns(tx, replace(turns, order=order, done=done))
    if own.character.npc:
        bring_in(tx, tx.table.scene.key, [who])
    _log(tx, title := f"{own.character.name} joins the turn order", [own], ties)
    return title


def _log(tx: Transaction, title: str, scores: list[_Score], ties: list[str]) -> None:
    """An NPC's working shows their sheet, and a tie may be with one who is hidden."""
    entry = replace(
        log.draft(tx, title),
        lines=tuple(each.line for each in scores if not each.character.npc),
        gm_lines=(*(each.line for each in scores if each.character.npc), *ties),
    )
    log.write(tx, entry, "gm" if all(each.character.hidden for each in scores) else "table")
