"""What notation is read into: dice and numbers, put together by arithmetic."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import floordiv, mul
from typing import Literal, TypeAlias

from rollwise.tray.handful import Handful

Operator = Literal["*", "/"]
OPERATIONS: dict[Operator, Callable[[int, int], int]] = {"*": mul, "/": floordiv}


@dataclass(frozen=True)
class Sum:
    terms: tuple[tuple[int, "Term"], ...]
    """Each with its sign."""


@dataclass(frozen=True)
class Product:
    first: "Term"
    steps: tuple[tuple[Operator, "Term"], ...]
    """From left to right. Each division rounds down."""


@dataclass(frozen=True)
class Labelled:
    term: "Term"
    label: str


Term: TypeAlias = Handful | int | Sum | Product | Labelled


def sum_of(terms: list[tuple[int, Term]]) -> Term:
    terms = [(sign, term) for sign, term in terms if term]
    if len(terms) == 1 and terms[0][0] > 0:
        return terms[0][1]
    return Sum(tuple(terms)) if terms else 0


def signed_terms(term: Term) -> tuple[tuple[int, Term], ...]:
    return term.terms if isinstance(term, Sum) else ((1, term),)


def handfuls_in(term: Term) -> Iterator[Handful]:
    """In the order written."""
    match term:
        case Handful():
            yield term
        case Labelled():
            yield from handfuls_in(term.term)
        case Sum():
            for _, each in term.terms:
                yield from handfuls_in(each)
        case Product():
            for each in (term.first, *(factor for _, factor in term.steps)):
                yield from handfuls_in(each)


def bounds(term: Term) -> tuple[int, int]:
    """The lowest and the highest that it can come to."""
    match term:
        case int():
            return term, term
        case Handful():
            return term.bounds
        case Labelled():
            return bounds(term.term)
        case Sum():
            lowest = highest = 0
            for sign, each in term.terms:
                low, high = bounds(each)
                lowest += low if sign > 0 else -high
                highest += high if sign > 0 else -low
            return lowest, highest
    so_far = bounds(term.first)
    for operator, factor in term.steps:
        so_far = bounds_after(so_far, operator, bounds(factor))
    return so_far


def bounds_after(
    left: tuple[int, int], operator: Operator, right: tuple[int, int]
) -> tuple[int, int]:
    """A divisor never changes its sign, so the extremes are among the corners."""
    corners = [OPERATIONS[operator](a, b) for a in left for b in right]
    return min(corners), max(corners)
