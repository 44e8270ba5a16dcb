"""Each change to the shape of what Chaos saves."""

from rollwise.upgrades import Json, Upgrade, rewritten


def _serial_for_each_failure(sheet: Json) -> Json:
    def numbered(owed: Json) -> Json:
        return {stat: by and {"0": by} for stat, by in owed.items()}

    return rewritten(sheet, owed=numbered)


def _repeats_by_stat(form: Json) -> Json:
    def check(asked: Json) -> Json:
        return rewritten(asked, repeats=lambda text: {asked.get("stat", ""): text} if text else {})

    return rewritten(form, check=check)


UPGRADES = (Upgrade(sheet=_serial_for_each_failure, form=_repeats_by_stat),)
