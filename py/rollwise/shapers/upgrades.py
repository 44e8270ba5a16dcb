"""Each change to the shape of what Shapers saves."""

from rollwise.upgrades import Json, Upgrade, rewritten, visible_name


def _visible_names(sheet: Json) -> Json:
    def rows(named: list[Json]) -> list[Json]:
        return [rewritten(row, name=visible_name) for row in named]

    return rewritten(sheet, attributes=rows, aptitudes=rows)


UPGRADES = (Upgrade(sheet=_visible_names),)
