"""Names and blank forms. The build puts them in the page, so that it draws before Python starts."""

from rollwise import __version__
from rollwise.game import Game
from rollwise.games import GAMES
from rollwise.records import dump
from rollwise.storage.backup import BACKUP
from rollwise.storage.codes import LONGEST_CODE
from rollwise.storage.migrations import FORMAT
from rollwise.storage.schema import TRAY
from rollwise.table.transaction import blank_table
from rollwise.tray.play import TAPPABLE, TrayForm


def manifest() -> dict[str, object]:
    named: dict[str, object] = dump(
        {
            "version": __version__,
            "format": FORMAT,
            "backup": BACKUP,
            "longestCode": LONGEST_CODE,
            "quickTable": blank_table(),
            "games": {key: _about(game) for key, game in GAMES.items()},
            "tray": {"key": TRAY, "form": TrayForm(), "tappable": TAPPABLE},
        }
    )
    return named


def _about(game: Game) -> dict[str, object]:
    return {
        "title": game.title,
        "die": game.die,
        "credit": game.credit,
        "words": game.words,
        "reference": game.reference,
        "tableRules": game.table_rules,
        "rest": game.sheets.rest,
        "form": game.checks.form(),
    }
