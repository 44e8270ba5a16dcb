"""A Chaos sheet, and the marks that play leaves on it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rollwise.chaos.resist import RESISTS
from rollwise.chaos.stats import STATS, Score, read_score
from rollwise.errors import RollwiseError
from rollwise.parsing import LARGEST, require_whole
from rollwise.wording import number

WEARING = tuple(key for key, stat in STATS.items() if stat.resists)
FULL_BLOOD, FULL_CHAKRA = 20, 4
_ENDLESS = 2**53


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
    checked: dict[str, int] = field(default_factory=dict)
    """How often each stat that wears has ever been checked, which gives each check its serial."""
    owed: dict[str, dict[str, int]] = field(default_factory=dict)
    """Failed checks whose Resist is still to roll: by stat and serial, how much each failed by.

    Only the newest counts. The others are kept in case that one is amended to a success.
    """
    dealt_with: dict[str, int] = field(default_factory=dict)
    """By stat, the serial up to which failures are over and done with."""
    hitpoints_lost: int = 0
    blood: int = FULL_BLOOD
    chakra: int = FULL_CHAKRA
    full_hitpoints: int = 0
    """Where the sheet overrides it."""
    red_limit: int = 0
    """The same."""
    marks: dict[str, str] = field(default_factory=dict)
    """By roll, what it has left behind, such as `knocked out`."""
    unknown: dict[str, bool] = field(default_factory=dict)
    """The stats of an NPC that have not been needed yet."""

    def __post_init__(self) -> None:
        if self.stats.keys() != STATS.keys():
            raise RollwiseError("A sheet needs all ten stats.", "stats")
        for stat in STATS:
            self.score(stat)
        _require_counts(self.resists, tuple(RESISTS), least=-LARGEST)
        _require_counts(self.checked, WEARING, least=0, most=_ENDLESS)
        _require_counts(self.dealt_with, WEARING, least=0, most=_ENDLESS)
        for stat, failures in self.owed.items():
            for serial, failed_by in failures.items():
                _require_counts({stat: failed_by}, WEARING, least=1)
                require_whole(int(serial), "owed", least=0, most=_ENDLESS)
        for name in ("red", "ki", "ki_bonus", "hitpoints_lost", "blood", "chakra"):
            require_whole(getattr(self, name), name, least=0)

    def score(self, stat: str) -> Score:
        return read_score(self.stats[stat], f"stats.{stat}")

    @property
    def failed(self) -> dict[str, int]:
        """The stats that have a Resist due, and by how much each failed."""
        newest = {stat: max(each, key=int) for stat, each in self.owed.items() if each}
        return {
            stat: self.owed[stat][serial]
            for stat, serial in newest.items()
            if int(serial) > self.dealt_with.get(stat, -1)
        }

    def due(self, resist: str) -> int:
        """By how much the check failed that calls for this Resist, or 0 if none does."""
        return sum(by for stat, by in self.failed.items() if resist in STATS[stat].resists)

    @property
    def ki_pool(self) -> int:
        return 0 if "fortitude" in self.unknown else self.score("fortitude").value + self.ki_bonus

    @property
    def known_stats(self) -> dict[str, str]:
        return {stat: text for stat, text in self.stats.items() if stat not in self.unknown}


def _require_counts(
    counts: dict[str, int], keys: tuple[str, ...], least: int, most: int = LARGEST
) -> None:
    for key, count in counts.items():
        if key not in keys:
            raise RollwiseError(f"A sheet has no place for “{key}”.")
        require_whole(count, key, least=least, most=most)


def spend_ki(sheet: Sheet, ki: int) -> Sheet:
    if ki > sheet.ki:
        raise RollwiseError(f"There is {f'only {sheet.ki}' if sheet.ki else 'no'} Ki left.", "ki")
    return replace(sheet, ki=sheet.ki - ki) if ki else sheet


def owing(sheet: Sheet, stat: str, serial: int, failed_by: int) -> Sheet:
    """Note how one check came out, however late that is known. A success has `failed_by` 0."""
    if serial <= sheet.dealt_with.get(stat, -1):
        return sheet
    failures = {**sheet.owed.get(stat, {}), str(serial): min(failed_by, LARGEST)}
    owed = {**sheet.owed, stat: {key: by for key, by in failures.items() if by}}
    return replace(sheet, owed={key: each for key, each in owed.items() if each})


def deal_with(sheet: Sheet, stat: str) -> Sheet:
    """The Resist that was due is over, and with it any for an earlier check."""
    if stat not in sheet.failed:
        return sheet
    return replace(
        sheet,
        owed={key: each for key, each in sheet.owed.items() if key != stat},
        dealt_with={**sheet.dealt_with, stat: max(map(int, sheet.owed[stat]))},
    )


def reconcile(arriving: Sheet, held: Sheet, scene: str) -> Sheet:
    counts = arriving.checked
    checked = counts | {stat: max(n, counts.get(stat, 0)) for stat, n in held.checked.items()}
    wear = held.wear.joined(arriving.wear, scene) if held.wear.during(scene) else arriving.wear
    return replace(arriving, wear=wear, checked=checked)


COUNTS = {
    **{f"wear.checks.{stat}": "wear.scene" for stat in WEARING},
    **{f"checked.{stat}": "" for stat in WEARING},
}
ACTIONS: dict[str, tuple[str, Callable[[Sheet], Sheet]]] = {
    "refill": ("Ki refilled", lambda sheet: replace(sheet, ki=sheet.ki_pool)),
    "drop stamina": ("Resist skipped", lambda sheet: deal_with(sheet, "stamina")),
    "drop fortitude": ("The source is gone", lambda sheet: deal_with(sheet, "fortitude")),
}


def summary(sheet: Sheet) -> str:
    best = sorted(
        (stat for stat in STATS if stat not in sheet.unknown),
        key=lambda stat: -sheet.score(stat).value,
    )
    return " · ".join(f"{STATS[stat].name} {sheet.stats[stat]}" for stat in best[:3])


def facts(sheet: Sheet) -> dict[str, str]:
    return {
        **{stat.name: sheet.stats[key] for key, stat in STATS.items() if key not in sheet.unknown},
        **{f"Resist {RESISTS[key]}": number(score) for key, score in sheet.resists.items()},
        **{
            f"Resist for failed {STATS[key].name}": f"due (failed by {by})"
            for key, by in sheet.failed.items()
        },
        "Ki bonus": number(sheet.ki_bonus),
        **({"Full hitpoints": number(sheet.full_hitpoints)} if sheet.full_hitpoints else {}),
        **({"Red Limit": number(sheet.red_limit)} if sheet.red_limit else {}),
    }
