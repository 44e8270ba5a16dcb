"""A roll as rows of a list: one for each roller, or one for the whole entry."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rollwise.icons import Icon
from rollwise.names import shortened
from rollwise.outcomes import Tone
from rollwise.screens.app import App
from rollwise.storage.schema import Throw
from rollwise.table.visibility import EntryView
from rollwise.widgets import Call, DieFace, Figure, Row, Standing, Text
from rollwise.wording import listed

MOST_DICE = 3
"""The rest are in the details."""
SECRET = "Secret roll"
_LUCK = ("lucky", "unlucky")


def faces_of(throw: Throw) -> list[DieFace]:
    verdict = throw.verdict
    tone: Tone = verdict.tone if verdict.tone in _LUCK else "plain"
    return [
        DieFace(face.die.sides, face.shown, "dropped" * (place in verdict.dropped), tone)
        for place, face in enumerate(throw.faces)
    ]


def figure_of(throw: Throw, *, won: bool | None = None) -> Figure:
    """In a contest, all that counts is who `won`: both may have missed."""
    verdict, faces, more = throw.verdict, faces_of(throw), ""
    if len(faces) > MOST_DICE:
        more = f"{len(faces) - MOST_DICE} more"
        faces = sorted(faces, key=lambda face: bool(face.dropped))[:MOST_DICE]
    if won is not None:
        tone: Tone = "success" if won else "plain"
        return Figure("Wins" if won else "Loses", tone, icon="winner" if won else "", faces=faces)
    icon: Icon = "" if verdict.tone == "plain" else verdict.tone
    return Figure(verdict.text, verdict.tone, icon=icon, faces=faces, more=more)


def winner_of(entry: EntryView) -> Throw | None:
    margins = {throw.verdict.margin: throw for throw in entry.throws}
    return margins[max(margins)] if entry.is_contest and len(margins) > 1 else None


def own_part(app: App, entry: EntryView) -> EntryView:
    """To a player, a group's roll is first of all their own."""
    own = [] if app.is_gm or not entry.group else [t for t in entry.throws if app.tx.plays(t.who)]
    if len(own) != 1:
        return entry
    return replace(
        entry, throws=tuple(own), names=(own[0].name,), group=False, headline="", fell=()
    )


def outcome_of(entry: EntryView) -> Figure:
    """The whole entry, said once."""
    if entry.covered:
        return Figure(SECRET, icon="secret", faces=[DieFace(entry.covered.sides, "?")])
    if entry.against:
        return _one_side(entry)
    if entry.is_contest:
        winner = winner_of(entry)
        faces = [
            replace(face, tone="success") if throw is winner and face.tone == "plain" else face
            for throw in entry.throws
            for face in faces_of(throw)[:1]
        ]
        if not winner:
            return Figure(entry.headline, "near", faces=faces)
        text = entry.headline.replace(winner.name, shortened(winner.name), 1)
        return Figure(text, "success", faces=faces)
    if len(entry.throws) == 1:
        return figure_of(entry.throws[0])
    made_it = {throw.verdict.success for throw in entry.throws}
    tone: Tone = "near" if len(made_it) > 1 else "success" if True in made_it else "failure"
    return Figure(entry.headline or entry.title, "plain" if None in made_it else tone)


def _one_side(entry: EntryView) -> Figure:
    """Of an opposed call, where making one's own target settles nothing."""
    faces = faces_of(entry.throws[0]) if len(entry.throws) == 1 else []
    ruled = [entry.contests[each.who] for each in entry.throws if each.who in entry.contests]
    if not ruled:
        return Figure(entry.headline or f"Against {entry.against}", faces=faces)
    won = {each.won for each in ruled}
    tone: Tone = "success" if won == {True} else "failure" if won == {False} else "near"
    wins = f"{sum(bool(each.won) for each in ruled)} of {len(ruled)} beat {entry.against}"
    is_one = len({each.text for each in ruled}) == 1
    return Figure(ruled[0].text if is_one else wins, tone, faces=faces)


def throw_row(app: App, throw: Throw, *, won: bool | None = None) -> Row:
    verdict = throw.verdict
    about = verdict.detail or verdict.working if won is None else verdict.text
    return Row(
        throw.name,
        avatar=app.avatar(throw.who, throw.name),
        about=about,
        figure=figure_of(throw, won=won),
    )


def what_follows(throws: Sequence[Throw]) -> Iterator[Text]:
    """Each line once, with all whom it is for."""
    names: dict[str, list[str]] = {}
    for throw in throws:
        for line in throw.verdict.meaning:
            names.setdefault(line, []).append(throw.name)
    for line, each in names.items():
        yield Text(line, "note", lead=f"{listed(each)}:" * (len(throws) > 1))


def marks(app: App, entry: EntryView) -> list[str]:
    unsent = "not sent, as an NPC in it is hidden" * bool(
        entry.has_hidden_npc and app.tx.table.sharing
    )
    unsaved = "not saved" * (entry.number in app.device.unsaved)
    return list(filter(None, (entry.status, unsent, unsaved)))


def entry_row(app: App, entry: EntryView, opens: Call) -> Row:
    if not entry.scene:
        return Row(entry.title, icon="failure")
    private = entry.note and "Private: " * bool(app.tx.table.sharing) + entry.note
    notes = list(filter(None, (*entry.comments.values(), private)))
    if entry.is_note:
        first, rest = "".join(notes[:1]), "\n".join(notes[1:])
        return Row("", opens, icon="note", said=first, note=rest, marks=marks(app, entry))
    row = (
        _rolled(app, own_part(app, entry))
        if entry.throws or entry.covered
        else _changed(app, entry)
    )
    standing: Standing = "struck" if entry.status else ""
    return replace(
        row, call=opens, marks=marks(app, entry), note="\n".join(notes), standing=standing
    )


def _rolled(app: App, entry: EntryView) -> Row:
    outcome = outcome_of(entry)
    dice = Figure(faces=outcome.faces, more=outcome.more)
    if len(entry.names) == 1:
        name, who = entry.names[0], entry.throws[0].who if entry.throws else "".join(entry.who[:1])
        said = Row(name, avatar=app.avatar(who, name), said=outcome.text, tone=outcome.tone)
        fell = [each.removeprefix(f"{name}: ") for each in entry.fell if not entry.undone]
        return replace(said, about=entry.title, figure=dice, tags=fell)
    if winner := winner_of(entry):
        about = f"{' against '.join(entry.names)} · {entry.title}"
        avatar = app.avatar(winner.who, winner.name)
        return Row("", avatar=avatar, said=outcome.text, tone="success", about=about, figure=dice)
    about = f"{entry.title} · {', '.join(entry.names)}"
    return Row("", icon="party", said=outcome.text, tone=outcome.tone, about=about, figure=dice)


def _changed(app: App, entry: EntryView) -> Row:
    about = " · ".join(entry.lines)
    if len(entry.who) == len(entry.names) == 1:
        name = entry.names[0]
        row = Row(entry.title, avatar=app.avatar(entry.who[0], name), about=about)
        own = next((each for each in entry.lines if each.startswith(f"{name}: ")), "")
        said = own.removeprefix(f"{name}: ")
        return replace(row, name=name, said=said, about=entry.title) if own else row
    return Row(entry.title, icon="scene", about=about)
