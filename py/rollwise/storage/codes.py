"""Any JSON value as a code that survives a chat app, and fits a QR code's densest text mode."""

import base64
import json
import re
import zlib

from rollwise.errors import RollwiseError
from rollwise.records import parse

FORMAT = 1
"""Apart from the database's, so that a change there leaves codes readable on older phones."""
LARGEST_UNPACKED = 8_000_000
LONGEST_CODE = 4_000_000
DAMAGED = "This code is damaged. Ask for it again."
_CODE = re.compile(r"RW([0-9]{1,4})\.((?:(?!RW[0-9]+\.)[A-Z2-7])*+)")
_SHORTEST = 100
_ADDED_BY_CHAT = re.compile(r"[\s>\u00ad\u200b-\u200f\u2060\ufeff]+|%20|%0A|%0D")


def pack(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    unpacked = text.encode(errors="backslashreplace")
    code = f"RW{FORMAT}.{base64.b32encode(zlib.compress(unpacked, 9)).decode().rstrip('=')}"
    if len(unpacked) > LARGEST_UNPACKED or len(code) > LONGEST_CODE:
        raise RollwiseError("That is too much to hand over at once. Send fewer characters.")
    return code


def unpack(text: str) -> object:
    """Read a code, alone or in a link, with or without words around it."""
    if len(text) > LONGEST_CODE:
        raise RollwiseError("This is far too long to be a Rollwise code.", "code")
    found = _CODE.findall(_ADDED_BY_CHAT.sub("", text.upper()))
    if not found:
        raise RollwiseError(f"There is no Rollwise code here. One starts with RW{FORMAT}.", "code")
    # A link's own address could look like the start of a code, but never a longer one.
    version, digits = max(found, key=lambda code: len(code[1]))
    if any(
        len(other) > _SHORTEST and other[:_SHORTEST] != digits[:_SHORTEST] for _, other in found
    ):
        raise RollwiseError("There is more than one code here. Paste one at a time.", "code")
    if int(version) > FORMAT:
        raise RollwiseError("This code is from a newer Rollwise. Update the app first.", "code")
    return parse(_inflate(digits), DAMAGED)


def _inflate(digits: str) -> str:
    # The stream knows where it ends, so padding and any words after it do no harm.
    packed = base64.b32decode(digits + "A" * (-len(digits) % 8))[: len(digits) * 5 // 8]
    stream = zlib.decompressobj()
    try:
        unpacked = stream.decompress(packed, LARGEST_UNPACKED + 1)
        text = unpacked.decode() if stream.eof else ""
    except (zlib.error, UnicodeDecodeError) as error:
        raise RollwiseError(DAMAGED, "code") from error
    if len(unpacked) > LARGEST_UNPACKED:
        limit = LARGEST_UNPACKED // 1_000_000
        raise RollwiseError(f"This code unpacks to more than the limit of {limit} MB.", "code")
    if not stream.eof:
        raise RollwiseError("This code is cut off or damaged. Copy the whole of it.", "code")
    return text
