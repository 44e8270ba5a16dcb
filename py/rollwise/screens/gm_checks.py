"""The GM's Checks: one check, and everyone's chance at it."""

from dataclasses import replace

from rollwise.characters import RosterLine
from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.scenes import PreparedCheck
from rollwise.screens import watching
from rollwise.screens.app import App, action, call, opens
from rollwise.screens.cards import freshness, meters, paged, prompts, prompts_of, tag_names
from rollwise.screens.check_forms import CheckForm, ticked
from rollwise.screens.dialogs.aim import aim_form
from rollwise.screens.dialogs.in_play import in_play
from rollwise.screens.dialogs.oppose import open_opposition, require_open
from rollwise.screens.dialogs.pad import one_die_each, open_pad
from rollwise.screens.dialogs.sheet import open_sheet
from rollwise.screens.dock import no_odds
from rollwise.screens.outcome import result
from rollwise.screens.prepared import chips, in_hand
from rollwise.screens.results import show_result
from rollwise.screens.scene_parts import NEW_SCENE, add_npcs, clocks_in_view, gm_notes, next_scene
from rollwise.table import calls
from rollwise.table import group as party
from rollwise.table.group import PartyOdds
from rollwise.table.rolls import dice_for
from rollwise.widgets import (
    Button,
    Dock,
    Gauge,
    Job,
    Odds,
    Screen,
    Title,
    Toggle,
    Widget,
    flat,
    group,
    hint,
)


def view(app: App) -> Screen:
    ready = next_scene(app)  # First, as it may have to ask the page, and then all is done again.
    shown, more = paged(app, app.tx.in_scene)
    tags = tag_names(app, [each.id for each in shown])
    upkeep = app.steady(
        "cards", "Upkeep", lambda: (_upkeep(app, each, tags[each.id]) for each in shown)
    )
    if called := app.tx.table.call:
        return watching.view(app, called, clocks_in_view(app), gm_notes(app), upkeep)
    form, ids, checks = CheckForm.on_screen(app), ticked(app), app.game.checks
    odds, fields, values = None, Fields(form.name, form.values), form.typed
    try:
        odds = party.party_odds(app.tx, form.values, ids)
    except RollwiseError as error:
        fields = replace(fields, refusal=error)
    app.topic = checks.topic(values)
    # With players on their own phones, calling is what the GM does most.
    would_call = bool(app.tx.table.sharing) and not form.secret
    my_dice = Button("My dice", call(party_dice))
    prepared = in_hand(app, form)
    main = flat(
        ready,
        chips(app, form),
        (checks.party_fields or checks.fields)(values, fields, app.tx),
        group(
            "roster",
            not shown and hint("Add characters under Party to see their odds here."),
            (_chance_row(app, each, each.id in ids, odds, tags[each.id]) for each in shown),
            label="Chance for each",
        ),
        more,
        clocks_in_view(app),
        prompts(app, odds.advice if odds else ()),
        group(
            "wrap",
            Button("Call this check", call(call_the_check), "offer"),
            checks.oppose and Button("Call it, opposed", call(open_opposition)),
            Button("Aim for a chance", opens(aim_form, {"chance": "50", "whom": "any"})),
            would_call and my_dice,
            add_npcs(app, app.tx.table.scene.key),
            NEW_SCENE,
        ),
        checks.party_options(values, fields, app.tx),
        gm_notes(app),
        upkeep,
    )
    roll = Button(f"Roll for {len(odds.chances if odds else ids)}", call(roll_for_party), "roll")
    buttons: list[Widget] = [
        Toggle(app.choice("secret", form.secret), "In secret", style="chip"),
        replace(roll, style="") if would_call else my_dice,
        Button("Call", call(call_the_check), "roll") if would_call else roll,
    ]
    return Screen(
        main,
        Dock(result(app), _together(odds, prepared) if odds else no_odds(app, fields), buttons),
    )


def _chance_row(
    app: App, member: RosterLine, is_ticked: bool, odds: PartyOdds | None, tags: list[str]
) -> Widget:
    who = member.id
    chance, barred = (odds.chances.get(who), odds.barred.get(who, "")) if odds else (None, "")
    tick = app.choice(f"ticked.{who}", is_ticked)
    row = group(
        "chance-row",
        Toggle(tick, member.name, note=freshness(app, who), style="name", tags=tags),
        Gauge(chance) if chance else None,
        bool(barred) and Button("Sheet", call(open_sheet, who=who)),
    )
    return group("member", row, hint(barred), label=member.name, key=who)


def _upkeep(app: App, member: RosterLine, tags: list[str]) -> Widget:
    who = member.id
    return group(
        "member",
        Title(member.name, tags, [], "Conditions", opens(in_play, who=who)),
        meters(app, who),
        prompts_of(app, who),
        key=who,
    )


def _together(odds: PartyOdds, prepared: PreparedCheck | None) -> Odds:
    others = (f"{each.label} {each.chance}" for each in (odds.everyone, odds.nobody))
    bar = [replace(each, label="") for each in (odds.at_least_one, odds.nobody)]
    return Odds(
        odds.at_least_one.label,
        odds.at_least_one.chance,
        bar,
        [" · ".join([party.titled(odds.title, prepared), *others])],
    )


@action
def call_the_check(app: App) -> None:
    require_open(app)
    form = CheckForm.on_screen(app)
    app.run(calls.call_check, form=form.values, ids=ticked(app), prepared=in_hand(app, form))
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
