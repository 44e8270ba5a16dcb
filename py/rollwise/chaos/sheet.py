"""A Chaos sheet, and the marks that play leaves on it."""

from dataclasses import dataclass, field, replace

from rollwise.chaos.resist import RESISTS
from rollwise.chaos.stats import STATS, Score, read_score
from rollwise.errors import RollwiseError
from rollwise.typed import LARGEST, require_whole
from rollwise.wording import number

WEARING = tuple(key for key, stat in STATS.items() if stat.resists)


@dataclass(frozen=True)
class Wear:
    """How often each stat was checked in one scene. Any other scene starts from nothing."""

    scene: str = ""
    checks: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        _require_counts(self.checks, WEARING, least=0)

    def during(self, scene: str) -> dict[str, int]:
        return self.checks if scene == self.scene else {}

    def joined(self, other: "Wear", scene: str) -> "Wear":
        """Two phones may each have missed a check, so the higher count stands."""
        mine, theirs = self.during(scene), other.during(scene)
        return Wear(
            scene, {stat: max(mine.get(stat, 0), theirs.get(stat, 0)) for stat in mine | theirs}
        )


@dataclass(frozen=True)
class Sheet:
    stats: dict[str, str]
    """As written, such as `7+3`."""
    resists: dict[str, int]
    red: int = 0
    ki: int = 0
    ki_bonus: int = 0
    wear: Wear = field(default_factory=Wear)
    owed: dict[str, int] = field(default_factory=dict)
    """Failed checks whose Resist is still to roll: the stat, and by how much it failed."""

    def __post_init__(self) -> None:
        if self.stats.keys() != STATS.keys():
            raise RollwiseError("A sheet needs all ten stats.", "stats")
        for stat in STATS:
            self.score(stat)
        _require_counts(self.resists, tuple(RESISTS), least=-LARGEST)
        _require_counts(self.owed, WEARING, least=1)
        for name in ("red", "ki", "ki_bonus"):
            require_whole(getattr(self, name), name, least=0)

    def score(self, stat: str) -> Score:
        return read_score(self.stats[stat], f"stats.{stat}")

    def due(self, resist: str) -> int:
        """By how much the check failed that calls for this Resist, or 0 if none does."""
        return sum(by for stat, by in self.owed.items() if resist in STATS[stat].resists)

    @property
    def ki_pool(self) -> int:
        return self.score("fortitude").value + self.ki_bonus


def _require_counts(counts: dict[str, int], keys: tuple[str, ...], least: int) -> None:
    for key, count in counts.items():
        if key not in keys:
            raise RollwiseError(f"A sheet has no place for “{key}”.")
        require_whole(count, key, least=least)


def spend_ki(sheet: Sheet, ki: int) -> Sheet:
    if ki > sheet.ki:
        raise RollwiseError(f"There is {f'only {sheet.ki}' if sheet.ki else 'no'} Ki left.", "ki")
    return replace(sheet, ki=sheet.ki - ki) if ki else sheet


def owing(sheet: Sheet, stat: str, failed_by: int) -> Sheet:
    """Note the Resist that a stat is owed. A `failed_by` of 0 clears it."""
    owed = {**sheet.owed, stat: min(failed_by, LARGEST)}
    return replace(sheet, owed={stat: by for stat, by in owed.items() if by})


def reconcile(arriving: Sheet, held: Sheet, scene: str) -> Sheet:
    if not held.wear.during(scene):
        return arriving
    return replace(arriving, wear=held.wear.joined(arriving.wear, scene))


def act(sheet: Sheet, action: str) -> tuple[Sheet, str]:
    match action:
        case "red+":
            return replace(sheet, red=sheet.red + 1), "Red damage up"
        case "red-":
            return replace(sheet, red=max(sheet.red - 1, 0)), "Red damage down"
        case "ki+":
            return replace(sheet, ki=min(sheet.ki + 1, sheet.ki_pool)), "Ki up"
        case "ki-":
            return spend_ki(sheet, 1), "Ki down"
        case "refill":
            return replace(sheet, ki=sheet.ki_pool), "Ki refilled"
        case "drop stamina":
            return owing(sheet, "stamina", 0), "Resist skipped"
        case "drop fortitude":
            return owing(sheet, "fortitude", 0), "The source is gone"
    raise RollwiseError("Chaos has no such action.")


def facts(sheet: Sheet) -> dict[str, str]:
    return {
        **{stat.name: sheet.stats[key] for key, stat in STATS.items()},
        **{f"Resist {RESISTS[key]}": number(score) for key, score in sheet.resists.items()},
        **{
            f"Resist due after {STATS[key].name}": f"(failed by {by})"
            for key, by in sheet.owed.items()
        },
        "Red damage": number(sheet.red),
        "Ki": number(sheet.ki),
        "Ki bonus": number(sheet.ki_bonus),
    }
