"""The builder's own command line, which build.py runs inside .venv."""

import sys

from rollwise.cli import carry_out
from rollwise.cli.parser import Parser
from rollwise.site import commands, node
from rollwise.site.project import Project


def _set_up(_: object) -> None:
    from rollwise.site.typescript import declarations  # Imported late, as it loads every screen.

    project = Project.find()
    node.install(project)
    (project.web / "python.d.ts").write_text(declarations(), "utf-8")


def main() -> None:
    parser = Parser(prog="build.py")
    subparsers = parser.add_subparsers(required=True)
    commands.add_to(subparsers)
    set_up = subparsers.add_parser("set-up", help="install the npm packages, and write the types")
    set_up.set_defaults(run=_set_up)
    sys.exit(carry_out(parser))


if __name__ == "__main__":
    main()
