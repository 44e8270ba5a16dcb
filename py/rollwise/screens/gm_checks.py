"""The GM's Checks: one check, and everyone's chance at it."""

from collections.abc import Sequence
from dataclasses import replace

from rollwise.avatars import avatar_of
from rollwise.characters import RosterLine
from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.screens import watching
from rollwise.screens.app import App, action, call, dialog, opens
from rollwise.screens.cards import freshness, paged, prompts, prompts_of, tag_names
from rollwise.screens.check_forms import CheckForm, ticked
from rollwise.screens.dialogs.aim import aim_form
from rollwise.screens.dialogs.character import open_character
from rollwise.screens.dialogs.oppose import open_opposition, require_open
from rollwise.screens.dialogs.pad import one_die_each, open_pad
from rollwise.screens.dock import main_button, no_odds, secret_toggle
from rollwise.screens.outcome import result
from rollwise.screens.prepared import PUT_AWAY, chips, in_hand
from rollwise.screens.results import drop_result, show_result, showing
from rollwise.screens.roll_rows import throw_row, what_follows
from rollwise.screens.scene_parts import NEW_SCENE, add_npcs, clocks_in_view, gm_notes, next_scene
from rollwise.storage.schema import Throw
from rollwise.table import calls
from rollwise.table import group as party
from rollwise.table.group import PartyOdds
from rollwise.table.rolls import dice_for
from rollwise.table.visibility import entry_view
from rollwise.widgets import (
    Button,
    Dialog,
    Dock,
    Figure,
    Job,
    Odds,
    OddsTable,
    Row,
    Screen,
    Text,
    Toggle,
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
    form, ids, checks = CheckForm.on_screen(app), ticked(app), app.game.checks
    odds, fields, values = None, Fields(form.name, form.values), form.typed
    try:
        odds = party.party_odds(app.tx, form.values, ids)
    except RollwiseError as error:
        fields = replace(fields, refusal=error)
    app.topic = checks.topic(values)
    prepared, last = in_hand(app, form), showing(app)
    entry = entry_view(app.tx, last.number, peek=app.place.peeking) if last else None
    throws = {each.who: each for each in entry.throws} if entry and not entry.status else {}
    tags = _conditions(app, shown)
    rows = {
        each: _row(app, each, odds, tags[each.id], throws.get(each.id), is_ticked=each.id in ids)
        for each in shown
    }
    players, npcs = (
        [row for each, row in rows.items() if each.npc == npc] for npc in (False, True)
    )
    picks = flat((checks.party_fields or checks.fields)(values, fields, app.tx))
    # With players on their own phones, calling is what the GM does most.
    would_call = bool(app.tx.table.sharing) and not form.secret
    main = flat(
        ready,
        app.device.wide and gm_notes(app),
        chips(app, form),
        not prepared and picks,
        group(
            "tools",
            bool(prepared) and tool("Change", "edit", picks, PUT_AWAY),
            checks.party_options(values, fields, app.tx),
            Button("Aim", opens(aim_form, {"chance": "50", "whom": "any"}), icon="aim"),
            checks.oppose and Button("Versus", call(open_opposition), icon="versus"),
            Button("My dice", call(party_dice), icon="dice")
            if would_call
            else Button("Call", None if form.secret else call(call_the_check), icon="call"),
        ),
        group("roster", players, label="Chance for each")
        if players
        else hint("Add characters under Party to see their odds here."),
        what_follows(list(throws.values())),
        (Text(line, "note") for line in (entry.consequences if entry and throws else ())),
        clocks_in_view(app),
        due,
        bool(npcs) and group("roster", npcs, label="NPCs"),
        more,
        prompts(app, odds.advice if odds else ()),
        not app.device.wide and gm_notes(app),
        group(
            "wrap",
            add_npcs(app, app.tx.table.scene.key),
            NEW_SCENE,
        ),
    )
    roll = f"Roll for {len(odds.chances if odds else ids)}"
    buttons: list[Widget] = [
        secret_toggle(app, form),
        Button(roll, call(roll_for_party))
        if would_call
        else Button("My dice", call(party_dice), shortcut="D"),
        main_button(
            *(("Call", call(call_the_check)) if would_call else (roll, call(roll_for_party)))
        ),
    ]
    together = _together(app, odds) if odds else no_odds(app, fields)
    return Screen(main, Dock(result(app), together, buttons))


def _conditions(app: App, shown: Sequence[RosterLine]) -> dict[str, list[str]]:
    """With any damage that is counted up, as that may be in the target."""
    tags = tag_names(app, [each.id for each in shown])
    counted_up = [each for each in app.game.sheets.tracks if each.damage > 0]
    for character in app.tx.present(list(tags)):
        wounds = ((each.name, each.left(character.sheet)) for each in counted_up)
        tags[character.id][:0] = [f"{name} {left}" for name, left in wounds if left]
    return tags


def _row(
    app: App,
    member: RosterLine,
    odds: PartyOdds | None,
    tags: list[str],
    throw: Throw | None,
    *,
    is_ticked: bool,
) -> Widget:
    who, row = member.id, Row(member.name, about="Left out" * (not is_ticked), standing="dim")
    if throw:
        row = replace(throw_row(app, throw), avatar=None)
    elif odds and (chance := odds.chances.get(who)):
        about = " · ".join(filter(None, (odds.targets[who], freshness(app, who))))
        row = Row(member.name, about=about, figure=Figure(chance.rounded, share=chance.share))
    elif odds and who in odds.barred:
        row = Row(member.name, note=odds.barred[who], standing="dim")
    tick = app.choice(f"ticked.{who}", is_ticked)
    return group(
        "line",
        Toggle(tick, member.name, style="face", avatar=avatar_of(member)),
        replace(row, call=call(open_character, who=who), tags=tags),
        label=member.name,
        key=who,
    )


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
    each = [
        replace(odds.chances[e.id], label=e.name) for e in app.tx.roster if e.id in odds.chances
    ]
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
