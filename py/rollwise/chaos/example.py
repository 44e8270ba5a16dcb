"""The example table's party, and its scene."""

from dataclasses import replace

from rollwise.chaos.form import CheckForm, StatForm
from rollwise.chaos.sheet_form import SheetForm
from rollwise.chaos.stats import STATS
from rollwise.scenes import Clock, Consequences, ExampleScene, PreparedCheck, PreparedScene


def _sheet(stats: str, red: str = "", **resists: str) -> SheetForm:
    return SheetForm(dict(zip(STATS, stats.split(" "), strict=False)), resists, red)


PARTY = {
    "Ilya": _sheet("5 5 8 7 6 7 5 6 7+3 5", knockout="45", distraction="55", primal_nature="50"),
    "Mara": _sheet("7 6 6 5 5 6 5 4 7 6", red="1", knockout="60", primal_nature="40", stun="50"),
    "Tomas": _sheet("9+1 8 4 5 4 5 7 5 5 7", knockout="65", poison="45"),
}

_CHECKS = (
    PreparedCheck(
        "planks",
        "Cross the planks",
        CheckForm(check=StatForm("agility", difficulty="11")),
        consequences=Consequences("Safely across.", "A plank goes. Tick the bridge."),
    ),
    PreparedCheck(
        "archer",
        "Spot the archer",
        CheckForm(check=StatForm("perception", difficulty="14")),
        secret=True,
        consequences=Consequences("Someone kneels in the far reeds.", "Only wind in the reeds."),
    ),
    PreparedCheck(
        "march",
        "March till dawn",
        CheckForm(check=StatForm("stamina")),
        consequences=Consequences("Another hour behind you.", "The pursuers gain ground."),
    ),
)
SCENE = ExampleScene(
    PreparedScene(
        "rottenbridge",
        "The rotten bridge",
        gm_notes="Two thugs wait on the far bank. The archer fires once two of the party are "
        "across. Beyond the bridge lies a night's forced march.",
        clocks=(Clock("bridge", "The bridge gives way", 6, shown=True),),
        checks=_CHECKS,
    ),
    npcs={
        "Thug ×2": replace(_sheet("7 5 5 5   5", knockout="40"), partial=True),
        "Archer": replace(_sheet(" 4 7 6   4  8"), partial=True),
    },
    hidden={"Archer"},
    rolls={
        "Ilya": "Knife d6",
        "Mara": "Baton d6+1",
        "Tomas": "Crowbar d8",
        "Thug ×2": "Club d6",
        "Archer": "Bow d8",
    },
)
