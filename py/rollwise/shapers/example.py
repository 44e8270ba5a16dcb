"""The example table's party, and its scene."""

from dataclasses import replace

from rollwise.scenes import Clock, Consequences, ExampleScene, PreparedCheck, PreparedScene
from rollwise.shapers.form import CheckForm, SideForm
from rollwise.shapers.sheet import ATTRIBUTES
from rollwise.shapers.sheet_form import Row, SheetForm
from rollwise.shapers.task import HARD


def _sheet(attributes: str, shaping: str, *aptitudes: Row) -> SheetForm:
    return SheetForm(tuple(map(Row, ATTRIBUTES, attributes.split(" "))), aptitudes, shaping)


PARTY = {
    "Byron": _sheet(
        "8 4 7 5 3 6 4 5 6", "2", Row("Bravery", "5"), Row("First Aid", "3", learned=True)
    ),
    "Odile": _sheet(
        "3 5 4 7 8 5 7 6 5",
        "4",
        Row("Persuasion", "5"),
        Row("Concentration", "2"),
        Row("Old Lore", "4", learned=True),
    ),
    "Scamp": _sheet(
        "5 7 4 3 6 5 4 6 5",
        "3",
        Row("Concentration", "4"),
        Row("Bravery", "2"),
        Row("Lockpicking", "5", learned=True),
    ),
}

_TALK = PreparedCheck(
    "talk",
    "Talk down the toll",
    CheckForm(SideForm("", "Social Agility", "Persuasion", difficulty=str(HARD))),
    consequences=Consequences("The guards settle for half.", "The toll doubles. Tick the alarm."),
)
_SPOT = PreparedCheck(
    "spot",
    "Spot the captain",
    CheckForm(SideForm("", "Mental Agility", "Concentration")),
    secret=True,
    consequences=Consequences("A crossbow glints in the gatehouse.", "The gatehouse looks empty."),
)
SCENE = ExampleScene(
    PreparedScene(
        "tollbridge",
        "The toll bridge",
        gm_notes="Three bored guards want ten silver a head. Captain Voss watches from the "
        "gatehouse, and shoots once the alarm is full.",
        clocks=(Clock("alarm", "The alarm", 4, shown=True),),
        checks=(_TALK, _SPOT),
    ),
    npcs={
        "Guard ×3": replace(_sheet("5 4 5 3  3  4 ", "", Row("Melee", "3")), partial=True),
        "Captain Voss": _sheet("6 6 6 6 5 6 5 6 5", "1", Row("Melee", "5")),
    },
    hidden={"Captain Voss"},
    rolls={
        "Byron": "Axe d8+2",
        "Odile": "Staff d6",
        "Scamp": "Knife d6+1",
        "Guard ×3": "Spear d6",
        "Captain Voss": "Crossbow d10",
    },
)
