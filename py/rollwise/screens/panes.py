"""What a laptop shows on each side of the work in hand."""

from collections.abc import Iterator
from dataclasses import replace

from rollwise.avatars import avatar_of
from rollwise.screens import log
from rollwise.screens.app import App, call
from rollwise.screens.cards import CHARACTERS_A_PAGE
from rollwise.screens.dialogs.character import open_character
from rollwise.screens.dialogs.recap import sections
from rollwise.screens.gm_scenes import present_and_others, scene_row
from rollwise.screens.welcome import ways_on
from rollwise.table.recap import recap
from rollwise.table.search import listed_entries
from rollwise.widgets import Children, Figure, Row, Screen, Text, flat, group, hint

_ENTRIES = 20
_SCENES_TO_COME = 4
_TRACKS = 3


def with_panes(app: App, screen: Screen) -> Screen:
    return replace(screen, left=flat(_left(app)), right=flat(_right(app)))


def _left(app: App) -> Iterator[Children]:
    if not app.has_party:
        yield app.place.screen not in ("party", "gm") and ways_on(app)
        return
    if app.is_gm:
        yield Text("Scenes", "label")
        yield app.steady("roster", "Scenes at a glance", lambda: _scenes(app))
    if app.place.screen != "party":
        yield Text("Party", "label")
        yield app.steady("roster", "Party at a glance", lambda: _party(app))
    yield not app.kept("no shortcuts") and hint("Keys: R rolls, N is the next turn, / searches.")


def _scenes(app: App) -> Iterator[Children]:
    present, others = present_and_others(app)
    lines = [present, *[each for each in others if not each.played][:_SCENES_TO_COME]]
    app.tx.need(("scene", each.id) for each in lines)
    return (scene_row(app, each) for each in lines)


def _party(app: App) -> Iterator[Children]:
    shown = app.tx.in_scene[:CHARACTERS_A_PAGE]
    tags = app.tx.tags([each.id for each in shown])
    for each in shown:
        character = app.tx.readable(each.id)
        levels = app.game.sheets.levels(character) if character else []
        first, rest = next(iter(levels), None), (e for e in levels[1:] if not e.is_folded)
        readings = [f"{e.name}\N{NO-BREAK SPACE}{e.reading}" for e in rest]
        yield Row(
            each.name,
            call(open_character, who=each.id),
            avatar=avatar_of(each),
            tags=[tag.text for tag in tags[each.id]],
            about=" · ".join(readings[:_TRACKS]),
            figure=Figure(first.reading, first.tone, share=first.share) if first else None,
            standing="dim" if any(tag.is_out for tag in tags[each.id]) else "",
        )


def _right(app: App) -> Iterator[Children]:
    def entries() -> Children:
        return log.listing(app, listed_entries(app.tx, "", sought, _ENTRIES))

    def evening() -> Children:
        told = recap(app.tx, private_notes=True)
        return (Text(told.title, "title"), sections(told)) if told else None

    sought = app.place.log_search
    if app.place.screen == "log":
        yield app.steady("stack", "Recap", evening)
    else:
        yield group("line", log.search_field(app), replace(log.NEW_NOTE, style="square"))
        yield app.steady("stack", "Latest entries", entries, sought)
