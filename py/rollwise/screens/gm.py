"""The GM's screen: one check, and everyone's chance at it."""

from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.game import RosterLine
from rollwise.screens import watching
from rollwise.screens.app import App, action, call, opens
from rollwise.screens.cards import NEW_SCENE, freshness, meters, paged, prompts, prompts_of
from rollwise.screens.check_forms import CheckForm, in_secret, ticked
from rollwise.screens.dialogs.aim import aim_form
from rollwise.screens.dialogs.oppose import open_opposition, require_open
from rollwise.screens.dialogs.pad import one_die_each, open_pad
from rollwise.screens.dialogs.sheet import open_sheet
from rollwise.screens.dock import no_odds
from rollwise.screens.outcome import result
from rollwise.screens.results import show_result
from rollwise.screens.welcome import welcome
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
    Text,
    Toggle,
    Widget,
    flat,
    group,
    hint,
)


def view(app: App) -> Screen:
    if not app.has_party:
        return Screen(welcome(app))
    shown, more = paged(app, app.tx.roster)
    app.tx.present([each.id for each in shown])
    upkeep = app.steady("cards", "Upkeep", lambda: (_upkeep(app, each) for each in shown))
    if called := app.tx.table.call:
        return watching.view(app, called, upkeep)
    form, ids, checks = CheckForm.on_screen(app), ticked(app), app.game.checks
    odds, fields, values = None, Fields(form.name, form.values), form.typed
    try:
        odds = party.party_odds(app.tx, form.values, ids)
    except RollwiseError as error:
        fields = replace(fields, refusal=error)
    app.topic = checks.topic(values)
    # With players on their own phones, calling is what the GM does most.
    would_call = bool(app.tx.table.sharing) and not in_secret(app)
    my_dice = Button("My dice", call(party_dice))
    main = flat(
        (checks.party_fields or checks.fields)(values, fields, app.tx),
        group(
            "roster",
            not shown and hint("Add characters under Party to see their odds here."),
            (_chance_row(app, each, each.id in ids, odds) for each in shown),
            label="Chance for each",
        ),
        more,
        prompts(odds.advice if odds else ()),
        group(
            "wrap",
            Button("Call this check", call(call_the_check), "offer"),
            checks.oppose and Button("Call it, opposed", call(open_opposition)),
            Button("Aim for a chance", opens(aim_form, {"chance": "50", "whom": "any"})),
            would_call and my_dice,
            NEW_SCENE,
        ),
        checks.party_options(values, fields, app.tx),
        upkeep,
    )
    roll = Button(f"Roll for {len(odds.chances if odds else ids)}", call(roll_for_party), "roll")
    buttons: list[Widget] = [
        Toggle(app.choice("secret", in_secret(app)), "In secret", style="chip"),
        replace(roll, style="") if would_call else my_dice,
        Button("Call", call(call_the_check), "roll") if would_call else roll,
    ]
    return Screen(
        main, Dock(result(app), _together(odds) if odds else no_odds(app, fields), buttons)
    )


def _chance_row(app: App, member: RosterLine, is_ticked: bool, odds: PartyOdds | None) -> Widget:
    who = member.id
    chance, barred = (odds.chances.get(who), odds.barred.get(who, "")) if odds else (None, "")
    tick = app.choice(f"ticked.{who}", is_ticked)
    row = group(
        "chance-row",
        Toggle(tick, member.name, note=freshness(app, who), style="name"),
        Gauge(chance) if chance else None,
        bool(barred) and Button("Sheet", call(open_sheet, who=who)),
    )
    return group("member", row, hint(barred), label=member.name, key=who)


def _upkeep(app: App, member: RosterLine) -> Widget:
    who = member.id
    return group(
        "member", Text(member.name, "label"), meters(app, who), prompts_of(app, who), key=who
    )


def _together(odds: PartyOdds) -> Odds:
    others = (f"{each.label} {each.chance}" for each in (odds.everyone, odds.nobody))
    bar = [replace(each, label="") for each in (odds.at_least_one, odds.nobody)]
    return Odds(
        odds.at_least_one.label, odds.at_least_one.chance, bar, [" · ".join([odds.title, *others])]
    )


@action
def call_the_check(app: App) -> None:
    require_open(app)
    app.run(calls.call_check, form=CheckForm.on_screen(app).values, ids=ticked(app))
    app.start(Job("scroll_to_top"))


@action
def roll_for_party(app: App, faces: list[str | None] | None = None) -> None:
    form, asked = CheckForm.on_screen(app), {"ids": ticked(app), "secret": in_secret(app)}
    rolled = app.run(party.roll_for_party, form=form.values, faces=faces, **asked)
    form.after(rolled)
    show_result(app, rolled.number)


@action
def party_dice(app: App) -> None:
    rollers = party.call_on_some(app.tx, CheckForm.on_screen(app).values, ticked(app)).rollers
    open_pad(app, dice_for(rollers), call(roll_for_party), one_die_each(rollers))
