"""A Chaos sheet as it is typed."""

from dataclasses import dataclass, field, replace

from rollwise.chaos.health import after_red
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
    full_hitpoints: str = ""
    red_limit: str = ""
    partial: bool = False
    """A stat may be left empty, to be asked for when it is needed."""


NPC_FORM = SheetForm(dict.fromkeys(STATS, ""), partial=True)


def read(form: SheetForm, before: Sheet | None) -> Sheet:
    """A Resist left empty stays unknown, and a new character starts with full Ki."""
    unknown = [key for key in STATS if form.partial and not form.stats.get(key, "").strip()]
    typed = form.stats | dict.fromkeys(unknown, str(STARTING_SCORE))
    stats = {key: str(read_score(typed.get(key, ""), f"stats.{key}")) for key in STATS}
    sheet = replace(
        before or Sheet(stats, {}),
        stats=stats,
        unknown=dict.fromkeys(unknown, True),
        resists={
            key: read_number(text, f"resists.{key}")
            for key, text in form.resists.items()
            if text.strip()
        },
        red=read_number(form.red, "red", least=0),
        ki_bonus=read_number(form.ki_bonus, "ki_bonus", least=0),
        full_hitpoints=read_number(form.full_hitpoints, "full_hitpoints", least=1),
        red_limit=read_number(form.red_limit, "red_limit", least=1),
    )
    if not before:
        return replace(sheet, ki=sheet.ki_pool)
    ki = read_number(form.ki, "ki", least=0)
    if ki == before.ki:
        ki = min(under_new_maximum(ki, before.ki_pool, sheet.ki_pool), sheet.ki_pool)
    require_whole(ki, "ki", least=0, most=sheet.ki_pool)
    return after_red(before, replace(sheet, ki=ki))


def write(sheet: Sheet) -> SheetForm:
    return SheetForm(
        stats=dict.fromkeys(STATS, "") | sheet.known_stats,
        resists={key: str(sheet.resists.get(key, "")) for key in RESISTS},
        red=str(sheet.red),
        ki=str(sheet.ki),
        ki_bonus=str(sheet.ki_bonus),
        full_hitpoints=str(sheet.full_hitpoints or ""),
        red_limit=str(sheet.red_limit or ""),
        partial=bool(sheet.unknown),
    )
