"""The `rollwise` command. Its checks fill in the page's forms, and make the page's calls."""

import argparse
import sys
from collections.abc import Sequence
from typing import NoReturn

from rollwise import __version__
from rollwise.cli import options
from rollwise.errors import RollwiseError
from rollwise.site import commands


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RollwiseError(f"{message[0].upper()}{message[1:]} (see {self.prog} --help).")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(
        prog="rollwise",
        description="Checks and exact odds for Shapers and the Chaos Fantasy System.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    options.add_to(subparsers)
    commands.add_to(subparsers)
    try:
        chosen = parser.parse_args(arguments)
        chosen.run(chosen)
    except RollwiseError as error:
        print(f"rollwise: {error.message}", file=sys.stderr)
        return 2
    return 0
