"""Calling a function with arguments that came as JSON, checked against its annotations."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import Parameter, signature
from typing import Any, TypeVar

from rollwise.errors import RollwiseError
from rollwise.records import load

Value = TypeVar("Value")
UNREADABLE = "Rollwise could not read that request."


def invoke(function: Callable[..., Value], args: Mapping[str, Any], *context: object) -> Value:
    """A parameter that is annotated with the class of something in `context` is given that."""
    parameters, known = parameters_of(function), {type(each): each for each in context}
    if not args.keys() <= parameters.keys():
        raise RollwiseError(UNREADABLE)
    return function(**{name: _argument(each, args, known) for name, each in parameters.items()})


@cache
def parameters_of(function: Callable[..., object]) -> dict[str, Parameter]:
    return dict(signature(function).parameters)


def _argument(parameter: Parameter, args: Mapping[str, Any], known: dict[type, object]) -> object:
    kind = parameter.annotation
    if kind in known:
        return known[kind]
    if parameter.name in args:
        given = args[parameter.name]
        return given if kind is object else load(given, kind, UNREADABLE)
    if parameter.default is Parameter.empty:
        raise RollwiseError(UNREADABLE)
    return parameter.default
