"""Words beside dice. One with no brackets must be plainly a label, and no slip of notation."""

import re
import unicodedata

from rollwise.names import tidy_name
from rollwise.tray.source import Reading, Source, pattern

COMMENT = pattern(r" *#")
_BRACKETED = pattern(r" *(?P<open>\[)(?P<label>[^\]]*)(?P<close>\]?)")
_LETTER = r"[^\x00-@\[-`{-\x7f≤≥]"
_WORD = rf"(?!x(?!{_LETTER})){_LETTER}++(?:[-']{_LETTER}++)*+(?![\d%])[.,:?]*"
_BARE = pattern(rf" +(?P<label>{_WORD}(?: +{_WORD})*)")
# Any of these may be meant to change the roll, which a label would not do.
_INSTRUCTION = pattern(
    r"\b([dwkrefhl]|[kd][hlf]|r[or]|c[sf]|(dis)?adv(antage)?|dis|keep\w*|drop\w*|re-?roll\w*"
    r"|explod\w*|plus|minus|times|divided?|half|halved?|twice|doubled?|tripled?|highest|lowest"
    r"|min|max|minimum|maximum)(?![\w\x80-\U0010ffff'])(?<![\x80-\U0010ffff'].)"
)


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
        span, label = bare.span("label"), _typed(source, bare)
        fault = "may be meant to change the roll, which takes notation such as 2d20kh or 2d6*2"
        if bare.end() < len(source.plain):
            raise source.refusal(span, fault, "A label goes in [brackets].")
        as_label = Reading("if it is only a label", source.replaced(span, f"[{label}]"))
        raise source.unclear(span, fault, [as_label])
    source.at = bare.end()
    return _typed(source, bare)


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
