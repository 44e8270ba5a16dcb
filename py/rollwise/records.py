"""Values to and from JSON. Everything from outside comes in through here."""

import json
import math
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import Any, TypeVar

from cattrs import Converter
from cattrs.errors import CattrsError

from rollwise.errors import RollwiseError
from rollwise.hooks import hook_for, is_plain

Value = TypeVar("Value")

DEEPEST = 20
_UNMARKED = bytes(set(range(256)) - set(b'[]{}"'))
_STEP = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))


def _finite(text: str) -> float:
    if not math.isfinite(value := float(text)):
        raise ValueError(f"JSON has no {text}")
    return value


DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)


def _exactly(*kinds: type) -> Callable[[object, type], object]:
    def check(value: object, kind: type) -> object:
        if type(value) not in kinds:
            raise TypeError(f"expected {kind.__name__}")
        return value

    return check


def _converter(*, strict: bool) -> Converter:
    converter = Converter(forbid_extra_keys=strict, omit_if_default=True, detailed_validation=False)
    for kinds in ((str,), (int,), (bool,), (float, int)):
        converter.register_structure_hook(kinds[0], _exactly(*kinds))
    return converter


# An unknown key is refused, because saving the record again would drop it.
_CONVERTER = _converter(strict=True)
_LENIENT = _converter(strict=False)
for _each in (_CONVERTER, _LENIENT):
    _each.register_structure_hook_factory(is_plain, hook_for)
_MISFITS = (TypeError, ValueError, KeyError, AttributeError, CattrsError)


def load(data: object, kind: type[Value], otherwise: str) -> Value:
    """`data` as a `kind`, or a refusal in the words of `otherwise`."""
    try:
        return _CONVERTER.structure(data, kind)
    except _MISFITS as error:
        raise RollwiseError(otherwise) from error


def load_part(data: object, kind: type[Value]) -> Value | None:
    """Ignores any fields that `kind` lacks. None if the rest do not fit."""
    try:
        return _LENIENT.structure(data, kind) if isinstance(data, dict) else None
    except _MISFITS:
        return None


def as_json(value: object, fields: Callable[[Any], object] = vars) -> str:
    return _encoder(fields).encode(value)


@cache
def _encoder(fields: Callable[[Any], object]) -> json.JSONEncoder:
    """No value holds itself, so no time goes on looking out for one."""
    return json.JSONEncoder(
        default=fields, allow_nan=False, check_circular=False, separators=(",", ":")
    )


def as_bytes(value: object) -> bytes:
    """For what is compressed and sent, in which an escape would take more room than its letter."""
    text = json.dumps(value, default=vars, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")


def dump(value: object) -> Any:
    """Plain dicts and lists, as they would come back from storage."""
    return json.loads(as_json(value))


def dump_lean(value: object) -> Any:
    """Without the fields that are at their defaults, for what is kept in bulk."""
    return dump(_CONVERTER.unstructure(value))


def too_deep(utf_8: bytes) -> bool:
    """Asked before parsing, as deep recursion can kill Pyodide rather than raise."""
    if b'\\"' in utf_8:
        utf_8 = utf_8.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = utf_8.translate(None, _UNMARKED).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])  # Those outside strings.
    return max(accumulate(map(_STEP.__getitem__, brackets)), default=0) > DEEPEST


def parse(text: str, otherwise: str) -> object:
    if too_deep(text.encode(errors="replace")):
        raise RollwiseError(otherwise)
    try:
        return DECODER.decode(text)
    except ValueError as error:
        raise RollwiseError(otherwise) from error
