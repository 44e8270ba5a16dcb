"""The builder's own command line, which build.py runs inside .venv."""

import sys

from rollwise.cli import carry_out
from rollwise.cli.parser import Parser
from rollwise.site import commands, node
from rollwise.site.project import Project


def main() -> None:
    parser = Parser(prog="build.py")
    subparsers = parser.add_subparsers(required=True)
    commands.add_to(subparsers)
    set_up = subparsers.add_parser("set-up", help="install the pinned npm packages")
    set_up.set_defaults(run=lambda _: node.install(Project.find()))
    sys.exit(carry_out(parser))


if __name__ == "__main__":
    main()
