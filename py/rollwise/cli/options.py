"""The options of each command."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import Any

TASK = {
    "difficulty": "the starting Target Number (50)",
    "attribute": "the Attribute's points",
    "aptitude": "the Aptitude's points",
    "modifier": "a modifier from the GM; repeat it to add more",
    "unskilled_modifier": "try a Learned Aptitude without points, at -20 or worse",
    "skilled_helpers": "helpers with points in the Aptitude",
    "unskilled_helpers": "helpers without",
}
CHAOS = {"red": "Red damage", "ki": "Ki spent, up to 2"}
CHECK = {
    "score": "the stat's score, such as 7 or 7+3",
    "difficulty": "the GM's target (10)",
    "modifier": "added to the target, so a plus is harder; repeat it to add more",
    "repeats": "earlier Stamina or Fortitude checks in this scene",
}
RESIST = {
    "score": "the Resist's score on the sheet",
    "modifier": "a plus is easier; repeat it to add more",
}


def add_to(
    subparsers: argparse._SubParsersAction[Any], run: Callable[[argparse.Namespace], None]
) -> None:
    def command(name: str, about: str, numbers: dict[str, str], **how: Any) -> Any:
        parser: Any = subparsers.add_parser(name, help=about, description=about)
        parser.set_defaults(run=run, command=name)
        for option, text in numbers.items():
            flag = f"--{option.replace('_', '-')}"
            action = "append" if option == "modifier" else None
            parser.add_argument(
                flag, action=action, help=text, metavar="N", required=option == "score", **how
            )
        parser.add_argument("--face", nargs="+", action="append", help="what real dice showed")
        parser.add_argument("--json", action="store_true", help="print one JSON object")
        return parser

    task = command("task", "a Shapers roll", TASK)
    task.add_argument("--learned", action="store_true", help="the Aptitude is Learned")

    about = "a Shapers opposed roll: each option takes one value for both sides, or one for each"
    opposed = command("opposed", about, TASK, nargs="+")
    sides = ("both", "first", "second")
    opposed.add_argument("--learned", nargs="?", const="both", choices=sides, help="whose Aptitude")

    check = command("check", "a Chaos stat check", CHECK | CHAOS)
    check.add_argument("stat", nargs="?", default=argparse.SUPPRESS, help="such as perception")
    check.add_argument("--stat", help="the same, as an option")

    command("resist", "a Chaos Resist", RESIST | CHAOS)
    command("dice", "any dice", {}).add_argument("notation", nargs="+", help="such as 4d6kh3+2")
