"""Where the games are. For the browser, the build replaces this module with its answer."""

from importlib.metadata import entry_points

GROUP = "rollwise.games"
BUILT_IN = {"shapers": "rollwise.shapers.game:SHAPERS", "chaos": "rollwise.chaos.game:CHAOS"}
"""As pyproject.toml declares them. They are here too for their order, and for a bare checkout."""


def find() -> dict[str, str]:
    return BUILT_IN | {point.name: point.value for point in entry_points(group=GROUP)}
