"""Output that survives any encoding. Windows redirects it as cp1252, which has no minus sign."""

import codecs
import io
import sys
from typing import cast

from rollwise.parsing import plain_character

_LOOK_ALIKES = {"·": "|", "×": "x", "“": '"', "”": '"', "‘": "'", "’": "'", "…": "..."}


def use_look_alikes() -> None:
    """Keep the encoding that the reader expects, and write in ASCII whatever it lacks."""
    codecs.register_error("rollwise", _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="rollwise")


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    fault = cast(UnicodeEncodeError, error)
    lacking = fault.object[fault.start : fault.end]
    text = "".join(_LOOK_ALIKES.get(each) or plain_character(each) for each in lacking)
    return text.encode("ascii", "backslashreplace").decode(), fault.end
