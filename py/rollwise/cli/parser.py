"""An argument parser that drops nothing in silence, and refuses in one line."""

import argparse
from typing import Any, NoReturn

from rollwise.errors import RollwiseError
from rollwise.parsing import plain_character


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("action", None, _Once)
        self.register("action", "append", _Each)

    def error(self, message: str) -> NoReturn:
        line = " ".join(message.split())
        raise RollwiseError(f"{line[0].upper()}{line[1:]} (see {self.prog} --help).")


class _Once(argparse.Action):
    """Takes a value, where argparse would let a second one replace the first."""

    def __call__(
        self, _parser: object, chosen: argparse.Namespace, values: Any, _flag: object = None
    ) -> None:
        if getattr(chosen, self.dest, None) not in (None, self.default):
            raise argparse.ArgumentError(self, "give it only once")
        setattr(chosen, self.dest, _filled(self, values))


class _Each(argparse.Action):
    """Keeps what was given each time."""

    def __call__(
        self, _parser: object, chosen: argparse.Namespace, values: Any, _flag: object = None
    ) -> None:
        setattr(chosen, self.dest, [*(getattr(chosen, self.dest) or ()), _filled(self, values)])


def _filled(action: argparse.Action, values: Any) -> Any:
    """A form reads a blank as 0, but on a command line it is more likely an unset variable."""
    for value in values if isinstance(values, list) else [values]:
        if not "".join(map(plain_character, str(value))).strip():
            raise argparse.ArgumentError(action, "the value is empty")
    return values
