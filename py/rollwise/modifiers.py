"""Named modifiers as a form holds them, such as `bribe` and `+10`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rollwise.errors import RollwiseError, within
from rollwise.names import read_name
from rollwise.parsing import plain_character, read_number
from rollwise.parts import Part
from rollwise.wording import signed

MOST_MODIFIERS = 20
_AMOUNT = re.compile(r"(?:(?:^|(?<=[ :]))\(?([+-] ?\d+)\)?|(\+\d+))(?= |$)")


@dataclass(frozen=True)
class Modifier:
    name: str = ""
    amount: str = ""


def read_modifiers(modifiers: Sequence[Modifier]) -> tuple[Part, ...]:
    if len(modifiers) > MOST_MODIFIERS:
        raise RollwiseError(f"A check can have {MOST_MODIFIERS} named modifiers.", "modifiers")
    parts = []
    for place, modifier in enumerate(modifiers):
        with within(f"modifiers.{place}"):
            parts.append(read_modifier(modifier))
    return tuple(parts)


def read_modifier(modifier: Modifier, *, needs_amount: bool = True) -> Part:
    """People say "bribe +10" in one breath, and type it so."""
    name = read_name(modifier.name, "name", required=False)
    amount = read_number(modifier.amount, "amount")
    found = list(_AMOUNT.finditer("".join(map(plain_character, name))))
    if len(found) == 1:
        start, end = found[0].span()
        said = read_number(found[0][1] or found[0][2], "name")
        if amount not in (0, said):
            both = f"The name says {signed(said)} and the amount {signed(amount)}. Keep one."
            raise RollwiseError(both, "amount")
        name, amount = (name[:start] + name[end:]).strip(" :"), said
    elif (
        needs_amount
        and not amount
        and (any(map(str.isdecimal, name)) or (name and not modifier.amount.strip()))
    ):
        raise RollwiseError("Enter the amount, with its sign.", "amount")
    return Part(name or "modifier", amount)


def spelled_out(modifier: int, named: Sequence[Part]) -> str:
    """The tail of a check's name, such as `, −10, bribe +10`."""
    tail = [signed(modifier)] if modifier else []
    tail += [f"{part.label} {signed(part.value)}" for part in named if part.value]
    return "".join(f", {piece}" for piece in tail)
