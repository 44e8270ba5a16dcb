"""Names and notes, read as people type or paste them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from rollwise.errors import RollwiseError

LONGEST_NAME = 80
LONGEST_NOTE = 10_000
_FITS_A_LINE = 24

DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
"""Left in a name, one of these turns round the rest of the line that the name is in."""
_NO_PART_OF_A_NAME = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff]")
# Unicode files these under letters and symbols, but they draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


@lru_cache(maxsize=16)  # A form's picks are read again for each of a party.
def tidy_name(text: str) -> str:
    """On one line, and empty if there is nothing to see. Joiners stay: many scripts need them."""
    name = " ".join(_NO_PART_OF_A_NAME.sub("", DIRECTION_CONTROLS.sub("", text)).split())
    return name if any(map(_is_visible, name)) else ""


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category not in ("Cf", "Mn", "Me", "Zs") and character not in _BLANKS


def read_name(text: str, field: str, *, required: bool = True) -> str:
    name = tidy_name(text)
    if len(name) > LONGEST_NAME:  # A letter may have come as up to four code points.
        name = unicodedata.normalize("NFC", name[: LONGEST_NAME * 4 + 1])
    if len(name) > LONGEST_NAME:
        raise RollwiseError(f"A name can have up to {LONGEST_NAME} letters.", field)
    if required and not name:
        raise RollwiseError("Enter a name.", field)
    return name


def require_name(name: str) -> None:
    """The quick check for a saved record, whose name was read when it was typed."""
    if not 0 < len(name) <= LONGEST_NAME:
        read_name(name, "name")


def read_note(text: str, field: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise RollwiseError(
            f"A note can have up to {LONGEST_NOTE:,} letters, and this has {len(text):,}.", field
        )
    return text


@lru_cache(maxsize=1024)  # A sheet's rows are looked up by name on every tap.
def folded(name: str) -> str:
    """What two spellings of one name have in common, such as `First aid` and `first  Aid`."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def bare(name: str) -> str:
    """The same without its spaces, which makes `Lock picking` one with `Lockpicking`."""
    return folded(name).replace(" ", "")


def spellings(names: Iterable[str]) -> list[str]:
    """One of each name."""
    return list({bare(name): name for name in dict.fromkeys(names)}.values())


def shortened(name: str) -> str:
    """To leave room for the words after it. The end stays, as a group's numbers are there."""
    return name if len(name) <= _FITS_A_LINE else f"{name[: _FITS_A_LINE - 5]}…{name[-4:]}"


def unused_name(name: str, taken: Iterable[str], label: str = "") -> str:
    """The first that is free of `Guard`, `Guard (2)`…, or of `Guard (copy)`, `Guard (copy 2)`…"""
    used = set(map(folded, taken))
    stem = re.sub(rf" \({label}( \d+)?\)$", "", name) if label else name
    marks = (f"{label} {number if number > 1 else ''}".strip() for number in count(1))
    suffixes = (f" ({mark})" if mark else "" for mark in marks)
    names = (stem[: LONGEST_NAME - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in names if folded(each) not in used)
