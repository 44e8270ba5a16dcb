"""The builder's own command line, which build.py runs inside .venv."""

import argparse
import sys

from rollwise.errors import RollwiseError
from rollwise.site import commands, node
from rollwise.site.project import Project


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py")
    subparsers = parser.add_subparsers(required=True)
    commands.add_to(subparsers)
    set_up = subparsers.add_parser("set-up", help="install the pinned npm packages")
    set_up.set_defaults(run=lambda _: node.install(Project.find()))
    arguments = parser.parse_args()
    try:
        arguments.run(arguments)
    except RollwiseError as error:
        sys.exit(error.message)


if __name__ == "__main__":
    main()
