"""The GM's screen, and its tabs."""

from dataclasses import replace

from rollwise.screens import gm_checks, gm_scenes, gm_turns
from rollwise.screens.app import App
from rollwise.screens.welcome import welcome
from rollwise.widgets import Choice, Option, Screen, Text, flat

_TABS = {
    "checks": ("Checks", gm_checks.view),
    "turns": ("Turns", gm_turns.view),
    "scenes": ("Scenes", gm_scenes.view),
}


def view(app: App) -> Screen:
    if not app.has_party:
        return Screen(welcome(app))
    tab = app.gm_tab if app.gm_tab in _TABS else "checks"
    options = [Option(key, name) for key, (name, _) in _TABS.items()]
    tabs = Choice(app.choice("gm_tab", tab), "The GM's tabs", options, "tabs", labelled=False)
    screen = _TABS[tab][1](app)
    title = app.device.wide and Text(app.tx.scene_name, "title") if app.tx.scene_name else None
    return replace(screen, main=flat(title, tabs, screen.main))
