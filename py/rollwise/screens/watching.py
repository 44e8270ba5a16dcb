"""The GM's screen while a call is out: each answer, beside its target."""

from dataclasses import replace

from rollwise.screens.answering import answer, answer_with_dice
from rollwise.screens.app import App, action, call
from rollwise.screens.cards import paged, tag_names
from rollwise.screens.dialogs.by_code import pass_by_code
from rollwise.screens.dialogs.character import open_character
from rollwise.screens.dialogs.entry import open_entry
from rollwise.screens.roll_rows import throw_row, what_follows
from rollwise.storage.schema import CalledCheck, Ruling
from rollwise.table import calls
from rollwise.table.calls import Answer
from rollwise.widgets import (
    Button,
    Children,
    Dock,
    Job,
    Odds,
    Row,
    Screen,
    Text,
    Widget,
    flat,
    group,
    square,
)


def view(app: App, called: CalledCheck, *below: Children) -> Screen:
    tx, sharing = app.tx, app.tx.table.sharing
    answered = calls.answers(tx, called)
    won = calls.rulings(tx, called, answered)
    party, more = paged(app, [who for who in called.side.names if who in tx.party])
    rivals = [who for who in (called.opponent.names if called.opponent else ()) if who in tx.party]
    tx.present([*party, *rivals])
    tags = tag_names(app, [*rivals, *party])
    rows = (
        _answered(app, answered[who], won.get(who), tags[who])
        if who in answered
        else _waiting(app, called, who, tags[who])
        for who in (*rivals, *party)
    )
    main = flat(
        group("called", Text(calls.title_of(called), lead="You called:", icon="call")),
        not (sharing and sharing.live) and Button("Show it as a code", call(pass_by_code)),
        group("roster", rows, label="Answers", announced=True),
        more,
        what_follows([each.throw for each in answered.values()]),
        (Text(line, "note") for line in calls.consequences(tx)),
        below,
    )
    return Screen(main, _dock(app, called, answered))


def _answered(app: App, given: Answer, contest: Ruling | None, tags: list[str]) -> Widget:
    throw, opens = given.throw, call(open_entry, number=given.entry.number)
    row = replace(
        throw_row(app, throw, won=contest.won if contest else None), call=opens, tags=tags
    )
    row = replace(row, about=contest.text) if contest else row
    return group("line", row, label=throw.name, key=throw.who)


def _waiting(app: App, called: CalledCheck, who: str, tags: list[str]) -> Widget:
    name = calls.name_in(app.tx, called, who)
    row = Row(name, call(open_character, who=who), avatar=app.avatar(who), tags=tags)
    if not app.tx.readable(who):
        return group("line", replace(row, note="The sheet cannot be read."), label=name, key=who)
    put = calls.asked_of(app.tx, called, [who])
    if not put.plans:
        return group("line", replace(row, note=put.barred[who]), label=name, key=who)
    forecast = put.plans[who].forecast()
    return group(
        "line",
        replace(row, about=f"{forecast.target} · {forecast.rounded}"),
        square(f"Enter {name}'s dice", call(answer_with_dice, called=called.id, ids=[who]), "dice"),
        Button("Roll", call(answer, called=called.id, ids=[who])),
        label=name,
        key=who,
    )


def _dock(app: App, called: CalledCheck, answered: dict[str, Answer]) -> Dock:
    throws = [answered[who].throw for who in called.side.names if who in answered]
    made_it = sum(bool(throw.verdict.success) for throw in throws)
    tally = f"{made_it} of {len(throws)} made it" if throws and not called.opponent else ""
    left = calls.waiting(app.tx, called)
    buttons: list[Widget] = [
        Button(
            "Roll the rest", call(roll_the_rest, called=called.id) if left else None, shortcut="R"
        ),
        Button("Done", call(end_call, called=called.id), "roll", shortcut="" if left else "R"),
    ]
    to_roll = f"{len(left)} to roll" if left else ""
    return Dock(None, Odds(tally or ("Waiting" if left else "All have rolled"), to_roll), buttons)


@action
def roll_the_rest(app: App, called: str) -> None:
    """Each side is an entry of its own, so an opponent's roll is a step before the party's."""
    current = app.tx.table.call
    left = calls.waiting(app.tx, current) if current else []
    rivals = [who for who in left if current and who not in current.side.names]
    answer(app, called, rivals or left)
    if rivals and len(left) > len(rivals):
        app.start(Job("wait_a_turn", after=call(roll_the_rest, called=called)))


@action
def end_call(app: App, called: str) -> None:
    app.run(calls.end_call, call=called)
