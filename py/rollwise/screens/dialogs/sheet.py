"""Making or editing a character."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rollwise.avatars import initial
from rollwise.characters import COLOURS, NOTES
from rollwise.controls import named_rows
from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.records import load
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.dialogs.confirm import confirm
from rollwise.screens.dialogs.hand_over import hand_over
from rollwise.screens.dialogs.new_table import ASK_TO_KEEP
from rollwise.screens.drafts import (
    discard,
    discard_draft,
    draft_notice,
    keep_draft,
    resume,
    save_edits,
)
from rollwise.screens.install import install_tip
from rollwise.table import party, players
from rollwise.table.character_forms import NOT_A_SHEET, RollRow, TrackRow, sheet_draft
from rollwise.table.open_list import names_in_use
from rollwise.widgets import (
    Avatar,
    Button,
    Children,
    Choice,
    Dialog,
    Option,
    Stepper,
    Text,
    TextField,
    Toggle,
    flat,
    group,
    hint,
)

_GROUP = "Numbers and rolls change for the whole group. Each has their own tracks and notes."


@action
def open_sheet(app: App, who: str, npc: bool = False, scene: str = "") -> None:
    """`who` is empty for a new character. A new NPC goes into `scene`, or the present one."""
    fetch = partial(sheet_draft, app.tx, who, npc=npc)
    try:
        resume(app, sheet, f"sheet {who or 'new NPC' * npc}", fetch, who=who, scene=scene)
    except RollwiseError as error:
        if who not in app.tx.party:
            raise
        then = call(delete_character, who=who)
        app.open(
            confirm, title="Delete this sheet?", lines=[error.message], verb="Delete", then=then
        )


@dialog(changed=keep_draft)
def sheet(app: App, who: str, scene: str) -> Dialog:
    fields, sheets, save = app.fields(), app.game.sheets, call(save_sheet, who=who, scene=scene)
    others = group(
        "row",
        Button("Send a copy", opens(hand_over, {"notes": False}, ids=[who])),
        Button("Duplicate", call(duplicate, who=who)),
        Button("Delete", call(delete_character, who=who), "danger"),
    )
    values = load(fields.value("sheet"), sheets.form, NOT_A_SHEET)
    editor = replace(fields.below("sheet"), in_use=names_in_use(app.tx, but=who))
    is_new_npc = not who and app.dialog.opened["npc"]
    children = flat(
        (
            not who and install_tip(app),
            TextField(fields["name"], "Name", placeholder="Such as Guard ×3" * is_new_npc),
            hint("Only the name is needed. Any number is asked for when it first matters.")
            if is_new_npc and sheets.npc_form
            else hint(_GROUP * bool(who and app.tx.character(who).group)),
            bool(app.dialog.opened["npc"]) and Toggle(fields["hidden"], "Hidden from the players"),
            sheets.editor(values, editor, not who),
            _rows(fields),
            _notes(app, fields),
            app.is_gm and Toggle(fields["npc"], "An NPC, played by the GM"),
            Choice(fields["colour"], "Colour", _colours(fields), "faces", optional=True),
            bool(who) and others,
        )
        if app.tx.plays(who)
        else TextField(fields["notes"], NOTES["notes"], size="lines"),
        fields.stray_error(),
        group(
            "footer",
            draft_notice(app),
            Button("Discard", call(discard)),
            Button("Save", save, "primary"),
        ),
    )
    return Dialog(
        app.dialog.opened["name"] or ("New NPC" if is_new_npc else "New character"), children, save
    )


def _rows(fields: Fields) -> Iterator[Children]:
    yield Text("Named rolls", "heading")
    yield named_rows(
        fields,
        "rolls",
        noun="Roll",
        add="Add a roll",
        blank=RollRow(),
        placeholder="Such as Knife d6+1",
        rest=lambda row, label: TextField(
            row["dice"], f"{label} dice", size="bare", placeholder="Dice"
        ),
    )
    yield Text("Own tracks", "heading")
    yield named_rows(
        fields,
        "tracks",
        noun="Track",
        add="Add a track",
        blank=TrackRow(),
        placeholder="Such as Arrows",
        rest=lambda row, label: group(
            "pair",
            Stepper(row["left"], f"{label} now", least=0, placeholder=row.value("most") or "0"),
            Stepper(row["most"], f"{label} at most", least=0, placeholder="any"),
        ),
    )


def _notes(app: App, fields: Fields) -> Iterator[Children]:
    """One phone alone needs only one kind, unless the sheet came with others."""
    is_shared = bool(app.tx.table.sharing)
    for name, label in NOTES.items():
        is_wanted = is_shared or name == "notes" or app.dialog.opened[name]
        if is_wanted and (app.is_gm or name != "gm_notes"):
            yield TextField(
                fields[name], label if is_shared or name != "notes" else "Notes", size="lines"
            )


def _colours(fields: Fields) -> list[Option]:
    letter = initial(fields.value("name"))
    return [Option(each, each, avatar=Avatar(letter, each)) for each in COLOURS]


@action
def claim(app: App, who: str) -> None:
    app.run(players.claim, who=who)
    app.choose(who)
    app.go("check")


@action
def save_sheet(app: App, who: str, scene: str = "") -> None:
    if who:
        save_edits(app, party.edit_character, who=who)
    else:
        added = app.run(party.add_character, form=app.dialog.values, scene=scene)
        if not app.dialog.values["npc"]:
            app.choose(added)
        app.start(ASK_TO_KEEP)
    discard_draft(app)


@action
def duplicate(app: App, who: str) -> None:
    twin = app.run(party.duplicate_character, who=who)
    app.go(app.place.screen)
    open_sheet(app, twin)


@action
def delete_character(app: App, who: str) -> None:
    app.say(f"{app.run(party.delete_character, who=who)}. Undo brings them back.")
    app.close()
    app.place.dialogs[:] = [each for each in app.place.dialogs if each.args.get("who") != who]
