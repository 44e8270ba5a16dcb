"""One check for a whole party: its odds, the difficulty for a wanted chance, and its roll."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from math import prod
from typing import Any

from rollwise.errors import MissingNumbersError, RollwiseError
from rollwise.game import Checks, Plan
from rollwise.odds import chance_of
from rollwise.outcomes import Prompt, Slice
from rollwise.parsing import LARGEST, plain
from rollwise.records import as_json, dump, load
from rollwise.scenes import PreparedCheck
from rollwise.table import log
from rollwise.table.rolls import (
    NOT_A_CHECK,
    Rolled,
    carried_by,
    conclude,
    pay,
    throw_dice,
)
from rollwise.table.transaction import Transaction
from rollwise.wording import whole_percent

_PERCENTAGE = re.compile(r"\+? *([0-9]{1,3}(?:[.,][0-9]{1,2})?) *[%\uff05]?")


@dataclass(frozen=True)
class Called:
    """A check put to a party, and what it comes to for each member."""

    title: str
    form: Any
    plans: dict[str, Plan]
    refusals: dict[str, RollwiseError]

    @property
    def barred(self) -> dict[str, str]:
        return {who: error.message for who, error in self.refusals.items()}

    def require_someone(self, otherwise: str) -> "Called":
        if self.plans:
            return self
        first = next(iter(self.refusals.values()), RollwiseError(otherwise))
        raise first if isinstance(first, MissingNumbersError) else RollwiseError(first.message)

    @property
    def rollers(self) -> list[Any]:
        return [roller for plan in self.plans.values() for roller in plan.rollers]


@dataclass(frozen=True)
class PartyOdds:
    title: str
    chances: dict[str, Slice]
    targets: dict[str, str]
    barred: dict[str, str]
    at_least_one: Slice
    everyone: Slice
    nobody: Slice
    advice: list[Prompt]


@dataclass(frozen=True)
class Aimed:
    text: str
    changes: dict[str, str]


def as_called(
    checks: Checks[Any, Any, Any], form: object, tx: Transaction, ids: Sequence[str]
) -> tuple[Any, str]:
    """A check free of any one character, and its name."""
    if checks.call:
        return checks.call(form, tx, ids)
    anyones = handed_to(checks, form, "")
    return anyones, checks.plan(anyones, tx).title


def handed_to(checks: Checks[Any, Any, Any], form: Any, who: str, path: str = "") -> Any:
    name, _, rest = (path or checks.who_path).partition(".")
    return replace(
        form, **{name: handed_to(checks, getattr(form, name), who, rest) if rest else who}
    )


def call(tx: Transaction, form: object, ids: Sequence[str]) -> Called:
    checks, ids = tx.game.checks, list(dict.fromkeys(ids))
    called, title = as_called(checks, load(form, checks.form, NOT_A_CHECK), tx, ids)
    return put_to(tx, title, called, ids)


def put_to(tx: Transaction, title: str, called: object, ids: Sequence[str]) -> Called:
    checks = tx.game.checks
    tx.cast(ids)
    plans, barred = {}, {}
    for who in ids:
        try:
            plans[who] = checks.plan(handed_to(checks, called, who), tx)
        except RollwiseError as error:
            barred[who] = error
    return Called(title, called, plans, barred)


def together(chances: Sequence[Fraction]) -> dict[str, Fraction]:
    nobody = prod((1 - chance for chance in chances), start=Fraction(1))
    everyone = prod(chances, start=Fraction(bool(chances)))
    return {"at_least_one": 1 - nobody, "everyone": everyone, "nobody": nobody}


def party_odds(tx: Transaction, form: object, ids: list[str]) -> PartyOdds:
    called, checks = call(tx, form, ids), tx.game.checks
    chances = {roller.who: chance_of(roller.attempt) for roller in called.rollers}
    joint = together(list(chances.values()))
    return PartyOdds(
        title=called.title,
        chances={who: Slice.of("", chance, "success") for who, chance in chances.items()},
        targets={who: plan.target or plan.forecast().target for who, plan in called.plans.items()},
        barred=called.barred,
        at_least_one=Slice.of("At least one", joint["at_least_one"], "success"),
        everyone=Slice.of("All", joint["everyone"]),
        nobody=Slice.of("None", joint["nobody"]),
        advice=list(checks.advise_party(called.form, tx, list(chances))),
    )


def roll_for_party(
    tx: Transaction,
    form: object,
    ids: list[str],
    secret: bool = False,
    faces: list[str | None] | None = None,
    prepared: PreparedCheck | None = None,
) -> Rolled:
    called = call_on_some(tx, form, ids)
    for error in called.refusals.values():
        if isinstance(error, MissingNumbersError):
            raise error
    for plan in called.plans.values():
        pay(tx, plan)
    left_out = [(tx.character(who), why) for who, why in called.barred.items()]
    lines = {
        npc: tuple(f"{each.name} did not roll. {why}" for each, why in left_out if each.npc == npc)
        for npc in (False, True)
    }
    entry = replace(
        log.draft(tx, titled(called.title, prepared)),
        game=tx.table.game,
        group=len(called.plans) > 1,
        secret=secret,
        lines=lines[False],
        gm_lines=lines[True],
        consequences=prepared.consequences if prepared else None,
    )
    rolled = conclude(tx, entry, throw_dice(tx, called.rollers, faces))
    return replace(rolled, next_form=form, carried=carried_by(tx.game.checks))


def titled(title: str, prepared: PreparedCheck | None) -> str:
    return f"{prepared.name} ({title})" if prepared else title


def call_on_some(tx: Transaction, form: object, ids: Sequence[str]) -> Called:
    return call(tx, form, ids).require_someone("Tick at least one character.")


def aim(
    tx: Transaction, form: object, ids: list[str], chance: str, everyone: bool = False
) -> Aimed:
    """The difficulty that comes nearest to a chance that one of `ids`, or all, succeed."""
    wanted, checks = _read_percentage(chance), tx.game.checks
    called = call_on_some(tx, form, ids)
    easier = 1 if checks.easier(called.rollers[0].attempt) > 0 else -1
    # Odds may have to be counted face by face, and most of a crowd are alike.
    keys = [as_json(dump(roller.attempt)) for roller in called.rollers]
    attempts = {key: roller.attempt for key, roller in zip(keys, called.rollers, strict=True)}

    @cache
    def chance_at(ease: int) -> Fraction:
        chances = {key: chance_of(checks.amend(it, ease * easier)) for key, it in attempts.items()}
        return together([chances[key] for key in keys])["everyone" if everyone else "at_least_one"]

    # The chance never falls as the check eases, so the answer is on one side or other of a step.
    eases = range(-LARGEST, LARGEST + 1)
    reachable = min(wanted, chance_at(eases[-1]))
    find = bisect_right if reachable <= chance_at(eases[0]) else bisect_left
    step = find(eases, max(reachable, chance_at(eases[0])), key=chance_at)
    near = eases[max(step - 1, 0) : step + 1] if step < len(eases) else [0]
    ease = min(near, key=lambda ease: abs(chance_at(ease) - wanted))
    changes, name = checks.shift(load(form, checks.form, NOT_A_CHECK), ease * easier)
    return Aimed(f"{name} gives {whole_percent(chance_at(ease))}", changes)


def _read_percentage(text: str) -> Fraction:
    match = _PERCENTAGE.fullmatch(plain(text, "chance"))
    if not match or (chance := Fraction(match[1].replace(",", ".")) / 100) > 1:
        raise RollwiseError("Enter a chance from 0 to 100.", "chance")
    return chance
