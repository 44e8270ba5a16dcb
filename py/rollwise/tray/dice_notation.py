"""Reading a handful of dice, with the rules that are written after it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from rollwise.tray.handful import D66, Again, Faces, Handful
from rollwise.tray.source import Reading, Source, Span, pattern
from rollwise.tray.writing import faces_in_words
from rollwise.wording import number

MOST_SIDES = 1_000
RAREST_STOP = 20
"""At least one face in so many must end a run of re-rolls."""

# Loose on purpose: what is half written still matches, so that we can say what it lacks.
DICE = pattern(r"(?P<count>\d*)(?P<die>[dw](?![a-z])(?P<sides>%|\d*))")
_TEST = r"(?P<test>[<>]=?|=[<>]?|[≤≥])"
COMPARISON = pattern(rf" *(?P<rule>{_TEST} *(?P<number>\d+))")
# After a space, a word such as "knife" or "rock" is a label and not a rule.
_RULE_AT = r"(?: +(?=(?:[kd][hl]?|r[or]?|cs)(?![a-z])[\x00-\x7f≤≥]|(?:[kd][hl]?|r[or]?|cs)$|!))?"
_EXPLODE = pattern(rf"{_RULE_AT}(?P<rule>!!?)(?P<more>[<>=≤≥]*\d+|[ops](?![a-z]))?")
_REROLL = pattern(rf"{_RULE_AT}(?P<rule>(?P<name>r[or]?)(?: ?{_TEST} ?)?(?P<number>\d*))")
_KEEP = pattern(rf"(?:{_RULE_AT}(?=k|d[hl])|(?=d\d))(?P<rule>(?P<name>[kd][hl]?)(?P<number>\d*))")
_COUNT = pattern(rf"{_RULE_AT}(?P<rule>cs(?: ?{_TEST} ?)?(?P<number>\d*))")
_X_ALONE = pattern(r"x(?= *(?:[-+)]|$))")
DISAGREE = "means different things to different rollers"
_MAY_BE_A_RULE = pattern(r" *[!rkdc]")
_TESTS: dict[str, Literal["=", "<=", ">="]] = {
    "=": "=",
    **dict.fromkeys(("<=", "=<", "≤"), "<="),
    **dict.fromkeys((">=", "=>", "≥"), ">="),
}
_REROLLS: dict[str, tuple[Again, str]] = {
    "ro": ("once", "re-roll {} once"),
    "rr": ("until", "keep re-rolling {}"),
}


def read_handful(source: Source, dice: re.Match[str]) -> Handful:
    count, percentile = int(dice["count"] or 1), dice["sides"] == "%"
    sides = 100 if percentile else int(dice["sides"] or 0)
    if not count:
        raise source.refusal(dice.span(), "has no dice", "Roll at least one.")
    if not 1 <= sides <= MOST_SIDES:
        advice = f"Its sides, from 1 to {number(MOST_SIDES)}, come straight after it, as in d6."
        raise source.refusal(dice.span("die"), "is not a die that Rollwise has", advice)
    handful = Handful(count, sides, count, percentile=percentile)
    if times := source.peek(_X_ALONE):
        ways = {"!": "roll again on the highest face", "*": "multiply"}
        readings = [Reading(text, source.replaced(times.span(), way)) for way, text in ways.items()]
        raise source.unclear(times.span(), DISAGREE, readings)
    return _with_rules(source, handful) if source.peek(_MAY_BE_A_RULE) else handful


def _with_rules(source: Source, handful: Handful) -> Handful:
    again = source.take(_EXPLODE) or source.take(_REROLL)
    if again:
        handful = _rolled_again(source, again, handful)
    if keep := source.take(_KEEP):
        handful = _kept(source, keep, handful)
    elif counted := source.take(_COUNT):
        handful = replace(handful, counted=_counted(source, counted))
        if not handful.bounds[1]:
            raise source.refusal(counted.span("rule"), "matches no face", "It would always be 0.")
    _refuse_more_rules(source)
    if again and handful.again == "explode" and handful.drops:
        whole = Reading("each die's rolls add up first", source.replaced(again.span("rule"), "!!"))
        fault = (
            "with a keep may count each extra roll as a die of its own, which Rollwise cannot do"
        )
        raise source.unclear(again.span("rule"), fault, [whole])
    is_the_same = handful.again == "compound" and not (handful.drops or handful.counted)
    return replace(handful, again="explode") if is_the_same else handful


def _refuse_more_rules(source: Source) -> None:
    if not source.peek(_MAY_BE_A_RULE):
        return
    if extra := next(filter(None, map(source.peek, (_EXPLODE, _REROLL, _KEEP, _COUNT))), None):
        advice = "Dice take one re-roll or !, and after that one keep, drop or count."
        raise source.refusal(extra.span("rule"), "cannot follow the rule before it", advice)


def _rolled_again(source: Source, match: re.Match[str], handful: Handful) -> Handful:
    span = match.span("rule")
    if handful.sides == D66:
        raise source.refusal(span, "cannot be used on a d66", "It is two dice, tens and units.")
    if match.re is _REROLL:
        return _rerolled(source, match, handful)
    if match["more"]:
        fault, advice = (
            "is not a way that Rollwise explodes dice",
            "It does so on the highest face. A count comes after it, as in 5d10!cs>=7.",
        )
        raise source.refusal((span[0], match.end()), fault, advice)
    if handful.sides == 1:
        raise source.refusal(span, "would never end", "A d1 always shows its highest face.")
    return replace(handful, again="explode" if match["rule"] == "!" else "compound")


def _rerolled(source: Source, match: re.Match[str], handful: Handful) -> Handful:
    span, name = match.span("rule"), match["name"].lower()
    if not match["number"]:
        raise source.refusal(span, "needs the faces to re-roll", "Write them as in ro1 or rr<=2.")
    names, meant = [name] if name in _REROLLS else list(_REROLLS), faces_meant(match)
    if len(names) > 1 or len(meant) > 1:
        readings = [
            Reading(
                _REROLLS[each][1].format(faces_in_words(faces)),
                source.replaced(span, f"{each}{faces.test.lstrip('=')}{faces.number}"),
            )
            for each in names
            for faces in meant
        ]
        raise source.unclear(span, DISAGREE, readings)
    again, [faces] = _REROLLS[name][0], meant
    stops = handful.sides - len(faces.on(handful.sides))
    if stops == handful.sides:
        raise source.refusal(
            span, "matches no face", f"The die shows 1 to {number(handful.sides)}."
        )
    if again == "until" and stops * RAREST_STOP < handful.sides:
        fault = "would take too long" if stops else "would never end"
        raise source.refusal(span, fault, f"At least 1 face in {RAREST_STOP} must stand.")
    return replace(handful, again=again, rerolled=faces)


def faces_meant(match: re.Match[str]) -> list[Faces]:
    """Some rollers take a bare < or > to include the number, and others do not."""
    test, value = match["test"] or "=", int(match["number"])
    if test in _TESTS:
        return [Faces(_TESTS[test], value)]
    strict = value + 1 if test == ">" else value - 1
    return [Faces(_TESTS[f"{test}="], each) for each in (value, strict) if each >= 0]


def _kept(source: Source, match: re.Match[str], handful: Handful) -> Handful:
    name, amount, span = match["name"].lower(), int(match["number"] or 1), match.span("rule")
    if handful.count == 1 and not match["number"]:
        raise source.refusal(span, "has only one die to choose from", "Roll more, as in 2d20kh.")
    kept = amount if name[0] == "k" else handful.count - amount
    if name[0] == "k" and not 1 <= kept <= handful.count:
        advice = "Keep at least one and no more than you roll, as in 4d6kh3."
        raise source.refusal(span, "needs a number of dice that it can keep", advice)
    if kept < 1:
        advice = "Drop fewer than you roll." + " If it is another die, put a sign before it." * (
            name == "d"
        )
        raise source.refusal(span, "would drop every die", advice)
    return replace(handful, kept=kept, keeps_lowest=kept < handful.count and name in ("kl", "dh"))


def _counted(source: Source, match: re.Match[str]) -> Faces:
    span = match.span("rule")
    if not match["number"]:
        raise source.refusal(span, "needs the faces to count", "Write them as in cs>=7.")
    meant = faces_meant(match)
    if not match["test"]:
        meant.append(replace(meant[0], test=">="))
    if len(meant) > 1:
        raise source.unclear(span, DISAGREE, list(count_readings(source, span, meant)))
    return meant[0]


def count_readings(source: Source, span: Span, meant: list[Faces]) -> Iterator[Reading]:
    for faces in meant:
        notation = source.replaced(span, f"cs{faces.test}{faces.number}")
        yield Reading(f"count the dice that show {faces_in_words(faces)}", notation)
