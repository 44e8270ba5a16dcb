"""Entering what real dice showed, on keys that fit the die."""

from collections.abc import Iterator, Sequence
from typing import Any

from rollwise.dice import Die
from rollwise.errors import RollwiseError
from rollwise.fields import Fields
from rollwise.game import Roller
from rollwise.records import dump, load
from rollwise.screens.app import App, action, call, dialog
from rollwise.table.rolls import Asked, MoreDiceError
from rollwise.widgets import (
    Button,
    Call,
    Children,
    Choice,
    Dialog,
    Option,
    Text,
    TextField,
    flat,
    group,
    hint,
)

MOST_KEYS = 20
"""Up to this, each face has a key."""
_DIGITS = "0123456789"


def one_die_each(rollers: Sequence[Roller[Any]]) -> bool:
    """Whether each of several dice is a roll of its own, which the app could make."""
    return len(rollers) > 1 and all(len(each.attempt.dice) == 1 for each in rollers)


@action
def open_pad(app: App, dice: list[Asked], then: Call, app_may_roll: bool) -> None:
    """`then` is given the `faces`, with None for any that is left to the app."""
    values = {"faces": [], "face": "", "tens": "", "units": "", "then": then, "first": len(dice)}
    app.open(pad, values, dice=dice, app_may_roll=app_may_roll)


@dialog()
def pad(app: App, dice: list[Asked], app_may_roll: bool) -> Dialog:
    fields = app.fields()
    faces = fields.value("faces")
    asked = dice[len(faces)]
    progress = f" · {len(faces) + 1} of {len(dice)}" if len(dice) > 1 else ""
    children = flat(
        Text(f"· {asked.name}{progress}", lead=asked.roller, announced="politely"),
        bool(faces) and hint(f"So far: {', '.join(face or 'app' for face in faces)}"),
        _face_keys(asked.die) if asked.die.sides <= MOST_KEYS else _keyed_in(asked.die, fields),
        fields.stray_error(),
        group(
            "row",
            len(dice) > 1 and Button("Take the last back", call(take_back) if faces else None),
            app_may_roll
            and len(faces) < fields.value("first")
            and Button("Let the app throw this one", call(leave_to_the_app)),
        ),
    )
    return Dialog("My dice", children, call(enter_face) if asked.die.sides > MOST_KEYS else None)


def _face_keys(die: Die) -> Children:
    return group(
        "keys",
        (
            Button(
                str(face), call(enter_face, face=str(face)), note="or 0" * (face == die.sides == 10)
            )
            for face in die.faces
        ),
    )


def _keyed_in(die: Die, fields: Fields) -> Iterator[Children]:
    """Percentile dice are entered as the two dice that they are, so a tens 10 is never 100."""
    if die.sides == 100:
        for path, label, zero in (("tens", "Tens die", "0"), ("units", "Units die", "")):
            keys = [
                Option(key + zero, key + zero, changes={path: key + zero, "face": ""})
                for key in _DIGITS
            ]
            yield Choice(fields[path], label, keys, "keys")
    else:
        yield group("keys", (Button(key, call(key_in, key=key, repeats=True)) for key in _DIGITS))
    try:
        reading = f"Reads as {die.show(_read(die, fields.values))}"
    except RollwiseError:
        reading = ""
    by_hand = {"tens": "", "units": ""}
    typed = TextField(
        fields["face"],
        "What the dice showed",
        keyboard="none",
        size="large",
        placeholder="or type",
        also=by_hand,
    )
    yield group("pair", typed, Text(reading, "headline", announced="politely"))
    yield group("row", Button("Erase", call(erase)), Button("Enter", call(enter_face), "primary"))


def _read(die: Die, values: dict[str, Any]) -> int:
    tens, units = values["tens"], values["units"]
    if bool(tens) != bool(units):
        raise RollwiseError("Tap both the tens die and the units die.", "face")
    return die.read(f"{tens}+{units}" if tens else values["face"])


@action
def key_in(app: App, key: str) -> None:
    app.dialog.values["face"] += key


@action
def erase(app: App) -> None:
    app.dialog.values |= {"face": "", "tens": "", "units": ""}


@action
def take_back(app: App) -> None:
    values = app.dialog.values
    del values["faces"][-1:]
    del app.dialog.args["dice"][max(values["first"], len(values["faces"]) + 1) :]
    erase(app)


@action
def enter_face(app: App, face: str = "") -> None:
    values = app.dialog.values
    die = load(app.dialog.args["dice"][len(values["faces"])], Asked, "").die
    _take(app, die.show(die.read(face) if face else _read(die, values)))


@action
def leave_to_the_app(app: App) -> None:
    _take(app, None)


def _take(app: App, face: str | None) -> None:
    faces, dice = app.dialog.values["faces"], app.dialog.args["dice"]
    faces.append(face)
    erase(app)
    if len(faces) == len(dice):
        still_open = list(app.place.dialogs)
        app.close()
        try:
            app.perform(load(app.dialog.values["then"], Call, ""), faces=faces)
        except MoreDiceError as more:
            app.tx.roll_back()
            app.place.dialogs[:] = still_open
            dice += dump(more.dice)
