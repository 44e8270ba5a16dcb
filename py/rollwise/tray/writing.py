"""A roll as tidy notation, which reads back as the same roll, and in words."""

from rollwise.tray.handful import D66, MOST_EXPLOSIONS, Faces, Handful
from rollwise.tray.terms import Labelled, Product, Sum, Term
from rollwise.wording import number

_AGAIN = {"": "", "once": "ro", "until": "rr", "explode": "!", "compound": "!!"}


def write(term: Term) -> str:
    match term:
        case int():
            return str(term)
        case Handful():
            return _handful(term)
        case Labelled():
            return f"{_within(term.term, Sum, Product, Labelled)} [{term.label}]"
        case Sum():
            terms = ("+-"[sign < 0] + _within(each, Sum) for sign, each in term.terms)
            return "".join(terms).removeprefix("+")
    steps = (operator + _within(each, Sum, Product) for operator, each in term.steps)
    return _within(term.first, Sum, Product) + "".join(steps)


def _within(term: Term, *bracketed: type) -> str:
    return f"({write(term)})" if isinstance(term, bracketed) else write(term)


def _handful(dice: Handful) -> str:
    text = f"{dice.count if dice.count > 1 else ''}{_die(dice)}{_AGAIN[dice.again]}"
    if dice.rerolled:
        text += f"{dice.rerolled.test.lstrip('=')}{dice.rerolled.number}"
    if dice.counted:
        text += f"cs{dice.counted.test}{dice.counted.number}"
    return text + f"k{'l' if dice.keeps_lowest else 'h'}{dice.kept}" * dice.drops


def _die(dice: Handful) -> str:
    return "d%" if dice.percentile else f"d{dice.sides}"


def in_words(term: Term) -> str:
    match term:
        case int():
            return number(term)
        case Handful():
            return _handful_in_words(term)
        case Labelled():
            return f"{_part(term.term)} labelled “{term.label}”"
        case Sum():
            terms = (
                f"{'minus' if sign < 0 else 'plus'} {_part(each)}" for sign, each in term.terms
            )
            return " ".join(terms).removeprefix("plus ")
    steps = (
        f"times {_part(each)}" if operator == "*" else f"divided by {_part(each)}, rounded down,"
        for operator, each in term.steps
    )
    return " ".join([_part(term.first), *steps]).rstrip(",")


def _part(term: Term) -> str:
    """In brackets, wherever it could run into what is beside it."""
    is_short = isinstance(term, int | Labelled) or (isinstance(term, Handful) and term.is_plain)
    return in_words(term) if is_short else f"({in_words(term)})"


def _handful_in_words(dice: Handful) -> str:
    clauses = [f"{dice.count if dice.count > 1 else 'one'} {_die(dice)}"]
    if dice.sides == D66:
        clauses.append("two d6 as tens and units")
    if dice.explodes:
        onto = " to that die" * (dice.again == "compound")
        clauses.append(f"adding a roll{onto} on each {dice.sides}, up to {MOST_EXPLOSIONS} times")
    if dice.rerolled:
        how = "once" if dice.again == "once" else "for as long as it comes"
        clauses.append(f"re-rolling {faces_in_words(dice.rerolled)} {how}")
    if dice.counted:
        clauses.append(f"counting those that show {faces_in_words(dice.counted)}")
    if dice.drops:
        ends, dropped = ("lowest", "highest"), dice.count - dice.kept
        verb, count = ("dropping", dropped) if dropped < dice.kept else ("keeping", dice.kept)
        end = ends[dice.keeps_lowest == (verb == "dropping")]
        clauses.append(f"{verb} the {end}" + f" {count}" * (count > 1))
    return ", ".join(clauses)


def faces_in_words(faces: Faces) -> str:
    return f"{faces.number}{ {'=': '', '<=': ' or under', '>=': ' or more'}[faces.test] }"
