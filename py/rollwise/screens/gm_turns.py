"""The GM's Turns: rolling initiative, and then the order with everyone's health."""

from collections.abc import Iterator
from dataclasses import replace

from rollwise.avatars import avatar_of
from rollwise.characters import RosterLine
from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.games import TRAY
from rollwise.records import dump
from rollwise.screens.app import App, action, call, opens
from rollwise.screens.cards import named_rolls, prompts_of, tag_names
from rollwise.screens.dialogs.apply import apply_button
from rollwise.screens.dialogs.entry import open_entry
from rollwise.screens.dialogs.join_turns import joiner
from rollwise.screens.dialogs.pad import one_die_each, open_pad
from rollwise.screens.dock import main_button
from rollwise.screens.initiative_form import INITIATIVE, initiative_form, taking_part
from rollwise.screens.roll_rows import entry_row
from rollwise.screens.scene_parts import add_npcs, clocks_in_view, gm_notes, next_scene
from rollwise.screens.turn_order import for_the_gm, next_turn, take_up
from rollwise.storage.schema import Entry
from rollwise.storage.turns import Turns
from rollwise.table import initiative, turns
from rollwise.table.rolls import dice_for
from rollwise.table.visibility import entry_view
from rollwise.widgets import (
    Button,
    Children,
    Dock,
    Odds,
    Screen,
    Text,
    TextField,
    Toggle,
    Widget,
    flat,
    group,
    hint,
)

_LOOK_BACK = 8


def view(app: App) -> Screen:
    order = app.tx.table.turns
    return _under_way(app, order) if order and not app.recall("again", bool) else _before(app)


def _before(app: App) -> Screen:
    form, rules, ids = initiative_form(app), app.game.initiative, taking_part(app)
    refusal = None
    try:
        if len(initiative.typed_scores(form, ids)) < len(ids):
            initiative.attempt_for(app.tx, form)
    except RollwiseError as error:
        refusal = error
    fields = Fields(INITIATIVE, dump(form), refusal)
    tags = tag_names(app, [each.id for each in app.tx.in_scene])
    main = flat(
        next_scene(app),
        not rules.dice and TextField(fields["dice"], "Dice for initiative"),
        hint(f"{rules.about} Type a total for anyone who has one already.".strip()),
        group(
            "roster",
            (_to_roll(each, fields, tags[each.id], each.id in ids) for each in app.tx.in_scene),
            label="Who takes turns",
        ),
        group(
            "wrap",
            add_npcs(app, app.tx.table.scene.key),
            bool(app.tx.table.turns) and Button("Keep the order", call(roll_again, on=False)),
        ),
        clocks_in_view(app),
        gm_notes(app),
    )
    app.error_in_view = bool(fields.claimed)
    buttons: list[Widget] = [
        Button("My dice", call(initiative_dice)),
        main_button("Roll initiative", call(roll_initiative)),
    ]
    return Screen(main, Dock(None, Odds(f"{len(ids)} to take turns", ""), buttons))


def _to_roll(member: RosterLine, fields: Fields, tags: list[str], is_in: bool) -> Widget:
    who, name = member.id, member.name
    tick = Toggle(
        fields.quiet(f"in.{who}", is_in), name, style="name", avatar=avatar_of(member), tags=tags
    )
    score = TextField(
        fields[f"scores.{who}"],
        f"{name}'s total",
        keyboard="numeric",
        size="bare",
        placeholder="roll",
    )
    return group("score-row", tick, is_in and score, key=who)


def _under_way(app: App, order: Turns) -> Screen:
    dice = flat(_latest_dice(app))  # First, as it may have to ask the page, and then all is redone.
    main = flat(
        for_the_gm(app, order),
        (prompts_of(app, who) for who in order.ids if who in app.tx.party),
        clocks_in_view(app),
        group(
            "wrap",
            Button("Roll again", call(roll_again, on=True)),
            Button("End turns", call(end_turns)),
        ),
        gm_notes(app),
    )
    name = turns.name_of(app.tx, order.current)
    now = group(
        "stack",
        dice,
        group(
            "line",
            Text(f"{name}'s turn", "headline", lead=f"Round {order.round}", announced="politely"),
            group(
                "strip",
                Button("Check", call(check_as, who=order.current)),
                named_rolls(app, order.current),
            ),
        ),
    )
    buttons: list[Widget] = [
        Button("Add", opens(joiner, {"who": "", "score": ""}), icon="add"),
        Button("Next turn", call(next_turn), "roll", shortcut="N"),
    ]
    return Screen(main, Dock(None, now, buttons))


def _latest_dice(app: App) -> Iterator[Children]:
    """From any phone, until they have been applied."""
    applied = set()
    for entry in filter(None, map(app.tx.readable_entry, app.tx.newest("", _LOOK_BACK))):
        applied.add(entry.applies * (not entry.undone))
        if entry.game == TRAY and entry.stands:
            yield (
                entry.scene.id == app.tx.scene and entry.id not in applied and _dice_row(app, entry)
            )
            return


def _dice_row(app: App, entry: Entry) -> Widget:
    row = entry_row(app, entry_view(app.tx, entry.number), call(open_entry, number=entry.number))
    # The total is said, and beside the button there is no room for the dice too.
    row = replace(row, figure=None)
    return group("line", row, not entry.secret and apply_button(app, entry), announced=True)


@action
def check_as(app: App, who: str) -> None:
    app.choose(who)
    app.go("check")


@action
def roll_again(app: App, on: bool) -> None:
    app.remember("again", on or None)


@action
def roll_initiative(app: App, faces: list[str | None] | None = None) -> None:
    form, ids = initiative_form(app), taking_part(app)
    take_up(app, app.run(initiative.roll_initiative, form=form, ids=ids, faces=faces))
    app.remember(INITIATIVE, initiative.InitiativeForm(form.dice))
    app.remember("in turns", None)
    app.remember("again", None)


@action
def initiative_dice(app: App) -> None:
    rollers = initiative.rollers_for(app.tx, initiative_form(app), taking_part(app))
    if not rollers:
        return roll_initiative(app)
    return open_pad(app, dice_for(rollers), call(roll_initiative), one_die_each(rollers))


@action
def end_turns(app: App) -> None:
    app.say(app.run(turns.end_turns))
