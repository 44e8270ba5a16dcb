"""A character's meters and prompts, wherever the character is shown."""

from collections.abc import Sequence
from typing import TypeVar

from rollwise import controls
from rollwise.fields import value_at, with_values
from rollwise.outcomes import Offer, Prompt
from rollwise.screens.app import App, action, call
from rollwise.screens.changes import show_more
from rollwise.screens.check_forms import CheckForm, in_secret
from rollwise.screens.results import fold_result
from rollwise.table import party, tables
from rollwise.times import ago
from rollwise.widgets import Button, Changes, Children, Job, Text, Widget, group

Item = TypeVar("Item")
CHARACTERS_A_PAGE = 30


def paged(app: App, items: Sequence[Item]) -> tuple[Sequence[Item], Button | None]:
    """As many of a party as are on screen, and the way to the rest."""
    shown = items[: app.place.pages * CHARACTERS_A_PAGE]
    more = Button(f"Show more ({len(items) - len(shown)} left)", call(show_more))
    return shown, more if len(shown) < len(items) else None


def meters(app: App, who: str, *beside: Children) -> Widget:
    tracks, fixed = app.game.sheets.tracks, not app.tx.plays(who)
    own = (controls.meters(each, tracks, fixed=fixed) for each in app.tx.present([who]))
    return group("meters", own, beside)


def prompts_of(app: App, who: str) -> list[Widget]:
    character = app.tx.readable(who)
    return prompts(app.game.sheets.prompts(character, app.tx) if character else (), who)


def prompts(due: Sequence[Prompt], who: str = "") -> list[Widget]:
    return [
        group(
            "prompt", Text(each.text), group("next-steps", (offer(o, [who]) for o in each.offers))
        )
        for each in due
    ]


def offer(offered: Offer, ids: Sequence[str] = (), label: str = "") -> Button:
    if offered.changes is None:
        return Button(label or offered.label, call(act, ids=ids, action=offered.action, tell=True))
    return Button(offered.label, call(take_offer, changes=offered.changes), "offer")


def freshness(app: App, who: str) -> str:
    """A shared table's sheets keep themselves up to date."""
    character = None if app.tx.table.sharing else app.tx.readable(who)
    as_of = character.as_of if character else ""
    return as_of and f"From another phone, {ago(as_of, app.tx.now)}"


@action
def act(app: App, ids: list[str], action: str, tell: bool = False) -> None:
    done = app.run(party.act, ids=ids, action=action)
    if tell:
        app.say(done)


@action
def take_offer(app: App, changes: Changes) -> None:
    form = CheckForm(app, "check")
    app.choose(value_at(with_values(form.change().values, changes.items()), form.who_path))
    form.change(changes).set_secret(in_secret(app))
    turn_to_the_check(app)


def turn_to_the_check(app: App) -> None:
    app.go("check")
    fold_result(app)
    app.start(Job("scroll_to_top"))


@action
def new_scene(app: App) -> None:
    app.say(app.run(tables.new_scene))


NEW_SCENE = Button("New scene", call(new_scene))
