"""The `rollwise` command. Its checks fill in the page's forms, and make the page's calls."""

import argparse
import gc
import sys
from collections.abc import Sequence

from rollwise import __version__
from rollwise.cli import options, output
from rollwise.cli.parser import Parser
from rollwise.errors import RollwiseError
from rollwise.site import commands


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(
        prog="rollwise",
        description="Checks and exact odds for Shapers and the Chaos Fantasy System.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    options.add_to(subparsers, _roll)
    commands.add_to(subparsers)
    return carry_out(parser, arguments)


def _roll(arguments: argparse.Namespace) -> None:
    gc.disable()
    from rollwise.cli.run import run  # Imported late, to keep --help quick.

    gc.freeze()  # Looking through the modules for garbage would take an eighth of the time.
    gc.enable()
    print(run({name: value for name, value in vars(arguments).items() if value is not None}))


def carry_out(parser: Parser, arguments: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return the exit status."""
    output.use_look_alikes()
    try:
        chosen = parser.parse_args(arguments)
        chosen.run(chosen)
    except RollwiseError as error:
        print(f"{parser.prog}: {error.message}", file=sys.stderr)
        return 2
    return 0
