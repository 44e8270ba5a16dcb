"""A character's colour and initial."""

import re
import unicodedata
from functools import lru_cache
from itertools import takewhile

from rollwise.characters import Roster, RosterLine
from rollwise.widgets import Avatar


@lru_cache(maxsize=512)
def initial(name: str) -> str:
    """With its number, if it is one of several such as Guard 2."""
    start = next((place for place, each in enumerate(name) if each.isalnum()), 0)
    accents = takewhile(lambda each: unicodedata.category(each)[0] == "M", name[start + 1 :])
    letter = name[start : start + 1].upper()[:1] + "".join(accents)
    number = re.search(r" (\d{1,2})$", name)
    return letter + (number[1] if number else "")


def avatar_of(line: RosterLine) -> Avatar:
    return Avatar(initial(line.name), line.colour, line.npc)


def avatar_in(roster: Roster, who: str, name: str) -> Avatar:
    """`name` serves for someone that this phone has no sheet for."""
    line = roster.line(who)
    return avatar_of(line) if line else Avatar(initial(name), npc=bool(who))
