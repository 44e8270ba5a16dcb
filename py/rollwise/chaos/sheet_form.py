"""A Chaos sheet as it is typed."""

from dataclasses import dataclass, field, replace

from rollwise.chaos.resist import RESISTS
from rollwise.chaos.sheet import Sheet
from rollwise.chaos.stats import STARTING_SCORE, STATS, read_score
from rollwise.parsing import read_number, require_whole
from rollwise.tracks import under_new_maximum


@dataclass(frozen=True)
class SheetForm:
    stats: dict[str, str] = field(default_factory=lambda: dict.fromkeys(STATS, str(STARTING_SCORE)))
    resists: dict[str, str] = field(default_factory=lambda: dict.fromkeys(RESISTS, ""))
    red: str = ""
    ki: str = ""
    ki_bonus: str = ""


def read(form: SheetForm, before: Sheet | None) -> Sheet:
    """A Resist left empty stays unknown, and a new character starts with full Ki."""
    sheet = Sheet(
        stats={key: str(read_score(form.stats.get(key, ""), f"stats.{key}")) for key in STATS},
        resists={
            key: read_number(text, f"resists.{key}")
            for key, text in form.resists.items()
            if text.strip()
        },
        red=read_number(form.red, "red", least=0),
        ki_bonus=read_number(form.ki_bonus, "ki_bonus", least=0),
    )
    if not before:
        return replace(sheet, ki=sheet.ki_pool)
    ki = read_number(form.ki, "ki", least=0)
    if ki == before.ki:
        ki = min(under_new_maximum(ki, before.ki_pool, sheet.ki_pool), sheet.ki_pool)
    require_whole(ki, "ki", least=0, most=sheet.ki_pool)
    return replace(
        before,
        stats=sheet.stats,
        resists=sheet.resists,
        red=sheet.red,
        ki=ki,
        ki_bonus=sheet.ki_bonus,
    )


def write(sheet: Sheet) -> SheetForm:
    return SheetForm(
        stats=sheet.stats,
        resists={key: str(sheet.resists.get(key, "")) for key in RESISTS},
        red=str(sheet.red),
        ki=str(sheet.ki),
        ki_bonus=str(sheet.ki_bonus),
    )


def _example(stats: str, red: str = "", **resists: str) -> SheetForm:
    return SheetForm(dict(zip(STATS, stats.split(), strict=True)), resists, red)


EXAMPLES = {
    "Ilya": _example("5 5 8 7 6 7 5 6 7+3 5", knockout="45", distraction="55", primal_nature="50"),
    "Mara": _example("7 6 6 5 5 6 5 4 7 6", red="1", knockout="60", primal_nature="40", stun="50"),
    "Tomas": _example("9+1 8 4 5 4 5 7 5 5 7", knockout="65", poison="45"),
}
