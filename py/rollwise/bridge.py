"""The one door from the page into Python: JSON in, JSON out, and nothing kept between calls.

A request names a call, its arguments and the records lent to it. The answer is one of:

    {"value": ..., "commit": ...}                       done; save the commit, if there is one
    {"needs": {"characters": [...], "entries": [...]}}  lend these too, and call again
    {"error": {"message": ..., "field": ...}}           refused; nothing has changed
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from inspect import Parameter, signature
from typing import Any

from rollwise import __version__
from rollwise.errors import RollwiseError
from rollwise.records import as_json, load, parse
from rollwise.table.transaction import Inputs, RecordsNeededError, Transaction

# By module, and imported on first use, so that a launch pays only for the first odds.
_MODULES = {
    "bridge": ("version", "warm_up"),
    "parsing": ("tidy_number",),
    "tray.play": ("add_dice",),
    "table.rolls": ("preview", "dice_needed", "roll", "read_face"),
    "table.forms": ("revise",),
    "table.corrections": ("next_steps", "amend", "reroll", "reveal"),
    "table.group": ("party_odds", "roll_for_party", "aim"),
    "table.pins": ("pin", "unpin", "pin_notes", "roll_pin"),
    "table.log": ("undo", "redo", "annotate", "note_draft"),
    "table.visibility": ("entry_views",),
    "table.reminders": ("backup_reminder",),
    "table.tables": ("start_table", "start_example", "table_form", "edit_table", "new_scene"),
    "table.party": (
        *("character_form", "sheet_draft", "add_character", "edit_character"),
        *("duplicate_character", "delete_character", "act", "cards"),
    ),
    "table.handover": ("share_characters", "share_check", "receive"),
    "table.export": ("export",),
    "storage.backup": ("read_backup",),
    "storage.restore": ("plan_restore",),
    "table.tally": ("tally", "judge_dice"),
}
CALLS = {name: module for module, names in _MODULES.items() for name in names}
_UNREADABLE = "Rollwise could not read that request."


@dataclass(frozen=True)
class Request:
    call: str
    args: dict[str, Any] = field(default_factory=dict)
    inputs: Inputs = field(default_factory=Inputs)


def answer(request: str) -> str:
    try:
        return as_json(carry_out(load(parse(request, _UNREADABLE), Request, _UNREADABLE)))
    except RecordsNeededError as needs:
        return as_json({"needs": needs})
    except RollwiseError as error:
        return as_json({"error": error})
    except Exception as fault:  # noqa: BLE001 (a player is never shown a traceback)
        message = f"Rollwise hit a fault of its own, and changed nothing ({fault!r})."
        return as_json({"error": {"message": message, "field": "", "fault": True}})


def carry_out(request: Request) -> dict[str, Any]:
    if request.call not in CALLS:
        raise RollwiseError(_UNREADABLE)
    function, parameters = _look_up(request.call)
    tx = Transaction(request.inputs)
    if not request.args.keys() <= parameters.keys():
        raise RollwiseError(_UNREADABLE)
    value = function(**{name: _argument(each, request, tx) for name, each in parameters.items()})
    commit = tx.commit()
    return {"value": value, "commit": commit} if commit else {"value": value}


@cache
def _look_up(name: str) -> tuple[Callable[..., object], dict[str, Parameter]]:
    function = getattr(import_module(f"rollwise.{CALLS[name]}"), name)
    return function, dict(signature(function).parameters)


def _argument(parameter: Parameter, request: Request, tx: Transaction) -> object:
    kind = parameter.annotation
    if kind is Transaction:
        return tx
    if parameter.name in request.args:
        given = request.args[parameter.name]
        return given if kind is object else load(given, kind, _UNREADABLE)
    if parameter.default is Parameter.empty:
        raise RollwiseError(_UNREADABLE)
    return parameter.default


def version() -> str:
    return __version__


def warm_up() -> None:
    """Import every call and play each game once, so that no later tap waits for either."""
    for name in CALLS:
        _look_up(name)
    import_module("rollwise.warmup").warm_up()
