"""A few rolls of each game, thrown away: cattrs builds each converter the first time it is used."""

from rollwise.desk import Desk
from rollwise.games import GAMES
from rollwise.records import dump
from rollwise.storage.schema import TRAY
from rollwise.tray.play import TrayForm


def rehearse() -> None:
    for key, game in GAMES.items():
        desk = Desk()
        desk.call("start_example", game=key)
        party = list(desk.characters)
        check = dump(game.checks.hand_to(game.checks.form(), party[0]))
        desk.call("cards", ids=party)
        desk.call("revise", game=key, form=check, changes=[], carried=[], party=party)
        for kind, form in ((key, check), (TRAY, dump(TrayForm(notation="d20")))):
            desk.call("revise", game=kind, form=form, changes=[{}], carried=[])
            desk.call("next_steps", number=desk.call("roll", game=kind, form=form)["number"])
        desk.call("undo", number=desk.table["latest"])
