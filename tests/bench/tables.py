"""A table like most, and one that is at or near every stated limit."""

from functools import cache

from rollwise import characters, conditions, scenes, tracks
from rollwise.shapers.sheet import MOST_ROWS
from rollwise.storage.schema import MOST_CHARACTERS, MOST_PINS
from rollwise.storage.turns import MOST_COMBATANTS
from tests.table.evening import Evening

ROOM = 10
"""Left under a limit, for what an evening adds."""
SCENE = "tollbridge"


def shapers():
    return [backup(is_large=each) for each in (False, True)]


def crowd(game):
    return [crowd_backup(game, is_large=each) for each in (False, True)]


def crowd_backup(game, *, is_large):
    """Of any game. In the large one, the party nearly fills a turn order."""
    table = Evening(game, with_scene=True)
    who = table.ids()[1]  # The first is left fresh, for the taps.
    for _ in range(1_000 if is_large else 20):
        table.roll({"who": who})
    if is_large:
        for _ in range(MOST_COMBATANTS - ROOM - len(table.characters)):
            table.call("duplicate_character", who=who)
        _fill_with_npcs(table, table.call("character_form", who=who)["sheet"])
    return table.backup()


@cache
def backup(*, is_large):
    table = Evening("shapers", with_scene=True)
    table.edit("Scamp", lambda form: form["sheet"].update(full_health={"physical": "900"}))
    for face in range(1_000 if is_large else 20):
        table.roll(table.task("Odile", aptitude="Bravery"), face % 100 + 1)
    if is_large:
        _fill_the_scenes(table)
        _fill_the_party(table)
        _fill_a_sheet(table)
    for modifier in range(MOST_PINS - ROOM if is_large else 1):
        table.pin(table.task("Scamp", modifier=str(modifier + 1)))
    return table.backup()


def _fill_the_party(table):
    """With the players and this scene's NPCs, the turn order is nearly full."""
    for _ in range(30):
        table.call("duplicate_character", who=table.id("Byron"))
    sheet = table.call("character_form", who=table.id("Captain Voss"))["sheet"]
    for name in ("Soldier ×30", "Rider ×25"):
        table.npc(name, SCENE, sheet=sheet)
    _fill_with_npcs(table, sheet)


def _fill_with_npcs(table, sheet):
    elsewhere = table.call("prepare_scene", form={"name": "The market"})
    while (left := MOST_CHARACTERS - ROOM - len(table.characters)) > 0:
        table.npc(f"Trader {left} ×{min(left, 30)}", elsewhere, sheet=sheet)


def _fill_a_sheet(table):
    def fill(form):
        rows = range(MOST_ROWS - ROOM)
        form["sheet"]["aptitudes"] += [{"name": f"Lore {each}", "points": "2"} for each in rows]
        own = range(tracks.MOST_OWN_TRACKS - 1)
        form["tracks"] += [{"name": f"Pouch {each}", "left": "3", "most": "9"} for each in own]
        rolls = range(characters.MOST_NAMED_ROLLS - 3)
        form["rolls"] += [{"name": f"Trick {each}", "dice": "2d6+1"} for each in rolls]
        form["notes"] = "Owes the ferryman a favour. " * 350

    table.edit("Scamp", fill)
    for each in range(conditions.MOST_CONDITIONS - 2):
        table.condition("Scamp", f"Curse {each}", amount="-1", lasts="until cleared")


def _fill_the_scenes(table):
    for _ in range(scenes.MOST_SCENES - ROOM - len(table.scenes)):
        table.call("prepare_scene", form={"name": f"Inn {len(table.scenes)}"})
    blank = table.blank("check")
    for each in range(scenes.MOST_CLOCKS - 3):
        table.call("save_clock", scene=SCENE, clock="", opened={}, form={"name": f"Bell {each}"})
    for each in range(scenes.MOST_CHECKS - 5):
        form = blank | {"name": f"Trap {each}"}
        table.call("save_check", scene=SCENE, check="", opened=blank, form=form)
