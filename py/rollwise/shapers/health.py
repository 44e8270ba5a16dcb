"""The three Healths, and what happens at 0."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from rollwise.characters import Character
from rollwise.conditions import Tag
from rollwise.errors import RollwiseError
from rollwise.game import TableView
from rollwise.outcomes import Offer, Prompt
from rollwise.shapers.form import SideForm
from rollwise.shapers.sheet import ENERGY_A_USE, FORMS, Sheet, spend_energy
from rollwise.shapers.task import HARD
from rollwise.tracks import Track
from rollwise.wording import counted


@dataclass(frozen=True)
class Recovery:
    """The roll that can bring a Health back from 0."""

    condition: str
    aptitude: str
    verb: str
    each: str
    """How often it may be tried."""


RECOVERIES = {
    "physical": Recovery("Unconscious", "Endurance", "wake", "a minute"),
    "social": Recovery("Fleeing", "Bravery", "rally", "at the end of each round"),
}


def full_health(form: str, sheet: Sheet) -> int:
    """It is 0 while the sheet does not say."""
    if form in sheet.full_health:
        return sheet.full_health[form]
    strength, fortitude = f"{form} strength", f"{form} fortitude"
    if strength in sheet.unknown or fortitude in sheet.unknown:
        return 0
    return max(sheet.points(strength) + 2 * sheet.points(fortitude), 0)


def is_empty(sheet: Sheet, form: str) -> bool:
    lost: int = getattr(sheet, f"{form}_damage")
    return bool(lost) and 0 < full_health(form, sheet) <= lost


def tries_left(sheet: Sheet, form: str) -> int:
    return max(sheet.points(f"{form} fortitude") - sheet.tries.get(form, 0), 0)


def _is_out_of_tries(sheet: Sheet, form: str) -> bool:
    is_known = f"{form} fortitude" not in sheet.unknown
    return is_known and is_empty(sheet, form) and not tries_left(sheet, form)


def _has_broken_down(sheet: Sheet) -> bool:
    return sheet.broken_down or _is_out_of_tries(sheet, "social")


def _on_move(form: str, before: Sheet, after: Sheet) -> Sheet:
    """Each fall has its own tries. Healing that comes after the last no longer rallies."""
    tries = {key: made for key, made in after.tries.items() if key != form}
    is_late = form == "social" and _has_broken_down(before)
    return replace(after, tries=tries, broken_down=after.broken_down or is_late)


def _lacks(form: str, sheet: Sheet) -> dict[str, str]:
    return {} if full_health(form, sheet) else {f"full_health.{form}": f"{FORMS[form]} Health"}


HEALTHS = {
    form: Track(
        f"{form}_damage",
        name,
        partial(full_health, form),
        full_name=f"{name} Health",
        counts_loss=True,
        damage=-1,
        lacks=partial(_lacks, form),
        on_move=partial(_on_move, form),
    )
    for form, name in FORMS.items()
}
TRACKS = (
    *HEALTHS.values(),
    Track("energy", "Energy", lambda sheet: sheet.full_energy, overflows=True),
)


def may_recover(sheet: Sheet, form: str) -> bool:
    return form in RECOVERIES and is_empty(sheet, form)


def after_a_try(character: Character[Sheet], form: str) -> Sheet:
    sheet = character.sheet
    if not tries_left(sheet, form) or (form == "social" and sheet.broken_down):
        raise RollwiseError(f"{character.name} has no tries left.")
    return replace(sheet, tries={**sheet.tries, form: sheet.tries.get(form, 0) + 1})


def recovered(sheet: Sheet, form: str, made: int, *, success: bool) -> Sheet:
    """Gives 1 Health, or takes it back after an amendment, unless things have moved on."""
    track = HEALTHS[form]
    is_latest = sheet.tries.get(form) == made and track.left(sheet) <= 1
    return track.at(sheet, int(success)) if is_latest else sheet


def _revived(form: str, sheet: Sheet) -> Sheet:
    if not is_empty(sheet, form):
        return sheet
    return HEALTHS[form].moved(spend_energy(sheet), 1)


ACTIONS: dict[str, tuple[str, Callable[[Sheet], Sheet]]] = {
    **{f"revive {form}": ("Energy for Health", partial(_revived, form)) for form in FORMS},
    "clear broken down": ("Condition cleared", lambda sheet: replace(sheet, broken_down=False)),
}


def conditions(character: Character[Sheet], _table: TableView[Sheet]) -> Iterator[Tag]:
    sheet = character.sheet
    if is_empty(sheet, "physical"):
        yield Tag(RECOVERIES["physical"].condition, is_out=True)
        yield from [Tag("Out of tries")] * _is_out_of_tries(sheet, "physical")
    if _has_broken_down(sheet):
        yield Tag("Broken down", is_out=True, clear="clear broken down" * sheet.broken_down)
    elif is_empty(sheet, "social"):
        yield Tag(RECOVERIES["social"].condition)
    if is_empty(sheet, "mental"):
        yield Tag("At 0 Mental Health")


def prompts(character: Character[Sheet], _table: TableView[Sheet]) -> list[Prompt]:
    return [_at_zero(character, form) for form in FORMS if is_empty(character.sheet, form)]


def _at_zero(character: Character[Sheet], form: str) -> Prompt:
    sheet, name, recovery = character.sheet, character.name, RECOVERIES.get(form)
    energy = [Offer(f"{ENERGY_A_USE} Energy for 1 Health", action=f"revive {form}")]
    energy *= sheet.energy >= ENERGY_A_USE
    if not recovery:
        return Prompt(f"{name} is at 0 Mental Health. The GM says what follows.", energy)
    if form == "social" and _has_broken_down(sheet):
        return Prompt(f"{name} is out of tries, and has broken down.", energy)
    if _is_out_of_tries(sheet, form):
        return Prompt(f"{name} is out of tries. The GM says what follows.", energy)
    row = sheet.attribute(fortitude := f"{form} fortitude")
    side = SideForm(
        character.id,
        row.name if row else fortitude.title(),
        recovery.aptitude,
        aptitude_ids=_renamed(character, recovery.aptitude),
        called=True,
        difficulty=str(HARD),
        recovery=form,
    )
    left = counted(tries_left(sheet, form), "try", "tries")
    tries = "they may try, " if fortitude in sheet.unknown else f"{left} left, "
    text = f"{name} is {recovery.condition.lower()}: {tries}one {recovery.each}."
    roll = Offer(f"Roll to {recovery.verb}", {"first": side, "opposed": False})
    return Prompt(text, [roll, *energy])


def _renamed(character: Character[Sheet], aptitude: str) -> dict[str, str]:
    is_renamed = any(row.id == aptitude.lower() for row in character.sheet.aptitudes)
    return {character.id: aptitude.lower()} if is_renamed else {}
