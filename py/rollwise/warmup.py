"""A few rolls of each game, thrown away: cattrs builds each converter the first time it is used."""

from rollwise.games import GAMES
from rollwise.memory_table import MemoryTable
from rollwise.records import dump
from rollwise.storage.schema import TRAY
from rollwise.tray.play import TrayForm


def warm_up() -> None:
    for key, game in GAMES.items():
        table = MemoryTable()
        table.call("start_example", game=key)
        party = list(table.characters)
        check = dump(game.checks.hand_to(game.checks.form(), party[0]))
        table.call("cards", ids=party)
        table.call("revise", game=key, form=check, changes=[], carried=[], party=party)
        for kind, form in ((key, check), (TRAY, dump(TrayForm(notation="d20")))):
            table.call("revise", game=kind, form=form, changes=[{}], carried=[])
            table.call("next_steps", number=table.call("roll", game=kind, form=form)["number"])
        table.call("undo", number=table.table["latest"])
