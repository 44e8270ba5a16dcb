"""The GM's Checks: one check, and everyone's chance at it."""

from collections.abc import Iterator
from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.screens import watching
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.cards import paged, prompts, prompts_of
from rollwise.screens.check_forms import CheckForm, ticked
from rollwise.screens.dialogs.aim import aim_form
from rollwise.screens.dialogs.oppose import open_opposition, require_open
from rollwise.screens.dialogs.pad import one_die_each, open_pad
from rollwise.screens.dock import main_button, no_odds, secret_toggle
from rollwise.screens.gm_rows import rows_for
from rollwise.screens.outcome import result
from rollwise.screens.prepared import PUT_AWAY, chips, in_hand
from rollwise.screens.results import drop_result, show_result
from rollwise.screens.scene_parts import NEW_SCENE, add_npcs, clocks_in_view, gm_notes, next_scene
from rollwise.table import calls
from rollwise.table import group as party
from rollwise.table.group import PartyOdds
from rollwise.table.rolls import dice_for
from rollwise.widgets import (
    Button,
    Children,
    Dialog,
    Dock,
    Job,
    Odds,
    OddsTable,
    Screen,
    Widget,
    flat,
    group,
    hint,
    tool,
)
from rollwise.wording import listed


def view(app: App) -> Screen:
    ready = next_scene(app)  # First, as it may have to ask the page, and then all is done again.
    shown, more = paged(app, app.tx.in_scene)
    due = app.steady("stack", "Due", lambda: (prompts_of(app, each.id) for each in shown))
    if called := app.tx.table.call:
        return watching.view(app, called, clocks_in_view(app), due, gm_notes(app))
    form, ids = CheckForm.on_screen(app), ticked(app)
    odds, fields = None, Fields(form.name, form.values)
    try:
        odds = party.party_odds(app.tx, form.values, ids)
    except RollwiseError as error:
        fields = replace(fields, refusal=error)
    app.topic, rows = app.game.checks.topic(form.typed), rows_for(app, shown, ids, odds)
    # With players on their own phones, calling is what the GM does most.
    would_call = bool(app.tx.table.sharing) and not form.secret
    main = flat(
        ready,
        app.device.wide and gm_notes(app),
        chips(app, form),
        _tools(app, form, fields, would_call=would_call),
        not shown and hint("Add characters under Party to see their odds here."),
        rows.players,
        rows.follows,
        clocks_in_view(app),
        due,
        rows.npcs,
        more,
        prompts(app, odds.advice if odds else ()),
        not app.device.wide and gm_notes(app),
        group("wrap", add_npcs(app, app.tx.table.scene.key), NEW_SCENE),
    )
    together = _together(app, odds) if odds else no_odds(app, fields)
    actions = _actions(app, form, len(odds.chances if odds else ids), would_call=would_call)
    return Screen(main, Dock(result(app), together, actions))


def _tools(app: App, form: CheckForm, fields: Fields, *, would_call: bool) -> Iterator[Children]:
    """A prepared check needs no picking, so then that is a tool too."""
    checks, values, is_prepared = app.game.checks, form.typed, bool(in_hand(app, form))
    picks = flat((checks.party_fields or checks.fields)(values, fields, app.tx))
    yield not is_prepared and picks
    yield group(
        "tools",
        is_prepared and tool("Change", "edit", picks, PUT_AWAY),
        checks.party_options(values, fields, app.tx),
        Button("Aim", opens(aim_form, {"chance": "50", "whom": "any"}), icon="aim"),
        checks.oppose and Button("Versus", call(open_opposition), icon="versus"),
        Button("My dice", call(party_dice), icon="dice")
        if would_call
        else Button("Call", None if form.secret else call(call_the_check), icon="call"),
    )


def _actions(app: App, form: CheckForm, count: int, *, would_call: bool) -> list[Widget]:
    secret, roll = secret_toggle(app, form), main_button(f"Roll for {count}", call(roll_for_party))
    if would_call:
        return [secret, Button(roll.label, roll.does), main_button("Call", call(call_the_check))]
    return [secret, Button("My dice", call(party_dice), shortcut="D"), roll]


def _together(app: App, odds: PartyOdds) -> Odds:
    others = (f"{each.label} {each.rounded}" for each in (odds.everyone, odds.nobody))
    bar = [replace(each, label="") for each in (odds.at_least_one, odds.nobody)]
    details = Button("Show the odds:", opens(party_odds_in_full))
    best = odds.at_least_one
    hidden = [each.name for each in app.tx.present(list(odds.chances)) if each.hidden]
    unseen = [f"With {listed(hidden)} hidden, no player will see this roll."]
    advice = unseen if hidden and app.tx.table.sharing else []
    return Odds(best.label, best.rounded, bar, [" · ".join([*others, odds.title])], advice, details)


@dialog()
def party_odds_in_full(app: App) -> Dialog:
    odds = party.party_odds(app.tx, CheckForm.on_screen(app).values, ticked(app))
    each = [replace(odds.chances[e.id], label=e.name) for e in app.tx.roster.among(odds.chances)]
    rows = [odds.at_least_one, odds.everyone, odds.nobody, *each]
    return Dialog(odds.title, [OddsTable(("Who succeeds", "Chance"), rows)])


@action
def call_the_check(app: App) -> None:
    require_open(app)
    form = CheckForm.on_screen(app)
    app.run(calls.call_check, form=form.values, ids=ticked(app), prepared=in_hand(app, form))
    drop_result(app)
    app.start(Job("scroll_to_top"))


@action
def roll_for_party(app: App, faces: list[str | None] | None = None) -> None:
    form = CheckForm.on_screen(app)
    asked = {"ids": ticked(app), "secret": form.secret, "prepared": in_hand(app, form)}
    rolled = app.run(party.roll_for_party, form=form.values, faces=faces, **asked)
    form.after(rolled)
    show_result(app, rolled.number)


@action
def party_dice(app: App) -> None:
    rollers = party.call_on_some(app.tx, CheckForm.on_screen(app).values, ticked(app)).rollers
    open_pad(app, dice_for(rollers), call(roll_for_party), one_die_each(rollers))
