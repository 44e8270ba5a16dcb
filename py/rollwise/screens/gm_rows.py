"""The GM's rows: each character's target and chance, and then their result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rollwise.avatars import avatar_of
from rollwise.characters import RosterLine
from rollwise.screens.app import App, call
from rollwise.screens.cards import freshness, tag_names
from rollwise.screens.dialogs.character import open_character
from rollwise.screens.results import showing
from rollwise.screens.roll_rows import throw_row, what_follows
from rollwise.storage.schema import Throw
from rollwise.table.group import PartyOdds
from rollwise.table.visibility import entry_view
from rollwise.widgets import (
    Children,
    Figure,
    Row,
    Text,
    Toggle,
    Widget,
    group,
)


@dataclass(frozen=True)
class Rows:
    players: Children
    follows: Children
    """From the result in hand, said once."""
    npcs: Children


def rows_for(
    app: App, shown: Sequence[RosterLine], ticked: list[str], odds: PartyOdds | None
) -> Rows:
    last = showing(app)
    entry = entry_view(app.tx, last.number, peek=app.place.peeking) if last else None
    throws = {each.who: each for each in entry.throws} if entry and not entry.status else {}
    tags = _conditions(app, shown)

    def roster(label: str, *, npc: bool) -> Children:
        rows = [
            _row(app, each, odds, tags[each.id], throws.get(each.id), is_ticked=each.id in ticked)
            for each in shown
            if each.npc == npc
        ]
        return bool(rows) and group("roster", rows, label=label)

    prepared = (Text(line, "note") for line in (entry.consequences if entry and throws else ()))
    follows = what_follows(list(throws.values())), prepared
    return Rows(roster("Chance for each", npc=False), follows, roster("NPCs", npc=True))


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
