"""A character's meters and prompts, wherever the character is shown."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypeVar

from rollwise import controls
from rollwise.characters import Character
from rollwise.fields import value_at, with_values
from rollwise.games import TRAY
from rollwise.outcomes import Offer, Prompt
from rollwise.screens.app import App, action, call, opens
from rollwise.screens.changes import show_more
from rollwise.screens.check_forms import CheckForm, in_secret
from rollwise.screens.dialogs.amounts import amount
from rollwise.screens.results import drop_result, show_result
from rollwise.table import rolls, tracks
from rollwise.times import ago
from rollwise.tracks import Level
from rollwise.tray.play import TrayForm
from rollwise.widgets import Button, Changes, Children, Choice, Job, Meter, Text, Widget, group

Item = TypeVar("Item")
CHARACTERS_A_PAGE = 30
TARGET = "target"


def paged(app: App, items: Sequence[Item]) -> tuple[Sequence[Item], Button | None]:
    """As many of a party as are on screen, and the way to the rest."""
    shown = items[: app.place.pages * CHARACTERS_A_PAGE]
    more = Button(f"Show more ({len(items) - len(shown)} left)", call(show_more))
    return shown, more if len(shown) < len(items) else None


def _meter(app: App, character: Character[Any], level: Level) -> Meter:
    move = call(move_track, who=character.id, track=level.key, repeats=True)
    more = opens(amount, {"by": "1"}, title=f"{character.name}: {level.name}", then=move)
    may = (move, more) if app.tx.plays(character.id) else (None, None)
    return controls.meter(level, f"{character.name}: ", *may)


def meters(
    app: App,
    who: str,
) -> Widget:
    own = (
        _meter(app, character, level)
        for character in app.tx.present([who])
        for level in app.game.sheets.levels(character)
    )
    return group("meters", own)


def bars(app: App, who: str, *beside: Children) -> Widget:
    own = (controls.bars(each, app.game.sheets.levels(each)) for each in app.tx.present([who]))
    return group("bars", own, beside)


def who_rolls(app: App, layout: Literal["wrap", "faces"]) -> Choice | None:
    """A player with one character has nothing to choose."""
    if not app.has_party or len(app.own_roster) < (1 if app.is_gm else 2):
        return None
    field = app.choice("who", app.who)
    return controls.who_choice(app.tx, field, "Who", among=app.own_in_scene, layout=layout)


def tag_names(app: App, ids: Sequence[str]) -> dict[str, list[str]]:
    return {who: [tag.text for tag in tags] for who, tags in app.tx.tags(ids).items()}


def named_rolls(app: App, who: str, target: str = "") -> Iterator[Button]:
    """`target` is whom the dice are likely to be applied to."""
    for character in app.tx.present([who]):
        for each in character.rolls:
            form = TrayForm(who, each.dice, name=each.name)
            yield Button(
                each.name,
                call(roll_named, form=form, target=target),
                "chip",
                icon="dice",
                tag=each.dice,
            )


def prompts_of(app: App, who: str) -> list[Widget]:
    character = app.tx.readable(who)
    return prompts(app, app.game.sheets.prompts(character, app.tx) if character else (), who)


def prompts(app: App, due: Sequence[Prompt], who: str = "") -> list[Widget]:
    def offers(prompt: Prompt) -> Iterator[Button]:
        return (offer(each, [who]) for each in prompt.offers if app.is_gm or not each.for_gm)

    return [group("prompt", Text(each.text), group("next-steps", offers(each))) for each in due]


def offer(offered: Offer, ids: Sequence[str] = (), label: str = "") -> Button:
    if offered.changes is None:
        return Button(label or offered.label, call(act, ids=ids, action=offered.action, tell=True))
    return Button(
        offered.label, call(take_offer, changes=offered.changes, is_due=any(ids)), "offer"
    )


def freshness(app: App, who: str) -> str:
    """A shared table's sheets keep themselves up to date."""
    character = None if app.tx.table.sharing else app.tx.readable(who)
    as_of = character.as_of if character else ""
    return as_of and f"From another phone, {ago(as_of, app.tx.now)}"


@action
def act(app: App, ids: list[str], action: str, tell: bool = False) -> None:
    done = app.run(tracks.act, ids=ids, action=action)
    _outdate_result(app, ids)
    if tell:
        app.say(done)


@action
def take_offer(app: App, changes: Changes, is_due: bool = False) -> None:
    """One that `is_due` on a character's card has nothing to do with the GM's check in hand."""
    is_gms = app.place.screen == "gm" and not is_due
    secret = CheckForm(app, "gm").secret if is_gms else in_secret(app)
    form = CheckForm(app, "check")
    app.choose(value_at(with_values(form.change().values, changes.items()), form.who_path))
    form.change(changes).set_secret(secret)
    turn_to_the_check(app)


def turn_to_the_check(app: App) -> None:
    app.go("check")
    drop_result(app)
    app.start(Job("scroll_to_top"))


@action
def move_track(app: App, who: str, track: str, by: str) -> None:
    app.run(tracks.move_track, ids=[who], track=track, by=by)
    _outdate_result(app, [who])


def _outdate_result(app: App, ids: Sequence[str]) -> None:
    if app.place.screen == "check" and app.who in ids:
        drop_result(app)


@action
def roll_named(app: App, form: TrayForm, target: str = "") -> None:
    screen = app.place.screen
    secret = CheckForm(app, "dice" if screen == "dice" else "check").secret
    rolled = app.run(rolls.roll, game=TRAY, form=form, secret=secret)
    if screen not in ("check", "dice") and not app.shows_turns:
        app.choose(form.who)
        screen = "check"
    app.remember(TARGET, {app.tx.stamp: target} if target else None)
    app.go(screen)
    show_result(app, rolled.number)
