"""Numbers, read as people type or paste them."""

import re
import unicodedata

from rollwise.errors import RollwiseError
from rollwise.wording import number

LARGEST = 9_999
_LONGEST_NUMBER = 100

# Unicode files these under maths, letters or symbols; every other dash is in category Pd.
_OTHER_SIGNS = {
    **dict.fromkeys("−\u02d7\u2043\u2052\u207b\u208b\u2796\u30fc", "-"),
    **dict.fromkeys("\u2795\ufe62\uff0b", "+"),
}
_WHOLE = re.compile(r"([+-]?)\s*(\d+)")


def plain_character(character: str) -> str:
    """One character in ASCII if it is a digit, a sign or a space; invisible marks become spaces."""
    category = unicodedata.category(character)
    if category == "Nd":
        return str(int(character))
    if category == "Pd":
        return "-"
    if category == "Cf" or character.isspace():
        return " "
    return _OTHER_SIGNS.get(character, character)


def plain(text: str, field: str) -> str:
    """A typed number with ASCII digits and signs, and nothing around it."""
    if len(text) > _LONGEST_NUMBER:
        raise RollwiseError("That is too long for a number.", field)
    return "".join(map(plain_character, text)).strip()


def read_number(
    text: str, field: str, *, least: int = -LARGEST, most: int = LARGEST, empty: int | None = 0
) -> int:
    """A whole number. With `empty=None` the field is required."""
    tidy = plain(text, field)
    if not tidy:
        if empty is None:
            raise RollwiseError("Enter a number here.", field)
        return empty
    match = _WHOLE.fullmatch(tidy)
    if not match:
        raise RollwiseError(f"“{text.strip()}” is not a whole number. Use digits only.", field)
    return require_whole(int(match[1] + match[2]), field, least=least, most=most)


def require_whole(value: object, field: str, *, least: int = -LARGEST, most: int = LARGEST) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise RollwiseError(f"Use a whole number from {number(least)} to {number(most)}.", field)
    return value


def tidy_number(text: str) -> str:
    """A typed number in ASCII, which is all that the page's stepper buttons can count from."""
    return str(read_number(text, ""))
