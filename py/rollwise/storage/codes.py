"""A parcel of JSON as a code that survives a chat app, and fits a QR code's densest text mode."""

import base64
import re
import zlib
from collections.abc import Iterator

from rollwise.errors import NewerError, RollwiseError
from rollwise.records import as_bytes, parse
from rollwise.storage.migrations import FORMAT
from rollwise.storage.schema import MOST_CHARACTERS

LARGEST_UNPACKED = 8_000_000
LONGEST_CODE = 4_000_000
DAMAGED = "This code is damaged. Ask for it again."
_CODE = re.compile(r"RW([0-9]{1,4})\.((?:(?!RW[0-9]+\.)[A-Z2-7])*+)")
_SHORTEST = 100
_ADDED_BY_CHAT = re.compile(r"[\s>\u00ad\u200b-\u200f\u2060\ufeff]+|%20|%0A|%0D")

# Parsed JSON can take thirty times the room of its text, so a code is parsed a piece at a time:
# each character, and all the rest. This is twice what the fullest sheet needs.
_LARGEST_PIECE = 300_000
_CHARACTERS = re.compile(rb'"characters": ?\[')


def _nested(depth: int) -> bytes:
    inner = b"|" + _nested(depth - 1) if depth > 1 else b""
    return rb'[{[](?:[^][{}"]++|"(?:[^"\\]++|\\.)*+"' + inner + rb")*+[]}]"


_CHARACTER = re.compile(rb"(%b)(?:, ?)?" % _nested(8))


def pack(value: object) -> str:
    unpacked = as_bytes(value)
    code = f"RW{FORMAT}.{base64.b32encode(zlib.compress(unpacked, 9)).decode().rstrip('=')}"
    if len(unpacked) > LARGEST_UNPACKED or len(code) > LONGEST_CODE:
        raise RollwiseError("That is too much for one code. Leave out the whole log, or send less.")
    return code


def unpack(text: str) -> tuple[object, Iterator[object]]:
    """Read a code, alone or in a link, with or without words around it.

    Gives the parcel without its characters, and then those, each parsed only when it is reached.
    """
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
        raise NewerError("This code")
    parcel, characters = _split(_inflate(digits))
    return _parse(parcel), map(_parse, characters)


def _split(unpacked: bytes) -> tuple[bytes, list[memoryview]]:
    opening = _CHARACTERS.search(unpacked)
    start = end = opening.end() if opening else len(unpacked)
    characters: list[memoryview] = []
    while len(characters) < MOST_CHARACTERS and (
        found := _CHARACTER.match(unpacked, end, end + _LARGEST_PIECE)
    ):
        characters.append(memoryview(unpacked)[end : found.end(1)])
        end = found.end()
    if len(unpacked) - (end - start) > _LARGEST_PIECE or unpacked[end : end + 1] not in b"]":
        raise RollwiseError(DAMAGED, "code")
    return unpacked[:start] + unpacked[end:], characters


def _parse(piece: bytes | memoryview) -> object:
    try:
        return parse(str(piece, "utf-8"), DAMAGED)
    except UnicodeDecodeError as error:
        raise RollwiseError(DAMAGED, "code") from error


def _inflate(digits: str) -> bytes:
    # The stream knows where it ends, so padding and any words after it do no harm.
    packed = base64.b32decode(digits + "A" * (-len(digits) % 8))[: len(digits) * 5 // 8]
    stream = zlib.decompressobj()
    try:
        unpacked = stream.decompress(packed, LARGEST_UNPACKED + 1)
    except zlib.error as error:
        raise RollwiseError(DAMAGED, "code") from error
    if len(unpacked) > LARGEST_UNPACKED:
        limit = LARGEST_UNPACKED // 1_000_000
        raise RollwiseError(f"This code unpacks to more than the limit of {limit} MB.", "code")
    if not stream.eof:
        raise RollwiseError("This code is cut off or damaged. Copy the whole of it.", "code")
    return unpacked
