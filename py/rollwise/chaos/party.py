"""A Chaos check put to a whole party."""

from collections.abc import Sequence
from dataclasses import replace

from rollwise.chaos.form import CheckForm, StatForm
from rollwise.chaos.plan import name_check, name_resist, read_difficulty
from rollwise.chaos.sheet import Sheet
from rollwise.errors import within
from rollwise.game import TableView
from rollwise.parsing import read_number
from rollwise.wording import number, signed


def call(form: CheckForm, _table: TableView[Sheet], _party: Sequence[str]) -> tuple[CheckForm, str]:
    if form.resisting:
        asked = form.resist
        resist = replace(asked, scores={}, failed_by="")
        with within("resist"):
            return CheckForm(resisting=True, resist=resist), name_resist(resist)
    check = replace(form.check, score=StatForm.score, repeats={}, repeats_as_of={})
    with within("check"):
        return CheckForm(check=check), name_check(check)


def shift(form: CheckForm, by: int) -> tuple[dict[str, str], str]:
    if form.resisting:
        modifier = read_number(form.resist.modifier, "resist.modifier") + by
        return {"resist.modifier": str(modifier)}, f"Modifier {signed(modifier)}"
    difficulty = read_difficulty(form.check) + by
    return {"check.difficulty": str(difficulty)}, f"Target {number(difficulty)}"
