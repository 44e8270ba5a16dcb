"""Numbers and names, read as people type or paste them."""

import re
import unicodedata

from rollwise.errors import RollwiseError
from rollwise.wording import number

LARGEST = 9_999
LONGEST_NAME = 80
LONGEST_NOTE = 10_000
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


def read_name(text: str, field: str, *, required: bool = True) -> str:
    """A name in any script, on one line."""
    name = " ".join(text.split())
    if len(name) > LONGEST_NAME:  # A letter may have come as up to four code points.
        name = unicodedata.normalize("NFC", name[: LONGEST_NAME * 4 + 1])
    if len(name) > LONGEST_NAME:
        raise RollwiseError(f"A name can have up to {LONGEST_NAME} letters.", field)
    if required and not name:
        raise RollwiseError("Enter a name.", field)
    return name


def read_note(text: str, field: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise RollwiseError(
            f"A note can have up to {LONGEST_NOTE:,} letters, and this has {len(text):,}.", field
        )
    return text


def folded(name: str) -> str:
    """What two spellings of one name have in common, such as `First aid` and `first  Aid`."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def tidy_number(text: str) -> str:
    """A typed number in ASCII, which is all that the page's stepper buttons can count from."""
    return str(read_number(text, ""))
