"""What a roll's faces come to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rollwise.dice import Die
from rollwise.tray.handful import Handful
from rollwise.tray.terms import OPERATIONS, Labelled, Sum, Term, handfuls_in
from rollwise.wording import counted, number

Pieces = list[tuple[int, str]]
"""The parts of a sum, each with its sign."""
_SIGNS = {"*": "×", "/": "÷"}


@dataclass(frozen=True)
class Dealt:
    """Faces shared out among dice. All are thrown once, and then those that roll again, in turn."""

    dice: list[Die]
    """The die for each face, and then any that are known to be still to come."""
    places: list[list[int]]
    """For each die as written, where its faces are."""


def deal(term: Term, faces: Sequence[int]) -> Dealt:
    owners = [handful for handful in handfuls_in(term) for _ in range(handful.count)]
    queue = [(owner, die) for owner, handful in enumerate(owners) for die in handful.thrown]
    places: list[list[int]] = [[] for _ in owners]
    shown: list[list[int]] = [[] for _ in owners]
    for place, ((owner, die), face) in enumerate(zip(queue, faces, strict=False)):
        places[owner].append(place)
        shown[owner].append(die.require(face, "faces"))
        if owners[owner].rolls_again(shown[owner]):
            queue.append((owner, die))
    return Dealt([die for _, die in queue], places)


class Working:
    def __init__(self, term: Term, faces: Sequence[int]) -> None:
        self._faces = faces
        self._places: Iterator[list[int]] = iter(deal(term, faces).places)
        self.dropped = [True] * len(faces)
        self.total, pieces = self._work_out(term)
        self.text = _written(pieces)

    def _work_out(self, term: Term) -> tuple[int, Pieces]:
        match term:
            case int():
                return term, [(1, number(term))]
            case Handful():
                return self._handful(term)
            case Labelled():
                return self._work_out(term.term)
            case Sum():
                parts = [(sign, *self._work_out(each)) for sign, each in term.terms]
                pieces = [(sign * own, text) for sign, _, each in parts for own, text in each]
                return sum(sign * value for sign, value, _ in parts), pieces
        total, pieces = self._work_out(term.first)
        text = _as_a_factor(pieces)
        for operator, factor in term.steps:
            value, pieces = self._work_out(factor)
            total = OPERATIONS[operator](total, value)
            text += f" {_SIGNS[operator]} {_as_a_factor(pieces)}"
        return total, [(1, text)]

    def _handful(self, handful: Handful) -> tuple[int, Pieces]:
        """Of equal dice, the first is kept."""
        dice = [next(self._places) for _ in range(handful.count)]
        shown = [[self._faces[place] for place in places] for places in dice]
        worths = list(map(handful.worth, shown))
        ranked = sorted(range(len(dice)), key=worths.__getitem__, reverse=not handful.keeps_lowest)
        scores = []
        for die in sorted(ranked[: handful.kept]):
            for place, score in zip(dice[die], handful.scores(shown[die]), strict=True):
                self.dropped[place] = score is None
                scores += [score] if score else []
        if handful.counted:
            return sum(scores), [(1, counted(sum(scores), "success", "successes"))]
        return sum(scores), [(1, number(score)) for score in scores]


def _written(pieces: Pieces) -> str:
    text = " ".join(f"{'−' if sign < 0 else '+'} {piece}" for sign, piece in pieces)
    return text[2:] if text[0] == "+" else f"−{text[2:]}"


def _as_a_factor(pieces: Pieces) -> str:
    is_bare = len(pieces) == 1 and pieces[0][0] > 0 and " " not in pieces[0][1]
    return _written(pieces) if is_bare else f"({_written(pieces)})"
