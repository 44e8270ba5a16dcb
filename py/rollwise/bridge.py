"""The one door from the page into Python: JSON in, JSON out, and nothing kept between calls.

A request names a call, its arguments and the records that go with it. The answer is one of:

    {"value": ..., "commit": ..., "used": ...}    done; save the commit, if there is one
    {"needs": ...}                                send these records too, and call again
    {"error": {"message": ..., "field": ...}}     refused; nothing has changed

Nearly every call from the page is `show`. The others are for its long jobs, for a live table, for
making an unsaved step again, and for the command line. A long job's text is attached as bytes, as
it would take longer to put into JSON and take out again than to read.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from rollwise import __version__
from rollwise.calls import UNREADABLE, invoke
from rollwise.errors import RollwiseError, own_fault
from rollwise.records import DECODER, as_json, load, parse
from rollwise.table.commits import commit_of
from rollwise.table.inputs import Command, Inputs, RecordsNeededError
from rollwise.table.transaction import Transaction
from rollwise.widgets import Widget

# By module, and imported on first use, so that the command line never loads the screens.
_MODULES = {
    "parsing": ("tidy_number",),
    "screens.page": ("show", "launch_page"),
    "table.rolls": ("preview", "roll"),
    "table.forms": ("revise",),
    "table.corrections": ("next_steps", "amend", "reroll", "reveal"),
    "table.group": ("party_odds", "roll_for_party", "aim"),
    "table.pins": ("pin", "unpin", "name_pin", "move_pin", "pin_notes", "roll_pin"),
    "table.notes": ("annotate", "note_draft", "add_note"),
    "table.recap": ("recap",),
    "table.history": ("undo", "redo"),
    "table.visibility": ("entry_views",),
    "table.reminders": ("backup_reminder",),
    "table.tables": (
        "start_table",
        "keep_characters",
        "table_form",
        "edit_table",
    ),
    "table.examples": ("start_example",),
    "table.character_forms": ("character_form", "sheet_draft"),
    "table.party": (
        *("add_character", "edit_character", "duplicate_character", "delete_character", "cards"),
    ),
    "table.tracks": ("act", "move_track", "apply_dice"),
    "table.conditions": ("add_condition", "clear_condition"),
    "table.initiative": ("roll_initiative", "join_turns"),
    "table.turns": (
        *("next_turn", "leave_turns", "move_in_turns", "include_in_turns", "end_turns", "hide"),
    ),
    "table.scenes": (
        *("new_scene", "prepare_scene", "edit_scene", "duplicate_scene", "move_scene"),
        *("delete_scene", "place_npc"),
    ),
    "table.clocks": ("save_clock", "move_clock", "remove_clock"),
    "table.prepared_checks": ("save_check", "remove_check"),
    "table.handover": ("share_characters", "receive"),
    "table.calls": ("call_check", "answer_call", "end_call"),
    "table.players": ("claim", "bring", "give"),
    "table.open_list": ("merge_names",),
    "sync.invites": ("share", "set_live", "show_invite", "renew_invite", "join", "leave"),
    "sync.relays": ("move", "moved"),
    "sync.outgoing": ("compose",),
    "sync.incoming": ("merge",),
    "sync.backups": ("merge_backup",),
    "table.export": ("export",),
    "table.tally": ("tally", "judge_dice"),
    "storage.backup": ("read_backup",),
    "storage.restore": ("plan_restore",),
}
CALLS = {name: module for module, names in _MODULES.items() for name in names}


@dataclass(frozen=True)
class Request:
    call: str
    args: dict[str, Any] = field(default_factory=dict)
    inputs: Inputs = field(default_factory=Inputs)


def answer(request: str, attached: bytes = b"", *, from_page: bool = False) -> str:
    """All that the page sends was checked for deep nesting as it came in, and so is not again."""
    try:
        asked = DECODER.decode(request) if from_page else parse(request, UNREADABLE)
        return as_answer(_carry_out(load(asked, Request, UNREADABLE), attached))
    except RecordsNeededError as short:
        return as_json({"needs": short.needs})
    except RollwiseError as error:
        return as_json({"error": {"message": error.message, "field": error.field}})
    except Exception as fault:  # noqa: BLE001 (a player is never shown a traceback)
        return as_json({"error": {"message": own_fault(fault), "field": "", "fault": True}})


def as_answer(value: object) -> str:
    return as_json(value, _fields)


def _fields(value: object) -> dict[str, Any]:
    return (
        {"kind": type(value).__name__, **vars(value)} if isinstance(value, Widget) else vars(value)
    )


def _carry_out(request: Request, attached: bytes) -> dict[str, Any]:
    if request.call == "version":
        return {"value": __version__}
    tx = Transaction(request.inputs, attached)
    tx.command = Command(request.call, request.args)
    value = invoke(look_up(request.call), request.args, tx, attached)
    return {"value": value, "commit": commit_of(tx), "used": tx.used()}


def look_up(call: str) -> Callable[..., object]:
    if call not in CALLS:
        raise RollwiseError(UNREADABLE)
    function: Callable[..., object] = getattr(import_module(f"rollwise.{CALLS[call]}"), call)
    return function
