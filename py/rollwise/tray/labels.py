"""Words beside dice. One with no brackets must be plainly a label, and no slip of notation."""

import re
import unicodedata

from rollwise.errors import RollwiseError
from rollwise.names import tidy_name
from rollwise.tray.source import Reading, Source, pattern

COMMENT = pattern(r" *#")
_BRACKETED = pattern(r" *(?P<open>\[)(?P<label>[^\]]*)(?P<close>\]?)")
_LETTER = r"[^\x00-@\[-`{-\x7f≤≥]"
_WORD = rf"(?!x(?!{_LETTER})){_LETTER}++(?:[-']{_LETTER}++)*+(?![\d%])[.,:?]*"
_BARE = pattern(rf" +(?P<label>{_WORD}(?: +{_WORD})*)")
# Any of these may be meant to change the roll, which a label would not do.
_INSTRUCTIONS = (
    r"[wef]|[khldrcsj]{1,3}|[dc]f|ro|dis(ad\w*)?|adv(ant\w*)?|keep\w*|drop\w*|re-?roll\w*|explod\w*",
    r"plus|minus|times|divided?|half|halved?|twice|doubled?|tripled?|round(ed|ing)?",
    r"(high|low)(er|est)?|best|worst|(min|max)(imum)?",
)
_INSTRUCTION = pattern(rf"(?<![^ ])({'|'.join(_INSTRUCTIONS)})[.,:?]*(?![^ ])")
_ONE_D20 = pattern(r" *1?[dw]20(?![\w!])")
_TWO_D20 = {
    **dict.fromkeys(("adv", "advantage"), ("with advantage", "2d20kh")),
    **dict.fromkeys(("dis", "disadv", "disadvantage"), ("with disadvantage", "2d20kl")),
}


def read_label(source: Source) -> str:
    if not source.plain.startswith((" ", "["), source.at):
        return ""
    if bracketed := source.take(_BRACKETED):
        if not bracketed["close"]:
            raise source.refusal(bracketed.span("open"), "is never closed", "End the label with ].")
        return _typed(source, bracketed)
    bare = source.peek(_BARE)
    if not bare or any(map(_is_maths, bare["label"])):
        return ""
    if _INSTRUCTION.search(bare["label"]):
        raise _instruction(source, bare)
    source.at = bare.end()
    return _typed(source, bare)


def _instruction(source: Source, bare: re.Match[str]) -> RollwiseError:
    span, fault = bare.span("label"), "may be meant to change the roll"
    d20, way = _ONE_D20.match(source.plain), _TWO_D20.get(bare["label"].lower())
    if d20 and way:
        meaning, dice = way
        rest = source.typed[d20.end() : bare.start()] + source.typed[bare.end() :]
        return source.unclear(span, fault, [Reading(meaning, dice + rest)])
    advice = "That takes notation, such as 2d20kh, 4d6dl or 2d6*2. A label goes in [brackets]."
    return source.refusal(span, fault, advice)


def read_comment(source: Source) -> str:
    """All that follows a #."""
    if not source.take(COMMENT):
        return ""
    start, source.at = source.at, len(source.plain)
    return tidy_name(source.typed[start:])


def _typed(source: Source, match: re.Match[str]) -> str:
    return tidy_name(source.typed[slice(*match.span("label"))])


def _is_maths(character: str) -> bool:
    return unicodedata.category(character) in ("No", "Nl", "Sm")
